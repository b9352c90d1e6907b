// @ts-check
// Shows what an import would do. Files, the grid, settings and undo all answer with the same report.

import { h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { faultText } from "../core/faults.js";
import { decimalText, factsText, listText } from "../core/language.js";
import { fieldName } from "../core/text.js";
import { columnName } from "../messages/names.js";
import { notice, table } from "../ui/controls.js";
import { say } from "../words/imports.js";
import { settingRows } from "./setting-changes.js";
import { isPath, settingName } from "./setting-words.js";
/** @import { ApiError } from "../../common/api.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Fault } from "../core/shapes.js" */
/** @import { ImportReport, PastImport, DatedValue } from "api" */

const CHANGES_SHOWN = 200;

/** The counts worth stating, as the report names them. */
const COUNTS = [
  "values_changed",
  "values_unchanged",
  "values_kept",
  "bookings_added",
  "bookings_replaced",
  "bookings_removed",
  "bookings_unchanged",
];

/** @param {DatedValue} value */
export function valueText(value) {
  if (typeof value === "boolean") return value ? say("value_yes") : say("value_no");
  return value === null ? "–" : String(value).replace(/^\d+\.\d+$/, decimalText);
}

/** @param {PastImport} past */
export function importTitle(past) {
  return past.undoes ? say("undo_of_import", { id: String(past.undoes) }) : listText(past.files.map(fileTitle));
}

/** @param {PastImport["files"][number]} file The server names a save of the settings, and edits that have no name. */
function fileTitle({ name, format }) {
  return format === "edits" ? say.forCode("title", name.toLowerCase(), {}, name) : name;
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
  const settings = settingRows(hotel, report);
  const counts = COUNTS.filter((name) => report.counts[name] > 0)
    .map((name) => say.forCode("count", name, { n: report.counts[name] }));
  if (settings.length > 0) counts.unshift(say("settings_will_change", { n: settings.length }));
  if (report.counts.properties_removed > 0) counts.unshift(say("the_property_will_be_removed"));

  const warnings = report.warnings.map((warning) => h("li", {}, faultText(warning)));
  const changes = report.changes.slice(0, CHANGES_SHOWN).map((change) => [
    factsText([hotel.productName(change.room, change.plan), change.feed]),
    fieldName(change.field),
    rangeText(change.from, change.to),
    h("span", { class: "muted" }, valueText(change.old)),
    h("b", {}, valueText(change.new)),
  ]);
  const isCut = !report.changes_complete || report.changes.length > CHANGES_SHOWN;
  return [
    h(
      "p",
      { class: "lead" },
      counts.length > 0 ? say("outcome", { changes: listText(counts) }) : say("nothing_will_change"),
    ),
    warnings.length > 0 &&
    notice("warning", h("strong", {}, say("warnings", { n: warnings.length })), h("ul", {}, warnings)),
    settings.length > 0 && table(say("changed_settings"), [say("setting"), say("before"), say("after")], settings),
    changes.length > 0 &&
    table(say("changed_values"), [say("for"), say("what"), say("days"), say("before"), say("after")], changes, [3, 4]),
    isCut && h("p", { class: "muted" }, say("first_changes", { n: changes.length })),
  ];
}

/** @param {ApiError} error */
export function refusalView(error) {
  const faults = error.problem.faults ?? [];
  if (faults.length === 0) return notice("danger", error.message);
  return notice("danger", h("strong", {}, say("nothing_was_changed")), faultList(faults));
}

/** @param {Fault[]} faults */
export function faultList(faults) {
  return h("ul", {}, faults.map((fault) => h("li", {}, placedFaultText(fault))));
}

/** @param {Fault} fault */
function placedFaultText(fault) {
  const { line, column, value } = fault;
  const text = faultText(fault);
  const place = listText([
    line ? say("line_number", { line: String(line) }) : null,
    column && placeText(column),
    value && say("quoted", { text: value }),
  ]);
  return place ? say("placed_fault", { place, fault: text }) : text;
}

/** @param {string} column A sheet's header, a place in a sheet that has none, or a path within a document. */
function placeText(column) {
  const [, kind, name] = /^(column|cell) ([A-Z]*\d+)$/.exec(column) ?? [];
  if (kind) return say.forCode("place", kind, { name });
  return columnName(column) ?? (isPath(column) ? settingName(column) : column);
}
