// @ts-check
// Money and days, as the guest writes them at home.
import { decimalPlaces } from "../common/money.js";
import { LOCALE } from "./language.js";

/** @type {Intl.DateTimeFormatOptions} */
export const SHORT_DAY = { weekday: "short", day: "numeric", month: "short" };

/** @type {(amount: string, currency: string) => string} */
export function moneyText(amount, currency) {
  const minimumFractionDigits = decimalPlaces(amount);
  return Number(amount).toLocaleString(LOCALE, { style: "currency", currency, minimumFractionDigits });
}

/** @type {(day: string, year?: "numeric") => string} */
export const dayText = (day, year) => new Date(day).toLocaleDateString(LOCALE, { ...SHORT_DAY, year, timeZone: "UTC" });

/** @param {{ check_in: string, check_out: string }} stay */
export const stayText = ({ check_in, check_out }) => `${dayText(check_in)} – ${dayText(check_out)}`;

/** @param {string} month As "2027-07". */
export function monthText(month) {
  return new Date(`${month}-01`).toLocaleDateString(LOCALE, { month: "long", year: "numeric", timeZone: "UTC" });
}
