// @ts-check
// What is loaded now, summed up for a column's nights.

import { daysFrom, weekdayOf } from "../../common/days.js";
import { WHOLE_WEEK } from "./periods.js";
/** @import { Answer, DatedValue } from "api" */
/** @import { Value } from "./cell-text.js" */
/** @import { Line } from "./lines.js" */
/** @import { Period } from "./periods.js" */

/** @typedef {{ value: Value, differing: string[] }} Summary What most nights have, and the nights that do not. */

/** A shorter period has too few of each weekday to tell a pattern from an exception. */
const NIGHTS_TO_SEE_A_PATTERN = 14;
const MOST_COLUMNS_OF_A_PERIOD = 3;

export class Loaded {
  /** @param {Answer<"getPriceList">} list */
  constructor(list) {
    this.places = new Map(daysFrom(list.from, list.to).map((night, index) => [night, index]));
    this.values = new Map(list.rooms.flatMap(({ room, lines }) => {
      return lines.map(({ field, values }) => [`${room} ${field}`, values]);
    }));
  }

  /** @param {Line} line */
  has(line) {
    return line.rooms.some((room) => this.values.has(`${room.code} ${line.field}`));
  }

  /**
   * @param {string} room
   * @param {string} field
   * @param {string} night
   * @returns {DatedValue}
   */
  value(room, field, night) {
    return this.values.get(`${room} ${field}`)?.[this.places.get(night) ?? -1] ?? null;
  }

  /**
   * @param {string} room
   * @param {string} field
   * @param {string[]} nights
   * @returns {Summary}
   */
  summary(room, field, nights) {
    const values = nights.map((night) => this.value(room, field, night));
    const usual = commonest(values);
    return { value: usual === null ? null : String(usual), differing: nights.filter((_, at) => values[at] !== usual) };
  }

  /**
   * The days of the week that are mostly open to arrival.
   * @param {string} room
   * @param {string[]} nights
   * @returns {Summary}
   */
  arrivals(room, nights) {
    const isClosed = (/** @type {string} */ night) => this.value(room, "closed_to_arrival", night) === true;
    const open = WHOLE_WEEK.filter((day) => !commonest(onWeekday(nights, day).map(isClosed)));
    return {
      value: open.length === WHOLE_WEEK.length ? null : open.join(""),
      differing: nights.filter((night) => isClosed(night) === open.includes(weekdayOf(night))),
    };
  }

  /**
   * The days of the week that go together in a period, such as Monday to Thursday and the rest.
   * @param {Period} period
   * @param {Line[]} lines
   */
  weekdayGroups({ nights }, lines) {
    if (nights.length < NIGHTS_TO_SEE_A_PATTERN) return [WHOLE_WEEK];
    const weeks = lines.flatMap((line) => line.rooms.map((room) => this.#usualWeek(room.code, line.field, nights)));
    const groups = Map.groupBy(WHOLE_WEEK, (day) => weeks.map((week) => week[day]).join());
    return groups.size <= MOST_COLUMNS_OF_A_PERIOD ? [...groups.values()] : [WHOLE_WEEK];
  }

  /**
   * Each weekday's usual value on the nights that have a price. It is empty unless every weekday has a clear one.
   * @param {string} room
   * @param {string} field
   * @param {string[]} nights
   */
  #usualWeek(room, field, nights) {
    const priced = nights.filter((night) => this.value(room, "price", night) !== null);
    const days = WHOLE_WEEK.map((day) => onWeekday(priced, day));
    const summaries = days.map((some) => this.summary(room, field, some));
    const isClear = summaries.every(({ differing }, day) => differing.length * 3 < days[day].length);
    return isClear ? summaries.map(({ value }) => value) : [];
  }
}

/**
 * @param {string[]} nights
 * @param {number} weekday
 */
const onWeekday = (nights, weekday) => nights.filter((night) => weekdayOf(night) === weekday);

/** @param {DatedValue[]} values */
function commonest(values) {
  const groups = [...Map.groupBy(values, (value) => value).values()];
  return groups.sort((one, other) => other.length - one.length)[0]?.[0] ?? null;
}
