// @ts-check
// What the grid says of demand: how full a night is and will be, and what the price rules make of it.

import { h } from "../../common/dom.js";
import { percentText } from "../core/language.js";
import { changeText, ruleText, ruleWithCode } from "../price-rules/rule-words.js";
import { button } from "../ui/controls.js";
import { say } from "../words/rates.js";
import { rowId } from "./rows.js";
import { cellText } from "./values.js";
/** @import { Editor } from "./editor.js" */
/** @import { Look } from "./looks.js" */
/** @import { Row } from "./rows.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * Gives a room type's cell its occupancy and its forecast.
 * @param {Look} look
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 */
export function addFullness(look, sheet, row, day) {
  /** @param {"capacity" | "occupied" | "booked" | "blocked" | "shared"} name */
  const count = (name) => sheet.store.stock(row, name, day) ?? 0;
  if (count("capacity") <= 0) return;
  const share = (/** @type {number} */ rooms) => Math.round(100 * rooms / count("capacity"));
  const now = share(count("occupied"));
  look.aside = percentText(now);
  look.notes.push({ text: say("note_full", { percent: percentText(now) }), isUnsaved: false });

  const forecast = sheet.forecasts.get(row.room, day)?.forecast ?? null;
  if (forecast === null || day <= sheet.hotel.today) return;
  // A forecast is of rooms sold, and occupancy counts blocked ones too, and a whole's whose parts have gone.
  const own = forecast + count("blocked");
  const lostWithParts = Math.max(0, count("occupied") - count("booked") - count("blocked") - count("shared"));
  const expected = share(Math.max(own, Math.min(own + lostWithParts, count("capacity"))));
  if (expected !== now) look.aside = say("now_and_forecast", { now, expected: percentText(expected) });
  look.notes.push({ text: say("note_forecast", { percent: percentText(expected) }), isUnsaved: false });
}

/**
 * Marks a plan's price where the rules change it, or would.
 * @param {Look} look
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 */
export function addRuledPrice(look, sheet, row, day) {
  const ruling = sheet.store.ruling(row, day);
  if (!ruling || look.classes.includes("edited") || look.classes.includes("outdated")) return;
  const { isApplied, loaded, ruled } = ruling;
  if (ruled === loaded) return;
  if (sheet.draft.get(rowId(row.room, "", "yield"), day)) {
    look.classes.push("outdated");
    return void look.notes.push({ text: say("note_changes_once_saved"), isUnsaved: true });
  }
  const price = cellText(ruled, "price");
  look.aside = Number(ruled) > Number(loaded) ? say("raised_to", { price }) : say("lowered_to", { price });
  look.classes.push(isApplied ? "ruled" : "suggested");
  const note = isApplied ? say("note_ruled", { price }) : say("note_suggested", { price });
  look.notes.push({ text: note, isUnsaved: false });
}

/**
 * For the side panel: the rules behind the active night's price, and the way to keep it as loaded.
 * @param {Editor} editor
 */
export function rulesView(editor) {
  const { sheet } = editor;
  const { hotel, activeRow: row, active: { day } } = sheet;
  const flag = sheet.mainRows.flatMap((main) => main.details).find(({ id }) => id === rowId(row.room, "", "yield"));
  const ruling = sheet.store.ruling(row, day);
  if (!flag || !ruling) return null;

  const { isApplied, follows, loaded, ruled, percent, rules } = ruling;
  const isKept = sheet.value(flag, day) === false;
  /** @type {(label: string, value: string) => HTMLElement} */
  const pair = (label, value) => h("p", { class: "pair" }, label, h("b", {}, value));
  const reasons = rules.map((code) => {
    const rule = ruleWithCode(hotel.settings, code);
    return h("li", {}, h("b", {}, code), rule && h("small", {}, ruleText(rule, hotel.settings)));
  });
  const outcome = [
    reasons.length > 1 && pair(say("together"), changeText(percent)),
    row.level === "plan" && loaded && ruled && [
      pair(say("as_loaded"), hotel.money(loaded)),
      pair(isApplied ? say("sells_at") : say("would_sell_at"), hotel.money(ruled)),
      ruled === loaded && h("small", {}, say("held_by_limits")),
    ],
  ];

  function toggle() {
    const change = { value: isKept ? null : false };
    editor.stage(() => flag ? [{ row: flag, days: sheet.selectedDays, change }] : []);
  }
  const why = isKept
    ? say("night_is_kept")
    : !follows
    ? say("plan_does_not_follow")
    : !rules[0] && say("no_rule_applies");
  const keeper = button(say("keep_as_loaded"), toggle, { class: "small", "aria-pressed": String(isKept) });
  return h(
    "section",
    {},
    h("h3", {}, say("price_rules")),
    why ? h("p", { class: "muted" }, why) : [h("ul", {}, reasons), ...outcome.flat()],
    sheet.canEdit && h("p", { "data-key": "keeper" }, keeper),
  );
}

/** @param {Sheet} sheet Gives the entries of the grid's key for these marks. */
export function demandLegend({ hotel }) {
  const fullness = say("now_and_forecast", { now: 40, expected: percentText(75) });
  const isApplied = hotel.settings.yield?.mode === "apply";
  const mark = h("span", { class: isApplied ? "ruled" : "suggested" }, say("raised_to", { price: 120 }));
  return [
    h("li", {}, h("span", {}, fullness), say("full_now_and_forecast")),
    hotel.hasPriceRules && h("li", {}, mark, isApplied ? say("sells_at_by_rules") : say("suggested_by_rules")),
  ];
}
