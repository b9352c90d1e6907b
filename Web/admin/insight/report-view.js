// @ts-check
// A report's figures, as charts and tables.

import { h } from "../../common/dom.js";
import { methodName } from "../account/sums.js";
import { monthText, shortText } from "../core/dates.js";
import { numberText, percentText } from "../core/language.js";
import { countryName } from "../core/places.js";
import { card, table } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { say } from "../words/reports.js";
import { barChart } from "./chart.js";
import { lastYearCard } from "./last-year.js";
/** @import { Figures, Report } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {Figures & { key: string | null, pick_up: number }} ReportRow `pick_up` is the room-nights booked lately. */

/** @typedef {[title: string, cell: (row: ReportRow) => string | number]} Column */

/**
 * @param {Hotel} hotel
 * @param {string} by
 * @param {ReportRow[]} rows
 * @param {ReportRow} total
 * @param {Report | null} lastYear
 */
export function reportView(hotel, by, rows, total, lastYear) {
  const money = (/** @type {string | null} */ amount) => amount === null ? "–" : hotel.money(amount);
  const percent = (/** @type {ReportRow} */ row) => row.occupancy === null ? "–" : percentText(row.occupancy, 1);
  /**
   * @type {(title: string, value: (row: ReportRow) => unknown, text: (row: ReportRow) => string,
   *   tickText?: (value: number) => string) => HTMLElement}
   */
  const chart = (title, value, text, tickText) => {
    const points = rows.map((row) => ({
      label: keyText(hotel, by, row.key),
      value: Number(value(row)),
      text: text(row),
    }));
    return card(title, null, barChart(title, points, tickText));
  };
  /** @type {(title: string, columns: Column[]) => HTMLElement} */
  const figuresCard = (title, columns) => {
    const titles = [say.forCode("by", by), ...columns.map(([heading]) => heading)];
    const cells = (/** @type {ReportRow} */ row) => columns.map(([, cell]) => cell(row));
    const lines = rows.map((row) => [keyText(hotel, by, row.key), ...cells(row)]);
    const totals = [h("b", {}, say("total")), ...cells(total)];
    const numeric = columns.map((_, index) => index + 1);
    return card(title, null, table(say.forCode("caption", by, { title }), titles, [...lines, totals], numeric));
  };
  /** @type {Column[]} */
  const charges = Object.keys(total.charges).map((code) => {
    return [hotel.itemName("charges", code), (row) => money(row.charges[code] ?? null)];
  });
  const methods = Object.keys(total.received);
  /** @type {Column[]} */
  const received = methods.map((method) => [methodName(method), (row) => money(row.received[method] ?? null)]);
  const hasTaxInside = total.revenue !== total.net_revenue;
  /** @type {Column[]} */
  const keptBack = [];
  if (total.blocked > 0) keptBack.push([say("blocked"), (row) => row.blocked]);
  if (total.allotted > 0) keptBack.push([say("allotted"), (row) => row.allotted]);
  return [
    figures([
      [say("occupancy"), percent(total), say("room_nights_sold", { n: total.sold })],
      [say("average_rate"), money(total.adr), say("revpar_of", { amount: money(total.revpar) })],
      [say("room_revenue"), money(total.revenue), hasTaxInside ? say("with_tax_inside") : say("after_discounts")],
      [say("pick_up"), numberText(total.pick_up), say("pick_up_unit")],
    ]),
    figures([
      [
        say("guest_nights"),
        numberText(total.guest_nights),
        say("arrival_count", { n: total.guest_arrivals }),
      ],
      [say("cancelled"), numberText(total.cancelled), say("cancelled_unit")],
      [say("net_revenue"), money(total.net_revenue), say("without_the_taxes_inside_it")],
      [say("penalties"), money(total.penalties), say("with_nights_given_up")],
    ]),
    h(
      "p",
      { class: "muted" },
      hasTaxInside ? say("tax_is_inside") : say("no_tax_is_inside"),
      " ",
      say("foreign_totals"),
    ),
    lastYear && lastYearCard(hotel, { by, rows, total }, lastYear, (key) => keyText(hotel, by, key)),
    chart(say("occupancy"), (row) => row.occupancy, percent, percentText),
    h(
      "div",
      { class: "columns" },
      chart(say("average_rate_in", { currency: hotel.currency }), (row) => row.adr, (row) => money(row.adr)),
      chart(
        say("pick_up_in_room_nights"),
        (row) => row.pick_up,
        (row) => say("room_nights", { n: row.pick_up }),
      ),
    ),
    figuresCard(say("rooms_and_revenue"), [
      [say("capacity"), (row) => row.capacity],
      [say("sold"), (row) => row.sold],
      ...keptBack,
      [say("occupancy"), percent],
      [say("revenue"), (row) => money(row.revenue)],
      [say("net_revenue"), (row) => money(row.net_revenue)],
      [say("average_rate"), (row) => money(row.adr)],
      [say("revpar"), (row) => money(row.revpar)],
      [say("pick_up"), (row) => row.pick_up],
    ]),
    figuresCard(say("guests_and_cancellations"), [
      [say("guest_nights"), (row) => row.guest_nights],
      [say("guests_arriving"), (row) => row.guest_arrivals],
      [say("cancelled_room_nights"), (row) => row.cancelled],
      [say("penalties"), (row) => money(row.penalties)],
    ]),
    charges.length > 0 && figuresCard(say("taxes_fees_and_extras"), charges),
    received.length > 0 && figuresCard(say("money_received"), received),
  ];
}

/**
 * @param {Hotel} hotel
 * @param {string} by
 * @param {string | null} key
 */
function keyText(hotel, by, key) {
  if (!key) return by === "country" ? say("not_given") : say("none");
  if (by === "country") return countryName(key);
  if (by === "day") return shortText(key);
  if (by === "month") return monthText(`${key}-01`);
  if (by === "room") return hotel.roomName(key);
  return by === "plan" ? hotel.planName(key) : key;
}
