// @ts-check
// Days and times in the console's language.

import { addDays, weekdayOf } from "../../common/days.js";
import { LOCALE } from "./language.js";

/** As the API names them, from Monday. */
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
const A_MONDAY = "2024-01-01";

/** @param {Intl.DateTimeFormatOptions} parts */
const formatOf = (parts) => new Intl.DateTimeFormat(LOCALE, { ...parts, timeZone: "UTC" });

const WEEKDAY = formatOf({ weekday: "short" });
const MONTH = formatOf({ month: "short", year: "numeric" });
const DAY_AND_MONTH = formatOf({ day: "numeric", month: "short" });
const DATE = formatOf({ day: "numeric", month: "short", year: "numeric" });
const FULL_DATE = formatOf({ weekday: "short", day: "numeric", month: "short", year: "numeric" });

/** @param {string} day */
export const isWeekend = (day) => weekdayOf(day) >= 5;

/** @param {string} day "Fri" */
export const weekdayText = (day) => WEEKDAY.format(new Date(day));

/** @param {string} day "Mar 2027" */
export const monthText = (day) => MONTH.format(new Date(day));

/** @param {string} day "5 Mar" */
export const shortText = (day) => DAY_AND_MONTH.format(new Date(day));

/** @param {string} day "Fri, 5 Mar 2027" */
export const dayText = (day) => FULL_DATE.format(new Date(day));

/**
 * "5 – 7 Mar 2027", which leaves out what both ends share.
 * @param {string} from
 * @param {string} to
 */
export function rangeText(from, to) {
  return DATE.formatRange(new Date(from), new Date(to));
}

/** @returns {[code: string, name: string][]} */
export function weekdayOptions() {
  return WEEKDAYS.map((code, index) => [code, weekdayText(addDays(A_MONDAY, index))]);
}

/**
 * An instant, on the property's clock.
 * @param {string} instant
 * @param {string} timeZone
 */
export function instantText(instant, timeZone) {
  const date = new Date(instant);
  try {
    return date.toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short", timeZone });
  } catch {
    // A zone can be newer than the browser.
    return date.toUTCString();
  }
}
