// @ts-check
// A day is its "YYYY-MM-DD" text, which sorts as days do. All arithmetic is in UTC, so no zone can shift one.

const DAY_MS = 86_400_000;
/** 1970-01-01 was a Thursday. */
const WEEKDAY_OF_DAY_ZERO = 3;

/** @param {string} day */
export const dayNumber = (day) => Date.parse(day) / DAY_MS;

/** @param {number} number Days since 1970-01-01. */
export const dayAt = (number) => new Date(number * DAY_MS).toISOString().slice(0, 10);

/** @type {(day: string, count: number) => string} */
export const addDays = (day, count) => dayAt(dayNumber(day) + count);

/** @type {(from: string, to: string) => number} */
export const daysBetween = (from, to) => dayNumber(to) - dayNumber(from);

/**
 * A day that does not exist, such as 30 February, is either not parsed or comes back as another.
 * @param {string} text
 */
export const isDay = (text) => /^2\d{3}-\d\d-\d\d$/.test(text) && dayNumber(text) > 0 && addDays(text, 0) === text;

/** @param {string} day */
export const monthOf = (day) => day.slice(0, 7);

/** @param {string} day */
export const monthNumber = (day) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

/** @param {number} number Months since the year 0. */
export const monthStart = (number) => dayAt(Date.UTC(Math.floor(number / 12), number % 12) / DAY_MS);

/** @type {(day: string, first: string, last: string) => string} */
export const clampDay = (day, first, last) => {
  if (day < first) return first;
  return day > last ? last : day;
};

/**
 * The same day of another month, or that month's last day.
 * @type {(day: string, count: number) => string}
 */
export const addMonths = (day, count) => {
  const month = monthNumber(day) + count;
  const first = monthStart(month);
  const last = addDays(monthStart(month + 1), -1);
  const dayOfMonth = Number(day.slice(8));
  return clampDay(addDays(first, dayOfMonth - 1), first, last);
};

/**
 * The first day of the row that holds `day`. Weekdays count from 0 for Monday.
 * @type {(day: string, weekStart: number) => string}
 */
export const rowStart = (day, weekStart) => {
  const weekday = (dayNumber(day) + WEEKDAY_OF_DAY_ZERO) % 7;
  const column = (weekday - weekStart + 7) % 7;
  return addDays(day, -column);
};
