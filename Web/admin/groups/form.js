// @ts-check
// The one form that makes a group: its private plan, its prices, its allotments and their release.

import { asRefusal } from "../../common/api.js";
import { addDays, parseDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { reasonText } from "../core/faults.js";
import { listText } from "../core/language.js";
import { requestBounds } from "../core/schema.js";
import { send } from "../core/server.js";
import { checkbox, field, notice, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/groups.js";
import { RoomCounts } from "./room-counts.js";
/** @import { Answer } from "api" */
/** @import { ApiError } from "../../common/api.js" */
/** @import { Fault } from "../core/shapes.js" */
/** @import { Hotel } from "../core/hotel.js" */

const DAYS_AHEAD = 60;

/** @param {Hotel} hotel */
export async function openGroupForm(hotel) {
  const dialog = new Dialog(say("new_group"), "wide tall");
  const name = h("input", { required: true, autofocus: true, autocomplete: "off", ...requestBounds("Group", "name") });
  const day = { type: "date", required: true, min: hotel.today };
  const arrival = h("input", { ...day, value: addDays(hotel.today, DAYS_AHEAD) });
  const departure = h("input", { ...day, value: addDays(hotel.today, DAYS_AHEAD + 2) });
  const rooms = new RoomCounts(hotel);
  const terms = select(hotel.settings.plans.map((plan) => [plan.code, hotel.nameOf(plan)]));
  const promoCode = h("input", { autocomplete: "off", ...requestBounds("Group", "promo_code") });
  const releaseOn = h("input", { type: "date", min: addDays(hotel.today, 1) });
  const releaseDays = h("input", { type: "number", ...requestBounds("Group", "release_days") });
  const overbook = checkbox(say("keep_them_anyway"), false);
  /** The request whose warnings have been on show. */
  let warnedOf = "";

  const nights = () => ({ from: arrival.value, to: addDays(departure.value, -1) });

  function onNewDates() {
    if (!parseDay(arrival.value) || !parseDay(departure.value)) return;
    if (departure.value <= arrival.value) departure.value = addDays(arrival.value, 1);
    rooms.showFree(nights(), terms.value);
  }

  async function make() {
    const body = {
      name: name.value,
      ...nights(),
      rooms: rooms.read(),
      terms_of: terms.value,
      promo_code: promoCode.value.trim() || undefined,
      release_on: releaseOn.value || undefined,
      release_days: releaseDays.value ? Number(releaseDays.value) : undefined,
    };
    if (body.rooms.length === 0) return dialog.say(notice("danger", say("give_some_rooms")));
    /** @type {(isDryRun: boolean) => Promise<Answer<"makeGroup">>} */
    const post = (isDryRun) => {
      return send("POST", `${hotel.path}/groups`, {
        body,
        query: { dry_run: isDryRun, force: overbook.input.checked },
      });
    };
    const cautions = cautionsOf(hotel, await post(true), overbook.input.checked);
    if (cautions.length > 0 && warnedOf !== JSON.stringify(body)) {
      warnedOf = JSON.stringify(body);
      return dialog.say(notice("warning", cautions.map((text) => h("p", {}, text)), h("b", {}, say("press_again"))));
    }
    const { plan } = await post(false);
    location.hash = hotel.link("groups", { plan });
  }

  /** @param {ApiError} error */
  function showRefusal({ problem }) {
    const faults = problem.faults ?? [];
    const canForce = faults.length > 0 && faults.every((fault) => fault.remedy?.option === "force");
    const reasons = faults.length > 0 ? faults.map(reasonText) : [reasonText(problem)];
    dialog.say([notice("danger", reasons.map((text) => h("p", {}, text))), canForce && overbook.element]);
  }

  fill(
    dialog.body,
    field(say("name"), name, say("guests_see_the_name")),
    h(
      "div",
      { class: "fields", onchange: onNewDates },
      field(say("arrival"), arrival),
      field(say("departure"), departure),
      field(say("terms_of"), terms, say("about_terms")),
    ),
    rooms.element,
    h(
      "div",
      { class: "fields" },
      field(say("release_on"), releaseOn, say("about_release")),
      field(say("release_days"), releaseDays, say("about_release_days")),
      field(say("promo_code"), promoCode, say("about_promo_code")),
    ),
  );
  // A tick was given for those rooms and nights alone.
  dialog.body.addEventListener("input", () => overbook.input.checked = false);
  dialog.offer(say("make_the_group"), () => make().catch((error) => showRefusal(asRefusal(error))));
  await rooms.showFree(nights(), terms.value);
  await dialog.open();
}

/** @type {(hotel: Hotel, preview: Answer<"makeGroup">, isForced: boolean) => string[]} */
function cautionsOf(hotel, { warnings, promotions }, isForced) {
  const cautions = warnings.filter((warning) => !isForced || warning.kind !== "allotment_too_large")
    .map((warning) => say.forCode("caution", warning.kind, {}, reasonText(warning)));
  const names = promotions.map((code) => hotel.itemName("promotions", code));
  return names.length > 0 ? [...cautions, say("promotions_apply", { names: listText(names) })] : cautions;
}
