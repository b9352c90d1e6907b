// @ts-check
/** @import { Horizon } from "./store.js" */
/** @import { Settings } from "./settings.js" */
import { addDays, clampDay, daysBetween, monthNumber, monthOf, monthStart, rowStart } from "../common/days.js";

/** @typedef {{ first: string, last: string, cells: string[] }} Page A month or a week, and the days in its grid. */

/** The pages on show, within the days that can be booked. It never changes: paging gives a new one. */
export class Pager {
  /**
   * @param {Settings} settings
   * @param {Horizon} horizon
   * @param {number} pagesAcross How many pages fit side by side.
   * @param {string} day A day of the first page, as near as the horizon allows.
   */
  constructor(settings, horizon, pagesAcross, day) {
    this.settings = settings;
    this.horizon = horizon;
    const pageCount = this.#indexOf(horizon.last_day) + 1;
    const count = Math.max(1, Math.min(settings.weekly ? 1 : pagesAcross, pageCount));
    this.index = Math.max(0, Math.min(this.#indexOf(day), pageCount - count));
    this.hasPrevious = this.index > 0;
    this.hasNext = this.index + count < pageCount;
    this.pages = Array.from({ length: count }, (_, offset) => this.#page(this.index + offset));
    this.first = this.pages[0].first;
    this.last = this.pages[count - 1].last;
  }

  /**
   * The day on which the pages start once turned by `count`.
   * @param {number} count
   */
  turned(count) {
    return this.#start(this.index + count);
  }

  /**
   * The day on which the pages start once turned just far enough to show `day`.
   * @param {string} day
   */
  revealing(day) {
    if (day > this.last) return this.#start(this.#indexOf(day) - this.pages.length + 1);
    return day < this.first ? day : this.first;
  }

  /**
   * The nearest day that is on show and within the horizon.
   * @param {string} day
   */
  nearest(day) {
    const withinHorizon = clampDay(day, this.horizon.first_day, this.horizon.last_day);
    return clampDay(withinHorizon, this.first, this.last);
  }

  /** The pages' own days, without those that fill their first and last rows. */
  get days() {
    return this.pages.flatMap(({ cells, first, last }) => cells.filter((day) => day >= first && day <= last));
  }

  /**
   * The months on show and `margin` more on each side, within the horizon.
   * @param {number} margin
   */
  months(margin) {
    const from = Math.max(monthNumber(this.first) - margin, monthNumber(this.horizon.first_day));
    const to = Math.min(monthNumber(this.last) + margin, monthNumber(this.horizon.last_day));
    return Array.from({ length: to - from + 1 }, (_, offset) => monthOf(monthStart(from + offset)));
  }

  /** @param {string} day */
  #indexOf(day) {
    if (this.settings.weekly) return Math.floor(daysBetween(this.#start(0), day) / 7);
    return monthNumber(day) - monthNumber(this.horizon.first_day);
  }

  /** @param {number} index */
  #start(index) {
    const { weekly, weekStart } = this.settings;
    const origin = this.horizon.first_day;
    return weekly ? addDays(rowStart(origin, weekStart), index * 7) : monthStart(monthNumber(origin) + index);
  }

  /**
   * @param {number} index
   * @returns {Page}
   */
  #page(index) {
    const { weekly, weekStart, sixWeeks } = this.settings;
    const first = this.#start(index);
    const last = addDays(this.#start(index + 1), -1);
    const corner = rowStart(first, weekStart);
    const rows = sixWeeks && !weekly ? 6 : Math.floor(daysBetween(corner, last) / 7) + 1;
    return { first, last, cells: Array.from({ length: rows * 7 }, (_, cell) => addDays(corner, cell)) };
  }
}
