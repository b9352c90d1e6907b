// @ts-check
// Finds the spells in which guests arrive only on certain weekdays, as in a season that is let from Saturday to
// Saturday. The month view has no rules in it, so this goes by the days on which a stay can start.
/** @import { Store } from "./store.js" */
import { addDays, daysFrom, weekdayOf } from "../common/days.js";

/** @typedef {{ first: string, last: string, examples: string[] }} Spell It has an example of each arrival weekday. */

/** With more than this in a week, it is the other days that are the exception. */
const MOST_WEEKDAYS = 3;
/** How far to look beyond the pages, for a spell of which they show only an end. */
const MARGIN_DAYS = 14;

/**
 * The spells that reach into some days, cut to those days.
 * @param {Store} store
 * @param {{ first: string, last: string }} shown
 * @returns {Spell[]}
 */
export function arrivalSpells(store, { first, last }) {
  const days = daysFrom(addDays(first, -MARGIN_DAYS), addDays(last, MARGIN_DAYS));
  /** @param {string} day */
  const isArrival = (day) => Boolean(store.day(day)?.nights.length);
  /** @param {string} day */
  const isPassedOver = (day) => store.day(day)?.status === "open" && !isArrival(day);

  return betweenFreeRuns(days, isArrival).flatMap((stretch) => {
    const arrivals = stretch.filter(isArrival);
    const examples = new Map(arrivals.map((day) => [weekdayOf(day), day]));
    const isWeekly = examples.size <= MOST_WEEKDAYS && arrivals.length >= 2 * examples.size;
    // Days that are sold out or closed tell nothing about when guests may arrive.
    const isByRule = stretch.filter(isPassedOver).length > arrivals.length;
    const onShow = stretch.filter((day) => day >= first && day <= last);
    if (!arrivals.length || !isWeekly || !isByRule || !onShow.some(isPassedOver)) return [];
    const inWeekOrder = [...examples.values()].sort((one, other) => weekdayOf(one) - weekdayOf(other));
    return [{ first: onShow[0], last: onShow[onShow.length - 1], examples: inWeekOrder }];
  });
}

/**
 * The stretches that are left once every long run of arrival days is taken out.
 * @param {string[]} days
 * @param {(day: string) => boolean} isArrival
 */
function betweenFreeRuns(days, isArrival) {
  /** @type {string[][]} */
  const stretches = [[]];
  let run = 0;
  for (const day of days) {
    const stretch = stretches[stretches.length - 1];
    run = isArrival(day) ? run + 1 : 0;
    if (run <= MOST_WEEKDAYS) {
      stretch.push(day);
    } else if (stretch.length) {
      stretch.splice(-MOST_WEEKDAYS);
      stretches.push([]);
    }
  }
  return stretches;
}
