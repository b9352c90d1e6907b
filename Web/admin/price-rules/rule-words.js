// @ts-check
// Puts a price rule into a hotel's words.

import { isDay } from "../../common/days.js";
import { rangeText, weekdayOptions } from "../core/dates.js";
import { factsText, listText, LOCALE } from "../core/language.js";
import { isSameCode, nameOf } from "../core/text.js";
import { say } from "../words/price-rules.js";
/** @import { Named } from "../core/hotel.js" */
/** @import { Draft } from "../settings/inputs.js" */

const CHANGE = new Intl.NumberFormat(LOCALE, { style: "percent", signDisplay: "exceptZero", maximumFractionDigits: 4 });

/** @param {number | string | undefined} percent 10 gives "+10%". In a draft it may be anything. */
export function changeText(percent) {
  return Number.isFinite(Number(percent)) ? CHANGE.format(Number(percent) / 100) : "–";
}

/**
 * @param {Draft} settings
 * @param {string} code
 * @returns {Draft | undefined}
 */
export function ruleWithCode(settings, code) {
  return settings.yield?.rules?.find((/** @type {Draft} */ rule) => isSameCode(rule.code, code));
}

/**
 * "+10% · room type at least 70% full · Fri, Sat"
 * @param {Draft} rule
 * @param {Draft} settings
 */
export function ruleText(rule, settings) {
  return factsText([changeText(rule.percent), conditionsText(rule, settings)]);
}

/**
 * @param {Draft} rule
 * @param {Draft} settings
 */
function conditionsText(rule, settings) {
  /** @type {(list: "rooms" | "seasons") => string} */
  const names = (list) => {
    /** @type {(code: string) => Named} */
    const item = (code) => settings[list]?.find((/** @type {Named} */ each) => isSameCode(each.code, code)) ?? { code };
    return listText(rule[list]?.map((/** @type {string} */ code) => nameOf(item(code), settings.language)) ?? []);
  };
  const shares = ["min_occupancy", "below_occupancy", "min_forecast", "below_forecast"]
    .filter((key) => key in rule)
    .map((key) => say.forCode("if", `${rule.of ?? "room"}_${key}`, { percent: rule[key] }));
  const counts = ["min_advance_days", "max_advance_days", "max_gap_nights"]
    .filter((key) => key in rule)
    .map((key) => say.forCode("if", key, { n: rule[key] }));
  const dates = ["from", "to"]
    .filter((key) => isDay(rule[key] ?? ""))
    .map((key) => say.forCode("if", key, { day: rangeText(rule[key], rule[key]) }));
  const weekdays = weekdayOptions().filter(([code]) => rule.days?.includes(code)).map(([, name]) => name);
  const all = [...shares, ...counts, names("rooms"), names("seasons"), listText(weekdays), ...dates];
  return factsText(all) || say("every_night");
}
