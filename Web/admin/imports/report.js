// @ts-check
// Shows what an import would do. Files, the grid, settings and undo all answer with the same report.

import { rangeText, withReadableDays } from "../core/days.js";
import { h } from "../core/dom.js";
import { counted, fieldName } from "../core/text.js";
import { notice, table } from "../ui/controls.js";
import { settingName, settingValue } from "./setting-words.js";
/** @import { ApiError } from "../core/api.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Fault, ImportReport, PastImport, Value } from "../core/types.js" */

const CHANGES_SHOWN = 200;

/** The counts worth stating: the report's name for each, its noun, and what will happen. */
const COUNTS = [
  ["values_changed", "value", "will change"],
  ["values_unchanged", "value", "will stay the same"],
  ["values_kept", "value", "written since will be kept"],
  ["bookings_added", "booking", "will be added"],
  ["bookings_replaced", "booking", "will be replaced"],
  ["bookings_removed", "booking", "will be removed"],
  ["bookings_unchanged", "booking", "will stay the same"],
];

/** @param {Value} value */
export function valueText(value) {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "–" : String(value);
}

/** @param {PastImport} past */
export function importTitle(past) {
  return past.undoes ? `Undo of import ${past.undoes}` : past.files.map((file) => file.name).join(", ");
}

/** @param {ImportReport} report */
export function changesAnything({ counts }) {
  return Object.entries(counts).some(([name, count]) =>
    count > 0 && /_(changed|created|added|replaced|removed)$/.test(name)
  );
}

/**
 * @param {Hotel} hotel
 * @param {ImportReport} report
 */
export function reportView(hotel, report) {
  const counts = COUNTS.filter(([name]) => report.counts[name] > 0)
    .map(([name, noun, outcome]) => `${counted(report.counts[name], noun)} ${outcome}`);
  if (report.settings.length > 0) counts.unshift(`${counted(report.settings.length, "setting")} will change`);
  if (report.counts.properties_removed > 0) counts.unshift("The property will be removed");

  const warnings = report.warnings.map((warning) => h("li", {}, withReadableDays(warning.message)));
  const settings = report.settings.map((change) => [
    settingName(hotel, change.key),
    h("span", { class: "muted" }, settingValue(hotel, change.key, change.old)),
    h("b", {}, settingValue(hotel, change.key, change.new)),
  ]);
  const changes = report.changes.slice(0, CHANGES_SHOWN).map((change) => [
    hotel.productName(change.room, change.plan) + (change.feed ? ` · ${change.feed}` : ""),
    fieldName(change.field),
    rangeText(change.from, change.to),
    h("span", { class: "muted" }, valueText(change.old)),
    h("b", {}, valueText(change.new)),
  ]);
  const isCut = !report.changes_complete || report.changes.length > CHANGES_SHOWN;
  return [
    h("p", { class: "lead" }, counts.length > 0 ? `${counts.join(", ")}.` : "Nothing will change."),
    warnings.length > 0 &&
    notice("warning", h("strong", {}, counted(warnings.length, "warning")), h("ul", {}, warnings)),
    settings.length > 0 && table("Changed settings", ["Setting", "Before", "After"], settings),
    changes.length > 0 && table("Changed values", ["For", "What", "Days", "Before", "After"], changes, [3, 4]),
    isCut && h("p", { class: "muted" }, `These are the first ${changes.length} changes.`),
  ];
}

/** @param {ApiError} error */
export function refusalView(error) {
  const faults = error.problem.faults ?? [];
  if (faults.length === 0) return notice("danger", error.message);
  return notice("danger", h("strong", {}, "Nothing was changed"), faultList(faults));
}

/** @param {Fault[]} faults */
export function faultList(faults) {
  return h("ul", {}, faults.map((fault) => h("li", {}, faultText(fault))));
}

/** @param {string} message Loses its closing advice about the command's flags, for which the page has controls. */
export function withoutFlags(message) {
  return message.replace(/(?<=[.?] )[A-Z][^.]* --[a-z].*$/s, "").trim();
}

/** @param {Fault} fault */
function faultText({ line, column, value, message, remedy }) {
  // A question is about what the file means. Any other fault is about its text, which is quoted as
  // it is.
  const isQuestion = remedy?.option === "force";
  const text = withoutFlags(isQuestion ? withReadableDays(message) : message);
  const title = column && (isQuestion ? fieldName(column) : column);
  const place = [line && `Line ${line}`, title, value && `“${value}”`].filter(Boolean).join(", ");
  return place ? `${place}: ${text}` : text;
}
