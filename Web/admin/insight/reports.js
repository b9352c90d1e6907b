// @ts-check
// The reports page: occupancy, revenue, guests and taxes, as charts, tables and a CSV file.

import { get } from "../core/api.js";
import { dayOf, isoOf, monthStart, parseDay } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { counted, spreadsheetCell } from "../core/text.js";
import { button, field, pageHeader, refresher, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { reportView } from "./report-view.js";
/** @import { PageContext } from "../core/types.js" */
/** @import { Figures, ReportRow } from "./report-view.js" */

/** @type {[string, string][]} */
const GROUPINGS = [
  ["day", "Day"],
  ["month", "Month"],
  ["room", "Room type"],
  ["plan", "Plan"],
  ["source", "Source"],
  ["country", "Country"],
];
const CSV_COLUMNS = /** @type {const} */ ([
  "capacity",
  "sold",
  "blocked",
  "occupancy",
  "revenue",
  "adr",
  "revpar",
  "pick_up",
  "guest_nights",
  "guest_arrivals",
  "cancelled",
  "penalties",
  "net_revenue",
]);

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel }) {
  const from = h("input", { type: "date", value: isoOf(hotel.today) });
  const to = h("input", { type: "date", value: isoOf(hotel.today + 59) });
  const by = select(GROUPINGS);
  /** @type {[string, string][]} */
  const roomTypes = hotel.settings.rooms.map((type) => [type.code, hotel.nameOf(type)]);
  const room = select([["", "All"], ...roomTypes]);
  const since = select([1, 7, 14, 30].map((days) => [String(days), `The last ${counted(days, "day")}`]), "7");
  const content = h("div", { class: "stack" });

  async function load() {
    const query = { from: from.value, to: to.value, by: by.value, room: room.value };
    const bookedSince = isoOf(hotel.today - Number(since.value) + 1);
    const path = `${hotel.path}/report`;
    /** @type {{ rows: Figures[], total: Figures }[]} */
    const [all, recent] = await Promise.all([get(path, query), get(path, { ...query, booked_since: bookedSince })]);
    const pickUps = new Map(recent.rows.map((row) => [row.key, row.sold]));
    const rows = all.rows.map((row) => ({ ...row, pick_up: pickUps.get(row.key) ?? 0 }));
    return { ...query, rows, total: { ...all.total, pick_up: recent.total.sold } };
  }
  const redraw = refresher(content, async () => {
    const report = await load();
    return reportView(hotel, report.by, report.rows, report.total);
  });

  async function download() {
    const report = await load();
    const text = csvText(report.by, report.rows, Object.keys(report.total.charges));
    // The byte-order mark tells Excel that this is UTF-8.
    const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
    h("a", { href, download: `${hotel.code}-${report.from}-${report.to}.csv` }).click();
    URL.revokeObjectURL(href);
  }

  by.addEventListener("change", () => {
    const first = parseDay(from.value) ?? hotel.today;
    if (by.value !== "month" || dayOf(to.value) - first > 92) return;
    from.value = isoOf(monthStart(first));
    to.value = isoOf(monthStart(first, 12) - 1);
  });
  const choices = [
    field("From", from),
    field("To", to),
    field("By", by),
    field("Room type", room),
    field("Pick-up in", since),
  ];
  const tools = h("div", { class: "tools" }, button([icon("download"), "Download CSV"], download));
  const page = h(
    "div",
    { class: "page wide" },
    h("div", { class: "fields choices", onchange: redraw }, choices),
    content,
  );
  fill(view, pageHeader("Reports", tools), page);
  await redraw();
}

/**
 * @param {string} by
 * @param {ReportRow[]} rows
 * @param {string[]} charges Their codes.
 */
function csvText(by, rows, charges) {
  const header = [by, ...CSV_COLUMNS, ...charges.map((code) => `charge_${code}`)];
  const lines = rows.map((row) => [
    spreadsheetCell(row.key ?? ""),
    ...CSV_COLUMNS.map((column) => row[column] ?? ""),
    ...charges.map((code) => row.charges[code] ?? ""),
  ]);
  return [header, ...lines].map((cells) => `${cells.join(",")}\r\n`).join("");
}
