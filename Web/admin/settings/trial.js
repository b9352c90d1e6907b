// @ts-check
// Quotes a stay under the settings as they are being edited, beside what it costs under the saved ones.

import { ApiError } from "../../common/api.js";
import { debounced } from "../../common/busy.js";
import { addDays } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { reasonText } from "../core/faults.js";
import { boundsOf } from "../core/schema.js";
import { send } from "../core/server.js";
import { moneyText } from "../core/text.js";
import { billView } from "../ui/bill.js";
import { button, card, empty, field } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/settings.js";
import { titleOf } from "./texts.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Fault } from "../core/shapes.js" */
/** @import { Named } from "../core/hotel.js" */
/** @import { Quote } from "api" */
/** @import { Draft } from "./inputs.js" */

const OFFERS_SHOWN = 24;

/**
 * @param {Hotel} hotel
 * @param {() => Draft} draft
 * @param {(faults: Fault[]) => void} onChecked Told what is wrong with the draft, each time that it has been tried.
 */
export function trialQuote(hotel, draft, onChecked) {
  const checkIn = h("input", { type: "date", value: addDays(hotel.today, 28) });
  const checkOut = h("input", { type: "date", value: addDays(hotel.today, 31) });
  const adults = h("input", { type: "number", ...boundsOf("rooms[0].max_adults"), value: 2 });
  const childAges = h("input", { placeholder: "4, 9" });
  const promoCode = h("input");
  const results = h("div", { class: "offers" });
  let latest = 0;

  /** @type {() => Promise<void>} */
  const run = refresher(results, async () => {
    const turn = ++latest;
    const ages = childAges.value.split(/[\s,]+/).filter(Boolean).join(",");
    const stay = { check_in: checkIn.value, check_out: checkOut.value };
    const query = { ...stay, adults: adults.value, child_ages: ages, promo_code: promoCode.value.trim() };
    const quote = (/** @type {unknown} */ body) => send("POST", `${hotel.path}/settings/quote`, { query, body });
    try {
      // A promo code may be known to the draft alone.
      const [after, before] = await Promise.all([quote(draft()), quote(hotel.settings).catch(() => null)]);
      if (turn === latest) onChecked([]);
      const [nearest] = after.alternatives;
      const tryNearest = () => {
        checkIn.value = nearest.check_in;
        checkOut.value = nearest.check_out;
        return run();
      };
      const suggestion = nearest &&
        h(
          "p",
          {},
          button(say("try_dates", { dates: rangeText(nearest.check_in, nearest.check_out) }), tryNearest, {
            class: "small",
          }),
        );
      return [suggestion, offersView(draft(), after, before)];
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // A refusal of the stay must not leave faults standing that may have been mended since.
      if (turn === latest) onChecked(error.problem.faults ?? []);
      if (!error.problem.faults) throw error;
      return empty(say("quote_returns_once_settings"));
    }
  });
  const runSoon = debounced(300, run);
  const inputs = h(
    "div",
    { class: "fields narrow", oninput: runSoon },
    [field(say("check_in"), checkIn), field(say("check_out"), checkOut), field(say("adults"), adults)],
    [field(say("childrens_ages"), childAges), field(say("promo_code"), promoCode)],
  );
  run();
  return { element: card(say("trial_quote"), null, h("div", { class: "stack" }, inputs, results)), run, runSoon };
}

/**
 * @param {Draft} settings
 * @param {Quote} after
 * @param {Quote | null} before
 */
function offersView(settings, after, before) {
  /** @type {(items: Named[] | undefined, code: string) => string} */
  const name = (items, code) => titleOf(items?.find((item) => item.code === code) ?? { code }, settings);
  const title = (/** @type {{ room: string, plan: string }} */ { room, plan }) => {
    return h("span", {}, name(settings.rooms, room), h("small", {}, name(settings.plans, plan)));
  };
  const money = (/** @type {string} */ amount) => moneyText(amount, settings.currency);

  const offers = after.offers.slice(0, OFFERS_SHOWN).map((offer) => {
    const old = before?.offers.find(({ room, plan }) => room === offer.room && plan === offer.plan)?.total;
    const was = old && old !== offer.total &&
      h("s", {}, h("span", { class: "unseen" }, say("former_price"), " "), money(old));
    const price = h("span", {}, was, h("b", {}, money(offer.total)));
    return h(
      "details",
      { "data-key": `${offer.room}/${offer.plan}` },
      h("summary", { class: "pair" }, title(offer), price),
      billView(offer, settings.currency),
    );
  });
  const refused = after.unavailable.slice(0, OFFERS_SHOWN - offers.length).map((product) => {
    return h(
      "p",
      { class: "pair muted" },
      title(product),
      h("small", {}, product.reasons.slice(0, 1).map(reasonText)),
    );
  });
  const unlisted = after.offers.length + after.unavailable.length - offers.length - refused.length;
  return [...offers, ...refused, unlisted > 0 && h("p", { class: "muted" }, say("and_more", { n: unlisted }))];
}
