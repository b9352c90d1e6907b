// @ts-check
// The panel beside the grid: what the active cell holds, who wrote it, and which stays can begin on its day.

import { debounced } from "../../common/busy.js";
import { fill, h } from "../../common/dom.js";
import { patch } from "../../common/patch.js";
import { dayText } from "../core/dates.js";
import { reasonText } from "../core/faults.js";
import { factsText, listText, sentenceCase } from "../core/language.js";
import { get } from "../core/server.js";
import { fieldName } from "../core/text.js";
import { importTitle, valueText } from "../imports/report.js";
import { badge } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/rates.js";
import { rulesView } from "./demand.js";
import { lookOf } from "./looks.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Answer, RateTable } from "api" */
/** @import { Editor } from "./editor.js" */
/** @import { Row } from "./rows.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {Answer<"listStays">["stays"][number]} Stay */

/** @param {Editor} editor */
export function inspector(editor) {
  const { sheet } = editor;
  const rules = h("div", { class: "stack" });
  const summary = h("div", { class: "summary" });
  const details = h("div", { class: "stack" });
  const element = h(
    "aside",
    { class: "inspector", "aria-label": say("about_this_cell"), tabindex: 0 },
    summary,
    rules,
    details,
  );
  const loadDetails = refresher(details, () => detailsOf(sheet.hotel, sheet.activeRow, sheet.active.day));
  const loadSoon = debounced(150, () => element.offsetParent && loadDetails());
  let shown = "";

  /** @param {boolean} [isForced] Asks the server again, although the cell is the same. */
  function update(isForced) {
    patch(summary, summaryOf(sheet));
    patch(rules, rulesView(editor));
    const cell = `${sheet.activeRow.id} ${sheet.active.day}`;
    if (cell === shown && !isForced) return;
    if (cell !== shown) fill(details);
    shown = cell;
    loadSoon();
  }
  sheet.addEventListener("selection", () => update());
  sheet.addEventListener("values", () => update());
  return { element, reload: () => update(true) };
}

/** @param {Sheet} sheet */
function summaryOf(sheet) {
  const { hotel, activeRow: row, active: { day } } = sheet;
  const look = lookOf(sheet, row, day);
  const edit = sheet.draft.get(row.id, day);
  const season = hotel.settings.seasons?.find((season) => season.code === sheet.store.season(day));
  const shown = row.kind === "price" && look.text ? hotel.money(look.text.replace(",", ".")) : look.text || "–";
  return [
    h("h2", {}, dayText(day)),
    h("p", { class: "muted" }, row.fullTitle),
    h("p", { class: "figure" }, shown, edit && h("s", {}, valueText(edit.was))),
    h("p", { class: "badges" }, season && badge(hotel.nameOf(season), "info"), look.notes.map(noteBadge)),
    row.source !== "stored" && sheet.canEdit && h("p", { class: "muted" }, sheet.whyLocked(row)),
    edit && h("small", {}, say("until_you_save_these")),
  ];
}

/** @param {import("./looks.js").Look["notes"][number]} note */
function noteBadge({ text, isUnsaved }) {
  return badge(sentenceCase(text), isUnsaved ? "warning" : "");
}

/**
 * @param {Hotel} hotel
 * @param {Row} row
 * @param {string} day
 */
async function detailsOf(hotel, row, day) {
  const [rates, stays] = await Promise.all([
    get(`${hotel.path}/rates`, { from: day, to: day, room: row.room, provenance: true, suggestions: "false" }),
    row.room ? get(`${hotel.path}/stays`, { check_in: day, room: row.room, plan: row.plan }) : null,
  ]);
  return [stays && staysView(hotel, stays.stays, stays.adults), writersView(hotel, row, rates)];
}

/**
 * Each value that is stored for the row's room type or product on this day, and the import that wrote it.
 * @param {Hotel} hotel
 * @param {Row} row
 * @param {RateTable} rates
 */
function writersView(hotel, row, rates) {
  const room = rates.rooms[0];
  const owner = row.plan ? room.plans.find((plan) => plan.code === row.plan) : row.room ? room : rates;
  const fields = new Set([...Object.keys(owner?.values ?? {}), ...Object.keys(owner?.writers ?? {})]);
  const items = [...fields].map((name) => {
    const writer = rates.imports?.find((past) => past.id === owner?.writers?.[name]?.[0]);
    const value = owner?.values[name]?.[0] ?? null;
    return h(
      "li",
      {},
      h("p", { class: "pair" }, fieldName(name), h("b", {}, value === null ? say("cleared") : valueText(value))),
      writer && [h("small", {}, factsText([writer.who, importTitle(writer)])), h("small", {}, hotel.time(writer.at))],
    );
  });
  const nothing = h("p", { class: "muted" }, say("nothing_stored_day"));
  return h("section", {}, h("h3", {}, say("who_wrote_it")), items.length > 0 ? h("ul", {}, items) : nothing);
}

/**
 * @param {Hotel} hotel
 * @param {Stay[]} stays
 * @param {number} adults
 */
function staysView(hotel, stays, adults) {
  const lengths = stays.map((stay) => {
    const outcome = stay.total ? hotel.money(stay.total) : stay.reasons.map(reasonText).join(" ");
    return h("span", { class: stay.total ? "open" : "", title: outcome }, stay.nights);
  });
  /** For each kind of reason, its wording at the shortest stay that it refuses, and all those that it refuses. */
  const refusals = new Map();
  for (const { nights, reasons } of stays) {
    for (const reason of reasons) {
      const { code } = reason;
      if (!refusals.has(code)) refusals.set(code, { message: reasonText(reason), refused: [] });
      refusals.get(code).refused.push(nights);
    }
  }
  const open = stays.filter((stay) => stay.total);
  const offered = open[0]?.total &&
    outcomeItem(open.map((stay) => stay.nights), say("can_be_booked", { total: hotel.money(open[0].total) }));
  const refused = [...refusals.values()].map(({ message, refused }) => outcomeItem(refused, message));
  return h(
    "section",
    {},
    h("h3", {}, say("stays_from_this_day", { n: adults })),
    h("div", { class: "lengths", "aria-hidden": "true" }, lengths),
    h("ul", {}, offered, refused),
  );
}

/**
 * @param {number[]} lengths In order.
 * @param {string} outcome
 */
function outcomeItem(lengths, outcome) {
  const starts = lengths.filter((nights) => !lengths.includes(nights - 1));
  const ends = lengths.filter((nights) => !lengths.includes(nights + 1));
  const runs = listText(starts.map((start, index) => start === ends[index] ? start : `${start}–${ends[index]}`));
  return h(
    "li",
    {},
    h("b", {}, say("lengths_of_stay", { lengths: runs, n: ends[ends.length - 1] })),
    h("small", {}, outcome),
  );
}
