// @ts-check
// Decides what a cell shows.

import { cellText } from "./values.js";
/** @import { Row } from "./rows.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @typedef {object} Look
 * @property {string} text
 * @property {string[]} classes
 * @property {string[]} notes What the colours and marks mean, for screen readers and the side panel.
 * @property {string} mark The minimum stay, shown small in the corner of a price.
 */

const CLOSURES = [
  { field: "stop_sell", className: "stopped", note: "stop sell" },
  { field: "closed_to_arrival", className: "no-arrival", note: "closed to arrival" },
  { field: "closed_to_departure", className: "no-departure", note: "closed to departure" },
];
const OTHER_LENGTH_RULES = ["max_stay_arrival", "max_stay_through", "stay_lengths"];
/** A room type is running low with this share of its rooms left. */
const LOW_SHARE = 0.25;

/**
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {number} day
 * @returns {Look}
 */
export function lookOf(sheet, row, day) {
  const value = sheet.value(row, day);
  if (value === undefined) return { text: "", classes: ["loading"], notes: ["loading"], mark: "" };

  const isEdited = sheet.draft.get(row.id, day) !== undefined;
  // The saved price would otherwise show through a cell that is being cleared.
  const inherited = isEdited && row.kind === "price" ? null : sheet.store.inherited(row, day);
  /** @type {Look} */
  const look = { text: cellText(value ?? inherited, row.kind), classes: [], notes: [], mark: "" };
  if (value === null && inherited !== null) add(look, "inherited", "inherited");
  if (isEdited) add(look, "edited", "not saved");
  if (row.kind === "flag" && (value || inherited)) look.classes.push("on");
  if (row.source === "stock" && row.level === "detail" && value === 0) look.classes.push("inherited");
  if (row.level === "room") addStock(look, sheet, row, day);
  if (row.level === "plan") addRestrictions(look, sheet, row, day);
  return look;
}

/**
 * @param {Look} look
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {number} day
 */
function addStock(look, sheet, row, day) {
  const free = sheet.store.stock(row, "free", day) ?? 0;
  const oversold = sheet.store.stock(row, "oversold", day) ?? 0;
  if (oversold > 0) {
    look.text = `−${oversold}`;
    add(look, "oversold", "oversold");
  } else if (free === 0) {
    add(look, "sold-out", "sold out");
  } else if (free <= Number(row.details[0].fallback) * LOW_SHARE) {
    look.classes.push("low");
  }
  if (hasEditedDetail(sheet, row, day)) add(look, "outdated", "changes once saved");
}

/**
 * @param {Look} look
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {number} day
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
  if (look.text === "") add(look, "unpriced", "no price");
  for (const { field, className, note } of CLOSURES) {
    if (inForce[field]) add(look, className, note);
  }
  const minimum = Math.max(Number(inForce.min_stay_arrival), Number(inForce.min_stay_through));
  if (minimum > 1) {
    look.mark = `${minimum}+`;
    look.notes.push(`at least ${minimum} nights`);
  }
  if (OTHER_LENGTH_RULES.some((field) => inForce[field] && inForce[field] !== "0")) {
    look.mark += "•";
    look.notes.push("only some lengths");
  }
  if (hasEditedDetail(sheet, row, day)) add(look, "edited-within", "details not saved");
  if (row.basePriceRow && sheet.draft.get(row.basePriceRow, day)) add(look, "outdated", "changes once saved");
}

/**
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {number} day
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
  look.notes.push(note);
}
