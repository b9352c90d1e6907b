// @ts-check
// A day is a count from 1970-01-01, so that arithmetic on it involves no time zone.

import { dayAt as isoOf, dayNumber as dayOf, isDay } from "../../common/days.js";

export { dayOf, isoOf };

const MILLISECONDS_IN_DAY = 86_400_000;

/** As the API names them, from Monday. */
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];
export const WEEKDAY_NAMES = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTH_NAMES = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** @param {string | null | undefined} text From an address or an input. Gives null unless it is a day. */
export function parseDay(text) {
  return text && isDay(text) ? dayOf(text) : null;
}

/** @param {number} day Gives 0 for Monday. */
export function weekdayOf(day) {
  return (dateOf(day).getUTCDay() + 6) % 7;
}

/** @param {number} day */
export function isWeekend(day) {
  return weekdayOf(day) >= 5;
}

/** @param {number} day */
export function dayOfMonth(day) {
  return dateOf(day).getUTCDate();
}

/**
 * The first day of a day's month, or of one so many months later.
 * @param {number} day
 */
export function monthStart(day, monthsLater = 0) {
  const date = dateOf(day);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthsLater, 1) / MILLISECONDS_IN_DAY;
}

/** @param {number} day "Mar 2027" */
export function monthText(day) {
  const date = dateOf(day);
  return `${MONTH_NAMES[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}

/** @param {number} day "5 Mar" */
export function shortText(day) {
  return `${dayOfMonth(day)} ${MONTH_NAMES[dateOf(day).getUTCMonth()]}`;
}

/** @param {number} day "Fri 5 Mar 2027" */
export function dayText(day) {
  return `${WEEKDAY_NAMES[weekdayOf(day)]} ${dayOfMonth(day)} ${monthText(day)}`;
}

/**
 * "5 – 7 Mar 2027", which leaves out what both ends share.
 * @param {string} from
 * @param {string} to
 */
export function rangeText(from, to) {
  const first = dayOf(from);
  const last = dayOf(to);
  const end = `${dayOfMonth(last)} ${monthText(last)}`;
  if (first === last) return end;
  if (monthStart(first) === monthStart(last)) return `${dayOfMonth(first)} – ${end}`;
  if (from.slice(0, 4) === to.slice(0, 4)) return `${shortText(first)} – ${end}`;
  return `${dayOfMonth(first)} ${monthText(first)} – ${end}`;
}

/** @param {string} message From the server, which writes days as YYYY-MM-DD. */
export function withReadableDays(message) {
  return message.replace(/\b\d{4}-\d\d-\d\d\b/g, (text) => isDay(text) ? rangeText(text, text) : text);
}

/**
 * An instant, on the property's clock.
 * @param {string} instant
 * @param {string} timeZone
 */
export function instantText(instant, timeZone) {
  const date = new Date(instant);
  try {
    return date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short", timeZone });
  } catch {
    // A zone can be newer than the browser.
    return date.toUTCString();
  }
}

/**
 * Every day from one to another, with both.
 * @param {number} first
 * @param {number} last
 */
export function daysFrom(first, last) {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** @param {number} day */
function dateOf(day) {
  return new Date(day * MILLISECONDS_IN_DAY);
}
