// @ts-check
// The dialogs that add a period to the table, and split or remove one.

import { fill, h } from "../../common/dom.js";
import { weekdayOptions, WEEKDAYS } from "../core/dates.js";
import { button, chips, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/price-list.js";
import { periodId, WHOLE_WEEK } from "./periods.js";
/** @import { Layout } from "./layout.js" */
/** @import { PriceList } from "./list.js" */
/** @import { Period } from "./periods.js" */

/** @typedef {(change: Partial<Layout>) => void} LayOut */

/**
 * @param {PriceList} list
 * @param {LayOut} layOut
 */
export function askForPeriod({ answer, layout }, layOut) {
  const dialog = new Dialog(say("add_a_period_title"));
  const bounds = { type: "date", required: true, min: answer.from, max: answer.to };
  const first = h("input", { ...bounds, autofocus: true });
  const last = h("input", bounds);
  first.addEventListener("change", () => last.min = first.value || answer.from);
  const dates = h("div", { class: "fields" }, field(say("first_night"), first), field(say("last_night"), last));
  fill(dialog.body, h("p", { class: "muted" }, say("period_explained")), dates);
  dialog.offer(say("add_the_period"), () => {
    const added = { from: first.value, to: last.value };
    dialog.close();
    layOut({ periods: [...layout.periods.filter((run) => periodId(run) !== periodId(added)), added] });
  });
  dialog.open();
}

/**
 * @param {PriceList} list
 * @param {Period} period
 * @param {LayOut} layOut
 */
function askForSplit({ columns, layout }, period, layOut) {
  const dialog = new Dialog(period.name);
  const apart = columns.filter((column) => column.period === period).at(1)?.weekdays ?? [];
  const days = chips(say("nights_with_own_column"), weekdayOptions(), (code) => apart.includes(WEEKDAYS.indexOf(code)));
  fill(dialog.body, days.element, h("p", { class: "muted" }, say("split_explained")));
  dialog.offer(say("set_the_columns"), () => {
    const chosen = days.chosen().map((code) => WEEKDAYS.indexOf(code));
    const groups = [WHOLE_WEEK.filter((day) => !chosen.includes(day)), chosen].filter((group) => group.length > 0);
    dialog.close();
    layOut({ splits: { ...layout.splits, [period.id]: groups } });
  });
  dialog.open();
}

/**
 * The buttons under a period's name.
 * @param {PriceList} list
 * @param {Period} period
 * @param {LayOut} layOut
 */
export function periodTools(list, period, layOut) {
  const { name } = period;
  const split = button(say("by_weekday"), () => askForSplit(list, period, layOut), {
    class: "link",
    "aria-label": say("period_by_weekday", { name }),
  });
  const others = list.layout.periods.filter((run) => periodId(run) !== period.id);
  const hide = button(say("hide"), () => layOut({ periods: others }), {
    class: "link",
    "aria-label": say("hide_period", { name }),
  });
  return h("div", { class: "badges" }, list.basis !== "week" && split, period.isAdded && hide);
}
