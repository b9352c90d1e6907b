// @ts-check
// Decides what a cell shows.

import { say } from "../words/rates.js";
import { addFullness, addRuledPrice } from "./demand.js";
import { cellText } from "./values.js";
/** @import { Row } from "./rows.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Look
 * @property {string} text
 * @property {string[]} classes
 * @property {{ text: string, isUnsaved: boolean }[]} notes What the colours and marks mean, for screen readers and the side panel.
 * @property {string} mark The minimum stay, shown small in the corner of a price.
 * @property {string} [aside] A small second line: how full a room type is, or the price that the rules give.
 */

const CLOSURES = [
  { field: "stop_sell", className: "stopped", note: say("note_stop_sell") },
  { field: "closed_to_arrival", className: "no-arrival", note: say("note_closed_to_arrival") },
  { field: "closed_to_departure", className: "no-departure", note: say("note_closed_to_departure") },
];
const OTHER_LENGTH_RULES = ["max_stay_arrival", "max_stay_through", "stay_lengths"];
const UNSAVED_CLASSES = ["edited", "edited-within", "outdated"];
/** A room type is running low with this share of its rooms left. */
const LOW_SHARE = 0.25;

/**
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 * @returns {Look}
 */
export function lookOf(sheet, row, day) {
  const value = sheet.value(row, day);
  if (value === undefined) {
    return { text: "", classes: ["loading"], notes: [{ text: say("note_loading"), isUnsaved: false }], mark: "" };
  }

  const isEdited = sheet.draft.get(row.id, day) !== undefined;
  // The saved price would otherwise show through a cell that is being cleared.
  const inherited = isEdited && row.kind === "price" ? null : sheet.store.inherited(row, day);
  /** @type {Look} */
  const look = { text: cellText(value ?? inherited, row.kind), classes: [], notes: [], mark: "" };
  if (value === null && inherited !== null) add(look, "inherited", say("note_inherited"));
  if (isEdited) add(look, "edited", say("note_not_saved"));
  if (row.kind === "flag" && (row.fallback ? value === false : value || inherited)) look.classes.push("on");
  if (row.source === "stock" && row.level === "detail" && value === 0) look.classes.push("inherited");
  if (row.level === "room") {
    addStock(look, sheet, row, day);
    addFullness(look, sheet, row, day);
  } else if (row.level === "plan") {
    addRestrictions(look, sheet, row, day);
    addRuledPrice(look, sheet, row, day);
  }
  if (look.aside) look.classes.push("with-aside");
  return look;
}

/**
 * @param {Look} look
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 */
function addStock(look, sheet, row, day) {
  const free = sheet.store.stock(row, "free", day) ?? 0;
  const oversold = sheet.store.stock(row, "oversold", day) ?? 0;
  if (oversold > 0) {
    look.text = `−${oversold}`;
    add(look, "oversold", say("note_oversold"));
  } else if (free === 0) {
    add(look, "sold-out", say("note_sold_out"));
  } else if (free <= Number(row.details[0].fallback) * LOW_SHARE) {
    look.classes.push("low");
  }
  if (hasEditedDetail(sheet, row, day)) add(look, "outdated", say("note_changes_once_saved"));
}

/**
 * @param {Look} look
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 */
function addRestrictions(look, sheet, row, day) {
  /** @type {Record<string, unknown>} */
  const inForce = {};
  for (const detail of row.details) {
    if (detail.kind === "price") continue;
    const own = sheet.value(detail, day);
    const inherited = sheet.store.inherited(detail, day);
    inForce[detail.field] = detail.kind === "flag" ? own || inherited : own ?? inherited;
  }
  if (look.text === "") add(look, "unpriced", say("note_no_price"));
  for (const { field, className, note } of CLOSURES) {
    if (inForce[field]) add(look, className, note);
  }
  const minimum = Math.max(Number(inForce.min_stay_arrival), Number(inForce.min_stay_through));
  if (minimum > 1) {
    look.mark = `${minimum}+`;
    look.notes.push({ text: say("note_min_stay", { n: minimum }), isUnsaved: false });
  }
  if (OTHER_LENGTH_RULES.some((field) => inForce[field] && inForce[field] !== "0")) {
    look.mark += "•";
    look.notes.push({ text: say("note_some_lengths"), isUnsaved: false });
  }
  if (hasEditedDetail(sheet, row, day)) add(look, "edited-within", say("note_details_not_saved"));
  if (row.basePriceRow && sheet.draft.get(row.basePriceRow, day)) add(look, "outdated", say("note_changes_once_saved"));
}

/**
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 */
function hasEditedDetail(sheet, row, day) {
  return sheet.draft.size > 0 && row.details.some((detail) => sheet.draft.get(detail.id, day));
}

/**
 * @param {Look} look
 * @param {string} className
 * @param {string} note
 */
function add(look, className, note) {
  look.classes.push(className);
  look.notes.push({ text: note, isUnsaved: UNSAVED_CLASSES.includes(className) });
}
