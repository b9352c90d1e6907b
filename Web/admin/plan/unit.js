// @ts-check
// One unit: whether it is clean, and the form that puts it out of order.

import { asRefusal } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { send } from "../core/server.js";
import { Overrules } from "../desk/overrule.js";
import { badge, field, notice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/plan.js";
/** @import { Desk } from "../desk/bookings.js" */
/** @import { Row } from "./layout.js" */

/** @type {(desk: Desk, row: Row) => Promise<void>} */
export function openUnit(desk, { unit = "", room, isClean }) {
  const { hotel } = desk;
  const dialog = new Dialog(factsText([unit, hotel.roomName(room)]));
  const overrules = new Overrules();
  const from = h("input", { type: "date", required: true, min: hotel.today, value: hotel.today });
  const to = h("input", { type: "date", required: true, min: hotel.today, value: hotel.today });
  const reason = h("input", { autocomplete: "off" });

  /** @param {string} message */
  async function end(message) {
    dialog.close();
    await desk.refresh();
    toast(message);
  }

  async function toggleClean() {
    await send("POST", `${hotel.path}/units/${encodeURIComponent(unit)}/clean`, { body: { clean: !isClean } });
    await end(isClean ? say("is_not_clean", { unit }) : say("is_clean", { unit }));
  }

  async function putOutOfOrder() {
    const body = { unit, from: from.value, to: to.value, reason: reason.value.trim(), force: overrules.force };
    try {
      await send("POST", `${hotel.path}/outages`, { body });
    } catch (error) {
      return dialog.say([notice("danger", overrules.offer(asRefusal(error))), overrules.element]);
    }
    await end(say("is_out_of_order", { unit }));
  }

  function onNewDates() {
    if (to.value < from.value) to.value = from.value;
    overrules.forget();
  }

  const cleaning = h(
    "p",
    { class: "pair" },
    isClean ? badge(say("clean"), "good") : badge(say("not_clean"), "warning"),
    h(
      "button",
      { type: "button", autofocus: true, onclick: () => dialog.attempt(toggleClean) },
      isClean ? say("mark_as_not_clean") : say("mark_as_clean"),
    ),
  );
  from.addEventListener("change", onNewDates);
  to.addEventListener("change", () => overrules.forget());
  const dates = h("div", { class: "fields" }, field(say("first_night"), from), field(say("last_night"), to));
  fill(dialog.body, cleaning, h("h3", {}, say("out_of_order")), dates, field(say("reason"), reason));
  dialog.offer(say("put_out_of_order"), putOutOfOrder);
  return dialog.open();
}
