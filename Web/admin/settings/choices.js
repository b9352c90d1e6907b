// @ts-check
// Lists to choose from, in place of values that would have to be typed in a program's form. Each also has the value
// that is chosen now, since a file may have set any.

import { factsText, LOCALE } from "../core/language.js";
import { languageOptions } from "../core/places.js";
import { say } from "../words/settings.js";
/** @import { Options } from "./inputs.js" */

const CURRENCIES = new Intl.DisplayNames(LOCALE, { type: "currency" });
const HOLD_MINUTES = [5, 10, 15, 20, 30, 45, 60, 120, 180, 360, 720, 1440];
/** A day's arrivals can be sold until six the next morning. */
const LAST_HOUR_OF_SALE = 30;

/** @type {(chosen: string) => Options} */
export const zoneOptions = (chosen) => {
  const zones = new Set([chosen, ...Intl.supportedValuesOf("timeZone")]);
  return [...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]);
};

/** @type {(chosen: string) => Options} */
export const currencyOptions = (chosen) => {
  const currencies = new Set([chosen, ...Intl.supportedValuesOf("currency")]);
  return [...currencies].sort().map((currency) => [currency, factsText([currency, CURRENCIES.of(currency)])]);
};

/** @type {(chosen?: string) => Options} */
export const textLanguageOptions = (chosen) => languageOptions(chosen).filter(([tag]) => tag);

/** @type {(chosenSeconds: number) => Options} */
export const holdOptions = (chosenSeconds) => {
  const lengths = new Set([chosenSeconds, ...HOLD_MINUTES.map((minutes) => minutes * 60)]);
  return [...lengths].sort((one, other) => one - other).map((seconds) => [String(seconds), lengthText(seconds)]);
};

/** @type {(chosen: string) => Options} */
export const endOfSaleOptions = (chosen) => {
  const hours = Array.from({ length: LAST_HOUR_OF_SALE + 1 }, (_, hour) => `${twoDigits(hour)}:00`);
  return [...new Set([chosen, ...hours])].sort().map((time) => [time, lateTimeText(time)]);
};

/** @param {string} currency The browser's count of decimals serves for reading prices, which the server then checks. */
export function moneyOf(currency) {
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  return { currency, decimals: format.resolvedOptions().maximumFractionDigits ?? 2 };
}

/** @param {number} number */
export function twoDigits(number) {
  return String(number).padStart(2, "0");
}

/** @param {number} seconds */
function lengthText(seconds) {
  const [unit, size] = seconds % 3600 === 0 ? ["hour", 3600] : ["minute", 60];
  const format = new Intl.NumberFormat(LOCALE, { style: "unit", unit, unitDisplay: "long", maximumFractionDigits: 2 });
  return format.format(seconds / size);
}

/** @param {string} time "26:00" is two the next morning. */
function lateTimeText(time) {
  const [hour, minutes] = time.split(":");
  if (time === "24:00") return say("midnight");
  const hourOfNextDay = Number(hour) - 24;
  return hourOfNextDay < 0 ? time : say("next_morning", { time: `${twoDigits(hourOfNextDay)}:${minutes}` });
}
