// @ts-check
// Sets a report beside the same nights of last year, as they stood at the same time of that year.

import { addDays, addMonths, dayOfMonth, monthNumber, monthStart } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { dayText, rangeText } from "../core/dates.js";
import { LOCALE, numberText } from "../core/language.js";
import { get } from "../core/server.js";
import { card, table } from "../ui/controls.js";
import { say } from "../words/reports.js";
/** @import { Figures, Report } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** Days are compared with the same weekday. */
const WHOLE_WEEKS_IN_YEAR = 364;
const SIGNED = new Intl.NumberFormat(LOCALE, { signDisplay: "exceptZero" });

/**
 * @param {Hotel} hotel
 * @param {{ from: string, to: string, by: string, room: string }} query This year's.
 * @returns {Promise<Report>}
 */
export function loadLastYear(hotel, query) {
  const [from, to, asOf] = [query.from, query.to, hotel.today].map((day) => yearBefore(day, query.by));
  const isWholeMonth = query.by !== "day" && dayOfMonth(addDays(query.to, 1)) === 1;
  const end = isWholeMonth ? addDays(monthStart(monthNumber(to) + 1), -1) : to;
  return get(`${hotel.path}/report`, { ...query, from, to: end, as_of: asOf });
}

/**
 * @param {Hotel} hotel
 * @param {{ by: string, rows: (Figures & { key: string | null })[], total: Figures }} report
 * @param {Report} earlier
 * @param {(key: string | null) => string} keyText
 */
export function lastYearCard(hotel, { by, rows, total }, earlier, keyText) {
  const money = (/** @type {string | null | undefined} */ amount) => amount ? hotel.money(amount) : "–";
  /** @type {(now: Figures | undefined, then: Figures | undefined) => string[]} */
  const cells = (now, then) => {
    const [sold, soldThen] = [now?.sold ?? 0, then?.sold ?? 0];
    const amounts = [now?.revenue, then?.revenue, now?.adr, then?.adr].map(money);
    return [numberText(sold), numberText(soldThen), SIGNED.format(sold - soldThen), ...amounts];
  };
  const thisYears = new Map(rows.map((row) => [row.key, row]));
  const lastYears = new Map(earlier.rows.map((row) => [keyAYearOn(row.key, by), row]));
  // A source or a country may have sent guests in only one of the years.
  const keys = new Set([...thisYears.keys(), ...lastYears.keys()]);
  const lines = [...keys].map((key) => [keyText(key), ...cells(thisYears.get(key), lastYears.get(key))]);
  const totals = [h("b", {}, say("total")), ...cells(total, earlier.total)];

  const title = say("this_time_last_year");
  const titles = [
    say.forCode("by", by),
    say("sold"),
    say("sold_then"),
    say("difference"),
    say("revenue"),
    say("revenue_then"),
    say("average_rate"),
    say("average_rate_then"),
  ];
  const dates = { nights: rangeText(earlier.from, earlier.to), day: dayText(earlier.as_of ?? hotel.today) };
  const about = h("p", { class: "muted" }, say("as_they_stood", dates));
  const figures = table(say.forCode("caption", by, { title }), titles, [totals, ...lines], [1, 2, 3, 4, 5, 6, 7]);
  return card(title, null, h("div", { class: "stack" }, about, figures));
}

/**
 * @param {string} day
 * @param {string} by
 */
function yearBefore(day, by) {
  return by === "day" ? addDays(day, -WHOLE_WEEKS_IN_YEAR) : addMonths(day, -12);
}

/**
 * @param {string | null} key Of a row of last year.
 * @param {string} by
 */
function keyAYearOn(key, by) {
  if (key && by === "day") return addDays(key, WHOLE_WEEKS_IN_YEAR);
  return key && by === "month" ? addMonths(`${key}-01`, 12).slice(0, key.length) : key;
}
