// @ts-check
// The reports page: occupancy, revenue, guests and taxes, as charts, tables and a CSV file.

import { addDays, parseDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { get } from "../core/server.js";
import { spreadsheetCell } from "../core/text.js";
import { showForecast } from "../demand/forecast-page.js";
import { button, field, pageHeader, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/reports.js";
import { loadLastYear } from "./last-year.js";
import { usualPeriods } from "./periods.js";
import { reportView } from "./report-view.js";
/** @import { Report } from "api" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { ReportRow } from "./report-view.js" */

const GROUPINGS = ["day", "month", "room", "plan", "source", "country"];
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
  "allotted",
]);

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, context) {
  const { hotel, parameters } = context;
  const isForecast = parameters.get("view") === "forecast";
  const tabs = h(
    "nav",
    { class: "tabs", "aria-label": say("report_views") },
    h("a", { href: hotel.link("reports"), "aria-current": !isForecast && "page" }, say("figures")),
    h(
      "a",
      { href: hotel.link("reports", { view: "forecast" }), "aria-current": isForecast && "page" },
      say("forecast"),
    ),
  );
  if (isForecast) await showForecast(view, pageHeader(say("reports"), tabs), context);
  else await showFigures(view, tabs, context);
}

/**
 * @param {HTMLElement} view
 * @param {HTMLElement} tabs
 * @param {PageContext} context
 */
async function showFigures(view, tabs, { hotel, parameters }) {
  const periods = usualPeriods(hotel.today);
  const [firstDay, lastDay] = periods.next_60_days;
  const from = h("input", { type: "date", value: parseDay(parameters.get("from")) ?? firstDay });
  const to = h("input", { type: "date", value: parseDay(parameters.get("to")) ?? lastDay });
  /** @type {[string, string][]} */
  const periodNames = Object.keys(periods).map((code) => [code, say.forCode("period", code)]);
  const period = select([...periodNames, ["", say("other_dates")]], periodOnShow());
  const by = select(GROUPINGS.map((code) => [code, say.forCode("by", code)]), parameters.get("by") ?? "day");
  /** @type {[string, string][]} */
  const roomTypes = hotel.settings.rooms.map((type) => [type.code, hotel.nameOf(type)]);
  const room = select([["", say("all")], ...roomTypes], parameters.get("room") ?? "");
  const since = select([1, 7, 14, 30].map((days) => [String(days), say("last_days", { n: days })]), "7");
  /** @type {[string, string][]} */
  const comparisons = [["", say("nothing")], ["last_year", say("this_time_last_year")]];
  const compare = select(comparisons, parameters.get("compare") ?? "");
  const content = h("div", { class: "stack" });

  async function load() {
    const query = { from: from.value, to: to.value, by: by.value, room: room.value };
    const bookedSince = addDays(hotel.today, 1 - Number(since.value));
    const path = `${hotel.path}/report`;
    /** @type {Report[]} */
    const [all, recent] = await Promise.all([get(path, query), get(path, { ...query, booked_since: bookedSince })]);
    const pickUps = new Map(recent.rows.map((row) => [row.key, row.sold]));
    const rows = all.rows.map((row) => ({ ...row, pick_up: pickUps.get(row.key) ?? 0 }));
    return { ...query, rows, total: { ...all.total, key: null, pick_up: recent.total.sold } };
  }
  const redraw = refresher(content, async () => {
    const { rows, total, ...query } = await load();
    const lastYear = compare.value ? await loadLastYear(hotel, query) : null;
    return reportView(hotel, query.by, rows, total, lastYear);
  });

  async function download() {
    const report = await load();
    const text = csvText(report.by, report.rows, report.total);
    // The byte-order mark tells Excel that this is UTF-8.
    const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
    h("a", { href, download: `${hotel.code}-${report.from}-${report.to}.csv` }).click();
    URL.revokeObjectURL(href);
  }

  function periodOnShow() {
    const isOnShow = (/** @type {string} */ code) => periods[code][0] === from.value && periods[code][1] === to.value;
    return Object.keys(periods).find(isOnShow) ?? "";
  }

  /** @param {Event} event */
  function choose({ target }) {
    if (target !== period) period.value = periodOnShow();
    else if (period.value) [from.value, to.value] = periods[period.value];
    // The address keeps the choices, for a reload or a bookmark.
    const chosen = { from: from.value, to: to.value, by: by.value, room: room.value || null };
    history.replaceState(null, "", hotel.link("reports", { ...chosen, compare: compare.value || null }));
    redraw();
  }

  const choices = [
    field(say("period"), period),
    field(say("from"), from),
    field(say("to"), to),
    field(say("by"), by),
    field(say("room_type"), room),
    field(say("pick_up_in"), since),
    field(say("compare_with"), compare),
  ];
  const tools = h("div", { class: "tools" }, button([icon("download"), say("download_csv")], download));
  const page = h(
    "div",
    { class: "page wide" },
    h("div", { class: "fields choices", onchange: choose }, choices),
    content,
  );
  fill(view, pageHeader(say("reports"), tabs, tools), page);
  await redraw();
}

/**
 * @param {string} by
 * @param {ReportRow[]} rows
 * @param {ReportRow} total It has every charge and every method that a row has.
 */
function csvText(by, rows, total) {
  const charges = Object.keys(total.charges);
  const methods = Object.keys(total.received);
  const header = [
    by,
    ...CSV_COLUMNS,
    ...charges.map((code) => `charge_${code}`),
    ...methods.map((method) => `received_${method}`),
  ];
  const lines = rows.map((row) => [
    spreadsheetCell(row.key ?? ""),
    ...CSV_COLUMNS.map((column) => row[column] ?? ""),
    ...charges.map((code) => row.charges[code] ?? ""),
    ...methods.map((method) => row.received[method] ?? ""),
  ]);
  return [header, ...lines].map((cells) => `${cells.join(",")}\r\n`).join("");
}
