// @ts-check
// The reports page: occupancy, average rate and pick-up, as charts, a table and a CSV file.

import { get } from "../core/api.js";
import { dayOf, isoOf, monthStart, monthText, parseDay, shortText } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { counted, sentenceCase, spreadsheetCell } from "../core/text.js";
import { button, card, field, pageHeader, refresher, select, table } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { icon } from "../ui/icons.js";
import { barChart } from "./chart.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { PageContext } from "../core/types.js" */

/**
 * @typedef {object} Figures
 * @property {string | null} key
 * @property {number} capacity
 * @property {number} sold
 * @property {number} blocked
 * @property {string} revenue
 * @property {number | null} occupancy
 * @property {string | null} adr
 * @property {string | null} revpar
 */
/** @typedef {Figures & { pick_up: number }} ReportRow `pick_up` is the room-nights booked lately. */

/** @type {[string, string][]} */
const GROUPINGS = [["day", "Day"], ["month", "Month"], ["room", "Room type"], ["plan", "Plan"], ["source", "Source"]];
const CSV_COLUMNS =
  /** @type {const} */ (["capacity", "sold", "blocked", "occupancy", "revenue", "adr", "revpar", "pick_up"]);

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel }) {
  const from = h("input", { type: "date", value: isoOf(hotel.today) });
  const to = h("input", { type: "date", value: isoOf(hotel.today + 59) });
  const by = select(GROUPINGS);
  const since = select([1, 7, 14, 30].map((days) => [String(days), `The last ${counted(days, "day")}`]), "7");
  const content = h("div", { class: "stack" });

  async function load() {
    const query = { from: from.value, to: to.value, by: by.value };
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
    const lines = report.rows.map((
      row,
    ) => [spreadsheetCell(row.key ?? ""), ...CSV_COLUMNS.map((column) => row[column] ?? "")]);
    const text = [[report.by, ...CSV_COLUMNS], ...lines].map((cells) => `${cells.join(",")}\r\n`).join("");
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
  const choices = [field("From", from), field("To", to), field("By", by), field("Pick-up in", since)];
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
 * @param {Hotel} hotel
 * @param {string} by
 * @param {ReportRow[]} rows
 * @param {ReportRow} total
 */
function reportView(hotel, by, rows, total) {
  const money = (/** @type {string | null} */ amount) => amount === null ? "–" : hotel.money(amount);
  const percent = (/** @type {ReportRow} */ row) => row.occupancy === null ? "–" : `${row.occupancy.toFixed(1)}%`;
  /** @type {(title: string, value: (row: ReportRow) => unknown, text: (row: ReportRow) => string, unit?: string) => HTMLElement} */
  const chart = (title, value, text, unit) => {
    const points = rows.map((row) => ({
      label: keyText(hotel, by, row.key),
      value: Number(value(row)),
      text: text(row),
    }));
    return card(title, null, barChart(title, points, unit));
  };
  const cells = (/** @type {ReportRow} */ row) => {
    return [row.capacity, row.sold, percent(row), money(row.revenue), money(row.adr), money(row.revpar), row.pick_up];
  };
  const titles = [sentenceCase(by), "Capacity", "Sold", "Occupancy", "Revenue", "Average rate", "RevPAR", "Pick-up"];
  const lines = [...rows.map((row) => [keyText(hotel, by, row.key), ...cells(row)]), [
    h("b", {}, "Total"),
    ...cells(total),
  ]];
  return [
    figures([
      ["Occupancy", percent(total), `${counted(total.sold, "room-night")} sold`],
      ["Average rate", money(total.adr), `RevPAR ${money(total.revpar)}`],
      ["Room revenue", money(total.revenue), "after discounts"],
      ["Pick-up", total.pick_up.toLocaleString("en-GB"), "room-nights"],
    ]),
    chart("Occupancy", (row) => row.occupancy, percent, "%"),
    h(
      "div",
      { class: "columns" },
      chart(`Average rate, in ${hotel.currency}`, (row) => row.adr, (row) => money(row.adr)),
      chart("Pick-up, in room-nights", (row) => row.pick_up, (row) => counted(row.pick_up, "room-night")),
    ),
    card("Figures", null, table("The report's figures", titles, lines, [1, 2, 3, 4, 5, 6, 7])),
  ];
}

/**
 * @param {Hotel} hotel
 * @param {string} by
 * @param {string | null} key
 */
function keyText(hotel, by, key) {
  if (!key) return "None";
  if (by === "day") return shortText(dayOf(key));
  if (by === "month") return monthText(dayOf(`${key}-01`));
  if (by === "room") return hotel.roomName(key);
  return by === "plan" ? hotel.planName(key) : key;
}
