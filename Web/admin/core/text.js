// @ts-check
// Wording that every page shares.

import { decimalPlaces } from "../../common/money.js";
import { say } from "../words/shared.js";
import { LANGUAGE, LOCALE } from "./chosen-language.js";
/** @import { Named, Translated } from "./hotel.js" */

/**
 * An amount with its currency's sign, and exactly the decimals that the API gave it.
 * @param {string} amount
 * @param {string} currency
 */
export function moneyText(amount, currency) {
  const decimals = decimalPlaces(amount);
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  const format = new Intl.NumberFormat(LOCALE, { style: "currency", currency, ...digits });
  return format.format(/** @type {`${number}`} */ (amount));
}

/**
 * A text of the property file, in the property's own language.
 * @param {Translated | undefined} text
 */
function textIn(text, language = "en") {
  return typeof text === "object" ? text[language] ?? Object.values(text)[0] ?? "" : text ?? "";
}

/**
 * In the console's language if it has been translated, and otherwise in the property's.
 * @param {Named} item
 * @param {string} [language] The property's.
 */
export function nameOf({ name, code }, language) {
  const translations = name && typeof name === "object" ? name : {};
  const tag = [LOCALE, LANGUAGE, ...Object.keys(translations)].find((tag) => {
    return translations[tag] && tag.split("-")[0] === LANGUAGE;
  });
  return textIn(name, tag ?? language) || code;
}

/**
 * Letter case does not tell codes apart, and some answers give them in lower case.
 * @param {string | null | undefined} one
 * @param {string | null | undefined} other
 */
export function isSameCode(one, other) {
  return (one ?? "").toLowerCase() === (other ?? "").toLowerCase();
}

/**
 * Text as one cell of a CSV file or of the clipboard.
 * @param {string} text
 */
export function spreadsheetCell(text) {
  // The apostrophe keeps a spreadsheet from running the text as a formula.
  const inert = /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** @param {string} field The API's name for a dated value, such as `price_2`. */
export function fieldName(field) {
  const guests = /^price_(\d+)$/.exec(field)?.[1];
  return guests ? say("price_for", { n: Number(guests) }) : say.forCode("field", field);
}
