// @ts-check
// Shows what an import would do. Files, the grid, settings and undo all answer with the same report.

import { h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { faultText, reasonText } from "../core/faults.js";
import { factsText, listText } from "../core/language.js";
import { fieldName } from "../core/text.js";
import { notice, table } from "../ui/controls.js";
import { say } from "../words/imports.js";
import { settingName, settingValue } from "./setting-words.js";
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
  return value === null ? "–" : String(value);
}

/** @param {PastImport} past */
export function importTitle(past) {
  return past.undoes
    ? say("undo_of_import", { id: String(past.undoes) })
    : listText(past.files.map((file) => file.name));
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
  const counts = COUNTS.filter((name) => report.counts[name] > 0)
    .map((name) => say.forCode("count", name, { n: report.counts[name] }));
  if (report.settings.length > 0) counts.unshift(say("settings_will_change", { n: report.settings.length }));
  if (report.counts.properties_removed > 0) counts.unshift(say("the_property_will_be_removed"));

  const warnings = report.warnings.map((warning) => h("li", {}, reasonText(warning)));
  const settings = report.settings.map((change) => [
    settingName(hotel, change.key),
    h("span", { class: "muted" }, settingValue(hotel, change.key, change.old)),
    h("b", {}, settingValue(hotel, change.key, change.new)),
  ]);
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

/** @param {string} message Loses its closing advice about the command's flags, for which the page has controls. */
export function withoutFlags(message) {
  return message.replace(/(?<=[.?] )[A-Z][^.]* --[a-z].*$/s, "").trim();
}

/** @param {Fault} fault */
function placedFaultText(fault) {
  const { line, column, value, remedy } = fault;
  // A question is about what the file means. Any other fault is about its text, which is quoted as
  // it is.
  const isQuestion = remedy?.option === "force";
  const text = withoutFlags(isQuestion ? reasonText(fault) : faultText(fault));
  const title = column && (isQuestion ? fieldName(column) : column);
  const place = listText([
    line ? say("line_number", { line: String(line) }) : null,
    title,
    value && say("quoted", { text: value }),
  ]);
  return place ? say("placed_fault", { place, fault: text }) : text;
}
