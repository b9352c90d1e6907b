// @ts-check
// A report's figures, as charts and tables.

import { dayOf, monthText, shortText } from "../core/days.js";
import { h } from "../core/dom.js";
import { countryName } from "../core/places.js";
import { counted, sentenceCase } from "../core/text.js";
import { card, table } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { barChart } from "./chart.js";
/** @import { Hotel } from "../core/hotel.js" */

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
 * @property {number} guest_nights
 * @property {number} guest_arrivals
 * @property {number} cancelled
 * @property {string} penalties
 * @property {string} net_revenue
 * @property {Record<string, string>} charges By code.
 */
/**
 * @typedef {Figures & { pick_up: number }} ReportRow `pick_up` is the room-nights booked lately.
 */

/** @typedef {[title: string, cell: (row: ReportRow) => string | number]} Column */

/**
 * @param {Hotel} hotel
 * @param {string} by
 * @param {ReportRow[]} rows
 * @param {ReportRow} total
 */
export function reportView(hotel, by, rows, total) {
  const money = (/** @type {string | null} */ amount) => amount === null ? "–" : hotel.money(amount);
  const percent = (/** @type {ReportRow} */ row) => row.occupancy === null ? "–" : `${row.occupancy.toFixed(1)}%`;
  /**
   * @type {(title: string, value: (row: ReportRow) => unknown, text: (row: ReportRow) => string,
   *   unit?: string) => HTMLElement}
   */
  const chart = (title, value, text, unit) => {
    const points = rows.map((row) => ({
      label: keyText(hotel, by, row.key),
      value: Number(value(row)),
      text: text(row),
    }));
    return card(title, null, barChart(title, points, unit));
  };
  /** @type {(title: string, columns: Column[]) => HTMLElement} */
  const figuresCard = (title, columns) => {
    const titles = [sentenceCase(by), ...columns.map(([heading]) => heading)];
    const cells = (/** @type {ReportRow} */ row) => columns.map(([, cell]) => cell(row));
    const lines = rows.map((row) => [keyText(hotel, by, row.key), ...cells(row)]);
    const totals = [h("b", {}, "Total"), ...cells(total)];
    const numeric = columns.map((_, index) => index + 1);
    return card(title, null, table(`${title}, by ${by}`, titles, [...lines, totals], numeric));
  };
  /** @type {Column[]} */
  const charges = Object.keys(total.charges).map((code) => {
    return [hotel.itemName("charges", code), (row) => money(row.charges[code] ?? null)];
  });
  return [
    figures([
      ["Occupancy", percent(total), `${counted(total.sold, "room-night")} sold`],
      ["Average rate", money(total.adr), `RevPAR ${money(total.revpar)}`],
      ["Room revenue", money(total.revenue), "after discounts"],
      ["Pick-up", total.pick_up.toLocaleString("en-GB"), "room-nights"],
    ]),
    figures([
      [
        "Guest-nights",
        total.guest_nights.toLocaleString("en-GB"),
        counted(total.guest_arrivals, "arrival"),
      ],
      ["Cancelled", total.cancelled.toLocaleString("en-GB"), "room-nights, with no-shows"],
      ["Net revenue", money(total.net_revenue), "without the taxes inside it"],
      ["Penalties", money(total.penalties), "with nights given up"],
    ]),
    chart("Occupancy", (row) => row.occupancy, percent, "%"),
    h(
      "div",
      { class: "columns" },
      chart(`Average rate, in ${hotel.currency}`, (row) => row.adr, (row) => money(row.adr)),
      chart(
        "Pick-up, in room-nights",
        (row) => row.pick_up,
        (row) => counted(row.pick_up, "room-night"),
      ),
    ),
    figuresCard("Rooms and revenue", [
      ["Capacity", (row) => row.capacity],
      ["Sold", (row) => row.sold],
      ["Occupancy", percent],
      ["Revenue", (row) => money(row.revenue)],
      ["Net revenue", (row) => money(row.net_revenue)],
      ["Average rate", (row) => money(row.adr)],
      ["RevPAR", (row) => money(row.revpar)],
      ["Pick-up", (row) => row.pick_up],
    ]),
    figuresCard("Guests and cancellations", [
      ["Guest-nights", (row) => row.guest_nights],
      ["Guests arriving", (row) => row.guest_arrivals],
      ["Cancelled room-nights", (row) => row.cancelled],
      ["Penalties", (row) => money(row.penalties)],
    ]),
    charges.length > 0 && figuresCard("Taxes, fees and extras", charges),
  ];
}

/**
 * @param {Hotel} hotel
 * @param {string} by
 * @param {string | null} key
 */
function keyText(hotel, by, key) {
  if (!key) return by === "country" ? "Not given" : "None";
  if (by === "country") return countryName(key);
  if (by === "day") return shortText(dayOf(key));
  if (by === "month") return monthText(dayOf(`${key}-01`));
  if (by === "room") return hotel.roomName(key);
  return by === "plan" ? hotel.planName(key) : key;
}
