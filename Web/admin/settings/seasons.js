// @ts-check
// The form of a season. Each range of its dates comes every year, as "12-20", or once, as "2027-12-20".

import { isDay } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { rangeText, shortText } from "../core/dates.js";
import { listText, LOCALE } from "../core/language.js";
import { field, select } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { twoDigits } from "./choices.js";
import { list } from "./groups.js";
import { day, pathTo } from "./inputs.js";
import { CODE, NAME } from "./section.js";
/** @import { Draft, Input, Options } from "./inputs.js" */

/** It has every day that can come every year. */
const LEAP_YEAR = 2024;
const MONTH_NAME = new Intl.DateTimeFormat(LOCALE, { month: "long", timeZone: "UTC" });
/** @type {Options} */
const MONTHS = Array.from({ length: 12 }, (_, index) => {
  return [twoDigits(index + 1), MONTH_NAME.format(Date.UTC(LEAP_YEAR, index))];
});
const A_SUMMER = { from: "07-01", to: "08-31" };

/** @param {Draft} range */
const isYearly = (range) => /^\d\d-\d\d$/.test(range.from);

/** @type {import("./section.js").Section} */
export const SEASONS = {
  key: "seasons",
  title: say("seasons"),
  codeStem: "SEASON",
  about: say("about_seasons"),
  blank: { name: say("new_season"), dates: [A_SUMMER] },
  summary: (season) => listText((season.dates ?? []).map(datesText)),
  inputs: [
    NAME,
    list(
      "dates",
      { title: say("dates"), add: say("add_a_range"), remove: (n) => say("remove_range", { n }) },
      A_SUMMER,
      [end("from", say("first_night")), end("to", say("last_night")), repeating],
    ),
    CODE,
  ],
};

/** @param {Draft} range */
function datesText(range) {
  const { from, to } = range;
  if (!isYearly(range)) return isDay(String(from)) && isDay(String(to)) && rangeText(from, to);
  return say("date_range", { from: shortText(`${LEAP_YEAR}-${from}`), to: shortText(`${LEAP_YEAR}-${to}`) });
}

/** @type {Input} */
function repeating(range, form, path) {
  /** @type {Options} */
  const options = [["yearly", say("every_year")], ["once", say("only_once")]];
  const chooser = select(options, isYearly(range) ? "yearly" : "once", { "data-path": `${path} repeats` });
  chooser.addEventListener("change", () => {
    Object.assign(range, isYearly(range) ? nextTime(range, form.hotel.today) : everyYear(range));
    form.redraw();
  });
  return field(say("comes"), chooser);
}

/** @param {Draft} range One that comes once, and may lack an end. */
function everyYear(range) {
  const withoutYear = (/** @type {"from" | "to"} */ key) => {
    return isDay(String(range[key])) ? range[key].slice("2027-".length) : A_SUMMER[key];
  };
  return { from: withoutYear("from"), to: withoutYear("to") };
}

/**
 * The first time that a yearly range comes and has not ended.
 * @param {Draft} range
 * @param {string} today
 */
function nextTime({ from, to }, today) {
  const thisYear = new Date(today).getUTCFullYear();
  const lastYear = `${thisYear}-${to}` < today ? thisYear + 1 : thisYear;
  const firstYear = from > to ? lastYear - 1 : lastYear;
  /** @type {(year: number, dayOfYear: string) => string} */
  const inYear = (year, dayOfYear) => isDay(`${year}-${dayOfYear}`) ? `${year}-${dayOfYear}` : `${year}-02-28`;
  return { from: inYear(firstYear, from), to: inYear(lastYear, to) };
}

/**
 * The browser's picker always has a year, so a day that comes every year is chosen from two lists.
 * @param {string} key
 * @param {string} label
 * @returns {Input}
 */
function end(key, label) {
  return (range, form, path) => {
    if (!isYearly(range)) return day(key, label)(range, form, path);
    const place = pathTo(path, key);
    const [month, dayOfMonth] = range[key].split("-");
    const days = select(daysOf(month), dayOfMonth, {
      "aria-label": say("day_of", { date: label }),
      "data-path": place,
    });
    const months = select(MONTHS, month, {
      "aria-label": say("month_of", { date: label }),
      "data-path": `${place} month`,
    });
    function oninput() {
      const options = daysOf(months.value);
      const [chosen] = options[days.selectedIndex] ?? options[options.length - 1];
      if (options.length !== days.length) days.replaceChildren(...select(options).options);
      days.value = chosen;
      range[key] = `${months.value}-${chosen}`;
    }
    return h("fieldset", { class: "day-of-year", oninput }, h("legend", {}, label), h("div", {}, days, months));
  };
}

/** @type {(month: string) => Options} */
function daysOf(month) {
  const length = new Date(Date.UTC(LEAP_YEAR, Number(month), 0)).getUTCDate();
  return Array.from({ length }, (_, index) => [twoDigits(index + 1), String(index + 1)]);
}
