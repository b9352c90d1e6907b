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

/** @param {string | null | undefined} text From an address or an input. Gives null unless it is a day. */
export const parseDay = (text) => text && isDay(text) ? text : null;

/** @type {(one: string, other: string) => string} */
export const earlierDay = (one, other) => one < other ? one : other;

/** @type {(one: string, other: string) => string} */
export const laterDay = (one, other) => one > other ? one : other;

/** @param {string} day */
export const dayOfMonth = (day) => Number(day.slice(8));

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
  return clampDay(addDays(first, dayOfMonth(day) - 1), first, last);
};

/** @param {string} day Gives 0 for Monday. */
export const weekdayOf = (day) => (dayNumber(day) + WEEKDAY_OF_DAY_ZERO) % 7;

/**
 * The first day of the row that holds `day`. Weekdays count from 0 for Monday.
 * @type {(day: string, weekStart: number) => string}
 */
export const rowStart = (day, weekStart) => {
  const column = (weekdayOf(day) - weekStart + 7) % 7;
  return addDays(day, -column);
};

/**
 * Every day from one to another, with both.
 * @type {(first: string, last: string) => string[]}
 */
export const daysFrom = (first, last) => {
  const length = Math.max(0, daysBetween(first, last) + 1);
  return Array.from({ length }, (_, index) => addDays(first, index));
};
