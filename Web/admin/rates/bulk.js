// @ts-check
// Changes many cells at once: by dates or a season, on some weekdays, for some room types and plans.

import { daysFrom, parseDay, weekdayOf } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { BadValue, parseAmount } from "../core/amounts.js";
import { weekdayOptions, WEEKDAYS } from "../core/dates.js";
import { fieldName } from "../core/text.js";
import { chips, field, notice, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/rates.js";

import { isRelative } from "./values.js";
/** @import { Row } from "./rows.js" */
/** @import { Sheet } from "./sheet.js" */

/** @param {Sheet} sheet Its selection gives the form its first values. */
export function openBulkChange(sheet) {
  const { hotel } = sheet;
  const dialog = new Dialog(say("bulk_change"), "wide");
  const named = (/** @type {import("../core/hotel.js").Named[]} */ items) => {
    return items.map((item) => /** @type {[string, string]} */ ([item.code, hotel.nameOf(item)]));
  };
  const isRange = sheet.selectedDays.length > 1 || sheet.selectedRows.length > 1;
  const isSelected = (/** @type {"room" | "plan"} */ part, /** @type {string} */ code) => {
    const chosen = sheet.selectedRows.map((row) => row[part]).filter(Boolean);
    return !isRange || chosen.length === 0 || chosen.includes(code);
  };

  const active = sheet.activeRow;
  const startsWith = active.level === "detail" && active.source === "stored" ? active.field : "price";
  const what = select(fieldChoices(sheet), startsWith, { autofocus: true });
  const how = select([["set", say("set_or_change")], ["clear", say("clear")]]);
  const value = h("input", { required: true, autocomplete: "off" });
  const valueField = field(say("value"), value, say("hint_price"));
  const step = h("input", { inputmode: "decimal", autocomplete: "off" });
  const stepField = field(say("round_to"), step, say("about_rounding"));
  const limits = { type: "date", required: true, min: sheet.firstDay, max: sheet.lastDay };
  const from = h("input", { ...limits, value: sheet.selection.from });
  const to = h("input", { ...limits, value: sheet.selection.to });
  const season = select([["", say("any")], ...named(hotel.settings.seasons ?? [])]);
  const withToggle = { offersAll: true };
  const weekdays = chips(say("days"), weekdayOptions(), () => true, withToggle);
  const rooms = chips(say("room_types"), named(hotel.settings.rooms), (code) => isSelected("room", code), withToggle);
  const plans = chips(say("plans"), named(hotel.settings.plans), (code) => isSelected("plan", code), withToggle);

  function adapt() {
    const [example] = rowsOf(sheet, what.value);
    value.disabled = how.value === "clear";
    stepField.hidden = example.kind !== "price" || how.value === "clear";
    value.required = !isRounding();
    valueField.querySelector("small")?.replaceChildren(say.forCode("hint", example.kind));
    rooms.element.hidden = !example.room;
    plans.element.hidden = !example.plan;
  }

  function isRounding() {
    return !stepField.hidden && step.value.trim() !== "";
  }

  /** @param {Row} row */
  function chosenChange(row) {
    if (!isRounding()) return sheet.parse(how.value === "clear" ? "-" : value.value, row);
    const change = sheet.parse(value.value.trim() || "+0%", row);
    if (!("by" in change)) throw new BadValue(say("only_changes_are_rounded"));
    return { ...change, roundTo: parseAmount(step.value, hotel) };
  }

  async function chosenDays() {
    const first = parseDay(from.value) ?? sheet.firstDay;
    const last = parseDay(to.value) ?? sheet.lastDay;
    if (last < first) throw new BadValue(say("last_day_before_first"));
    await sheet.store.load(first, last);
    const onDays = weekdays.chosen();
    return daysFrom(first, last)
      .filter((day) => onDays.includes(WEEKDAYS[weekdayOf(day)]))
      .filter((day) => !season.value || sheet.store.season(day) === season.value);
  }

  async function apply() {
    const inRooms = ["", ...rooms.chosen()];
    const inPlans = ["", ...plans.chosen()];
    const everyParty = what.value === "price" && (isRelative(value.value) || isRounding() || how.value === "clear");
    const rows = rowsOf(sheet, what.value, everyParty)
      .filter((row) => inRooms.includes(row.room) && inPlans.includes(row.plan));
    if (rows.length === 0) throw new BadValue(say("none_these_room_types"));
    const days = await chosenDays();
    if (days.length === 0) throw new BadValue(say("no_day_matches_these"));
    const change = chosenChange(rows[0]);
    const count = await sheet.stage(rows.map((row) => ({ row, days, change })));
    dialog.close();
    toast(count > 0 ? say("cells_staged", { n: count }) : say("that_changes_no_cell"));
  }

  season.addEventListener("change", () => {
    if (!season.value) return;
    from.value = hotel.today;
    to.value = hotel.lastDay;
  });
  what.addEventListener("change", adapt);
  how.addEventListener("change", adapt);
  step.addEventListener("input", () => value.required = !isRounding());
  const seasonField = season.length > 1 && field(say("season"), season);
  fill(
    dialog.body,
    h("div", { class: "fields" }, field(say("what"), what), field(say("action"), how), valueField, stepField),
    h("div", { class: "fields" }, field(say("from"), from), field(say("to"), to), seasonField),
    [weekdays.element, rooms.element, plans.element],
  );
  dialog.offer(say("apply"), () =>
    apply().catch((error) => {
      if (!(error instanceof BadValue)) throw error;
      dialog.say(notice("danger", error.message));
    }));
  adapt();
  return dialog.open();
}

/**
 * @param {Sheet} sheet
 * @returns {[string, string][]}
 */
function fieldChoices(sheet) {
  const fields = ["price", ...sheet.hotel.fields.map(({ name }) => name)];
  return fields.filter((name) => rowsOf(sheet, name).length > 0).map((name) => [name, fieldName(name)]);
}

/**
 * The rows that hold a field. Plain `price` is the standard party's or, with `everyParty`, each party's.
 * @param {Sheet} sheet
 * @param {string} name
 * @returns {Row[]}
 */
function rowsOf(sheet, name, everyParty = false) {
  const stored = sheet.mainRows.flatMap((row) => [row, ...row.details]).filter((row) => row.source === "stored");
  if (name !== "price") return stored.filter((row) => row.field === name);
  return stored.filter((row) => row.kind === "price" && (everyParty || row.level === "plan"));
}
