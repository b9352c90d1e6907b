// @ts-check
// The ranges of dates that reports are most often asked for.

import { addDays, monthNumber, monthStart } from "../../common/days.js";

/**
 * Each one's first and last day, by its code.
 * @param {string} today
 * @returns {Record<string, [from: string, to: string]>}
 */
export function usualPeriods(today) {
  const month = monthNumber(today);
  const january = month - month % 12;
  return {
    next_60_days: [today, addDays(today, 59)],
    this_month: wholeMonths(month, 1),
    last_month: wholeMonths(month - 1, 1),
    next_12_months: wholeMonths(month, 12),
    this_year: wholeMonths(january, 12),
    last_year: wholeMonths(january - 12, 12),
  };
}

/** @type {(first: number, count: number) => [string, string]} */
const wholeMonths = (first, count) => [monthStart(first), addDays(monthStart(first + count), -1)];
