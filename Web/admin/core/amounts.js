// @ts-check
// Reads amounts as people write them: 1200, 1,200.50, 1.200,50 or € 1 200,5.

import { say } from "../words/shared.js";
import { DECIMAL_MARK, LOCALE } from "./language.js";

/** @typedef {{ decimals: number, currency: string }} Money A currency, and how many decimals it has. */

/** Text that a cell or a field cannot take. Its message says what to write instead. */
export class BadValue extends Error {}

/** One mark before exactly three digits. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
/** Thousands set apart by one mark, and perhaps decimals after the other. */
const GROUPED = /^(?<whole>[1-9]\d{0,2}([.,])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](?<fraction>\d+))?$/;
const PLAIN = /^(?<whole>\d+)(?:[.,](?<fraction>\d*))?$/;

/**
 * @param {string} text
 * @param {Money} money
 * @returns {string} As the API takes it.
 */
export function parseAmount(text, { decimals, currency }) {
  return amountText(parseUnits(withoutCurrency(text, currency), decimals), decimals);
}

/**
 * @param {string} text
 * @param {number} decimals
 * @returns {bigint} In units of the last decimal.
 */
export function parseUnits(text, decimals) {
  const compact = text.replace(/[\s'’]/g, "");
  // Where three decimals are usual, the language's own decimal mark is taken at its word.
  const hasDecimalMark = decimals >= 3 && /^\d+([.,])\d+$/.exec(compact)?.[1] === DECIMAL_MARK;
  if (decimals > 0 && !hasDecimalMark && AMBIGUOUS.test(compact)) {
    throw new BadValue(say("ambiguous_amount", { text }));
  }
  const grouped = hasDecimalMark ? null : GROUPED.exec(compact);
  const parts = (grouped ?? PLAIN.exec(compact))?.groups;
  if (!parts) throw new BadValue(say("not_an_amount", { text }));

  const whole = parts.whole.replace(/\D/g, "");
  const fraction = (parts.fraction ?? "").replace(/0+$/, "");
  if (fraction.length > decimals) throw new BadValue(say("too_many_decimals", { text, decimals }));
  return BigInt(whole + fraction.padEnd(decimals, "0"));
}

/**
 * @param {bigint} units Of the last decimal, and not below zero.
 * @param {number} decimals
 */
export function amountText(units, decimals) {
  const digits = String(units).padStart(decimals + 1, "0");
  return decimals === 0 ? digits : `${digits.slice(0, -decimals)}.${digits.slice(-decimals)}`;
}

/**
 * Takes off the property's own currency code or sign. Any other stays, and is refused.
 * @param {string} text
 * @param {string} currency
 */
export function withoutCurrency(text, currency) {
  const signs = [currencySign(currency, LOCALE, "symbol"), currencySign(currency, "en", "narrowSymbol")];
  return signs.reduce((rest, sign) => rest.replace(sign, ""), text.replace(new RegExp(currency, "i"), "")).trim();
}

/** @type {(currency: string, locale: string, currencyDisplay: "symbol" | "narrowSymbol") => string} */
function currencySign(currency, locale, currencyDisplay) {
  const format = new Intl.NumberFormat(locale, { style: "currency", currency, currencyDisplay });
  return format.formatToParts(0).find((part) => part.type === "currency")?.value ?? currency;
}
