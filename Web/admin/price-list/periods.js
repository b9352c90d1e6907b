// @ts-check
// The columns of a price list: seasons and other periods, each whole or split by the days of the week.

import { addDays, daysFrom, weekdayOf } from "../../common/days.js";
import { rangeText, weekdayOptions } from "../core/dates.js";
import { listText } from "../core/language.js";
import { say } from "../words/price-list.js";
/** @import { Answer } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {{ from: string, to: string }} Run Both ends are nights of it. */
/**
 * @typedef {object} Period
 * @property {string} id
 * @property {string} name
 * @property {string} [season] Its code, if it is a season.
 * @property {boolean} isAdded Whether it was added to the table, and so lies over the seasons.
 * @property {Run[]} runs
 * @property {string[]} nights Without those of an added period that lies over it.
 */
/** @typedef {{ id: string, period: Period, weekdays: number[], nights: string[] }} Column Monday is weekday 0. */

export const WHOLE_WEEK = [0, 1, 2, 3, 4, 5, 6];

/**
 * The seasons, then the nights that are in none, then the added periods. A later one wins a night.
 * @param {Hotel} hotel
 * @param {Answer<"getPriceList">} list
 * @param {Run[]} added
 * @returns {Period[]}
 */
export function periodsOf(hotel, list, added) {
  const seasons = list.seasons.map(({ code, nights }) => {
    return { id: `season ${code}`, name: hotel.itemName("seasons", code), season: code, isAdded: false, runs: nights };
  });
  const inSeason = new Set(seasons.flatMap((season) => nightsOf(season.runs)));
  const rest = {
    id: "rest",
    name: seasons.length > 0 ? say("in_no_season") : say("all_nights"),
    isAdded: false,
    runs: runsOf(daysFrom(list.from, hotel.lastDay).filter((night) => !inSeason.has(night))),
  };
  const others = added.map((run) => {
    const nights = daysFrom(run.from, run.to).filter((night) => list.from <= night && night <= list.to);
    return { id: periodId(run), name: rangeText(run.from, run.to), isAdded: true, runs: runsOf(nights) };
  });
  return [...seasons, rest, ...others].filter((period) => period.runs.length > 0).map((period, index, all) => {
    const taken = new Set(all.slice(index + 1).flatMap((later) => later.isAdded ? nightsOf(later.runs) : []));
    return { ...period, nights: nightsOf(period.runs).filter((night) => !taken.has(night)) };
  });
}

/** @param {Run} run */
export const periodId = (run) => `${run.from} ${run.to}`;

/**
 * @param {Period} period
 * @param {number[]} weekdays
 * @returns {Column}
 */
export function columnOf(period, weekdays) {
  const nights = period.nights.filter((night) => weekdays.includes(weekdayOf(night)));
  return { id: `${period.id} ${weekdays.join("")}`, period, weekdays, nights };
}

/** @param {Column} column "Summer, Fri–Sun" */
export function columnName({ period, weekdays }) {
  return listText([period.name, weekdays.length < WHOLE_WEEK.length && weekdaysText(weekdays)]);
}

/** @param {number[]} weekdays In order. Gives "Mon–Thu", or "Fri, Sat". */
export function weekdaysText(weekdays) {
  const names = weekdayOptions().map(([, name]) => name);
  const first = weekdays.find((day) => !weekdays.includes((day + 6) % 7)) ?? 0;
  const isUnbroken = weekdays.every((_, step) => weekdays.includes((first + step) % 7));
  if (isUnbroken && weekdays.length > 2) return `${names[first]}–${names[(first + weekdays.length - 1) % 7]}`;
  return listText(weekdays.map((day) => names[day]));
}

/** @param {Run[]} runs */
export const nightsOf = (runs) => runs.flatMap((run) => daysFrom(run.from, run.to));

/** @param {string[]} nights In order. */
export function runsOf(nights) {
  /** @type {Run[]} */
  const runs = [];
  for (const night of nights) {
    const last = runs.at(-1);
    if (last && addDays(last.to, 1) === night) last.to = night;
    else runs.push({ from: night, to: night });
  }
  return runs;
}
