// @ts-check
// The panel beside the grid: what the active cell holds, who wrote it, and which stays can begin on its day.

import { get } from "../core/api.js";
import { dayText, isoOf, withReadableDays } from "../core/days.js";
import { debounced, fill, h } from "../core/dom.js";
import { counted, fieldName, sentenceCase } from "../core/text.js";
import { importTitle, valueText } from "../imports/report.js";
import { badge, refresher } from "../ui/controls.js";
import { lookOf } from "./looks.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Rates, Reason } from "../core/types.js" */
/** @import { Row } from "./rows.js" */
/** @import { Sheet } from "./sheet.js" */

/** @typedef {{ nights: number, total: string | null, reasons: Reason[] }} Stay */

/** @param {Sheet} sheet */
export function inspector(sheet) {
  const summary = h("div", { class: "summary" });
  const details = h("div", { class: "stack" });
  const element = h("aside", { class: "inspector", "aria-label": "About this cell", tabindex: 0 }, summary, details);
  const loadDetails = refresher(details, () => detailsOf(sheet.hotel, sheet.activeRow, sheet.active.day));
  const loadSoon = debounced(150, () => element.offsetParent && loadDetails());
  let shown = "";

  /** @param {boolean} [isForced] Asks the server again, although the cell is the same. */
  function update(isForced) {
    fill(summary, summaryOf(sheet));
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
  const shown = row.kind === "price" && look.text ? hotel.money(look.text) : look.text || "–";
  return [
    h("h2", {}, dayText(day)),
    h("p", { class: "muted" }, row.fullTitle),
    h("p", { class: "figure" }, shown, edit && h("s", {}, valueText(edit.was))),
    h("p", { class: "badges" }, season && badge(hotel.nameOf(season), "info"), look.notes.map(noteBadge)),
    row.source !== "stored" && sheet.canEdit && h("p", { class: "muted" }, sheet.whyLocked(row)),
    edit && h("small", {}, "Until you save, these still hold:"),
  ];
}

/** @param {string} note */
function noteBadge(note) {
  return badge(sentenceCase(note), note.includes("saved") ? "warning" : "");
}

/**
 * @param {Hotel} hotel
 * @param {Row} row
 * @param {number} day
 */
async function detailsOf(hotel, row, day) {
  const date = isoOf(day);
  const [rates, stays] = await Promise.all([
    get(`${hotel.path}/rates`, { from: date, to: date, room: row.room, provenance: true }),
    row.room ? get(`${hotel.path}/stays`, { check_in: date, room: row.room, plan: row.plan }) : null,
  ]);
  return [stays && staysView(hotel, stays.stays, stays.adults), writersView(hotel, row, rates)];
}

/**
 * Each value that is stored for the row's room type or product on this day, and the import that wrote it.
 * @param {Hotel} hotel
 * @param {Row} row
 * @param {Rates} rates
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
      h("p", { class: "pair" }, fieldName(name), h("b", {}, value === null ? "Cleared" : valueText(value))),
      writer && [h("small", {}, `${writer.who} · ${importTitle(writer)}`), h("small", {}, hotel.time(writer.at))],
    );
  });
  const nothing = h("p", { class: "muted" }, "Nothing is stored for this day.");
  return h("section", {}, h("h3", {}, "Who wrote it"), items.length > 0 ? h("ul", {}, items) : nothing);
}

/**
 * @param {Hotel} hotel
 * @param {Stay[]} stays
 * @param {number} adults
 */
function staysView(hotel, stays, adults) {
  const lengths = stays.map((stay) => {
    const outcome = stay.total ? hotel.money(stay.total) : stay.reasons.map((reason) => reason.message).join(" ");
    return h("span", { class: stay.total ? "open" : "", title: outcome }, stay.nights);
  });
  /** For each kind of reason, its wording at the shortest stay that it refuses, and all those that it refuses. */
  const refusals = new Map();
  for (const { nights, reasons } of stays) {
    for (const { code, message } of reasons) {
      if (!refusals.has(code)) refusals.set(code, { message, refused: [] });
      refusals.get(code).refused.push(nights);
    }
  }
  const open = stays.filter((stay) => stay.total);
  const offered = open[0]?.total &&
    outcomeItem(open.map((stay) => stay.nights), `Can be booked, from ${hotel.money(open[0].total)}.`);
  const refused = [...refusals.values()].map(({ message, refused }) => outcomeItem(refused, message));
  return h(
    "section",
    {},
    h("h3", {}, `Stays from this day · ${counted(adults, "adult")}`),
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
  const runs = starts.map((start, index) => start === ends[index] ? start : `${start}–${ends[index]}`).join(", ");
  return h(
    "li",
    {},
    h("b", {}, runs === "1" ? "1 night" : `${runs} nights`),
    h("small", {}, withReadableDays(outcome)),
  );
}
