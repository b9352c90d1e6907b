// @ts-check
// Words, numbers and lists in the console's language. The English words are in words/, in a catalogue for each page.

import { fillIn } from "../../common/phrases.js";
import { LOCALE, translationOf } from "./chosen-language.js";
/** @import { Phrase } from "../../common/phrases.js" */

export { LOCALE };

const PLURALS = new Intl.PluralRules(LOCALE);
const NUMBERS = new Intl.NumberFormat(LOCALE);

/**
 * @template Text
 * @typedef {Text extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never} NamesIn
 */
/**
 * The names of a phrase's arguments. One with plural forms always takes `n`.
 * @template Entry
 * @typedef {Entry extends string ? NamesIn<Entry> : "n" | NamesIn<Entry[keyof Entry]>} Names
 */
/**
 * @template Entry
 * @typedef {[Names<Entry>] extends [never] ? [] : [Record<Names<Entry>, string | number>]} Arguments
 */

/**
 * Gives the `say` function for these phrases. `deno check` refuses a key that they lack, and a missing argument.
 * @template {Record<string, Phrase>} const Phrases
 * @param {Phrases} english
 * @param {string} name Of its file, here and in each folder of translations/.
 */
export function catalogue(english, name) {
  const phrases = { ...english, ...translationOf(name) };

  /**
   * A number is written as the language writes it, and `n` chooses the plural form. Give an id as text.
   * @template {keyof Phrases} Key
   * @param {Key} key
   * @param {Arguments<Phrases[Key]>} values
   */
  function say(key, ...values) {
    return written(phrases[key], values[0]);
  }

  /**
   * The phrase `family_code`, for a code that the API gives. A code that has none is spelt out.
   * @param {string} family
   * @param {string} code
   * @param {Record<string, string | number>} [values]
   */
  say.forCode = (family, code, values, otherwise = sentenceCase(code)) => {
    const phrase = phrases[`${family}_${code.replaceAll("-", "_")}`];
    return phrase ? written(phrase, values) : otherwise;
  };
  say.english = english;
  return say;
}

/** @param {number} number */
export const numberText = (number) => NUMBERS.format(number);

/** A point or a comma. */
export const DECIMAL_MARK = NUMBERS.formatToParts(0.5).find((part) => part.type === "decimal")?.value ?? ".";

/** @param {string} decimal As the API writes it. "1200.50" gives "1200,50" in German, which is fit to be edited. */
export const decimalText = (decimal) => decimal.replace(".", DECIMAL_MARK);

/** @param {number} percent 12.5 gives "12.5%". */
export function percentText(percent, decimals = 0) {
  return (percent / 100).toLocaleString(LOCALE, { style: "percent", minimumFractionDigits: decimals });
}

/** @param {(string | number | false | null | undefined)[]} items "4, 9, 12". Empty ones are left out. */
export function listText(items) {
  // Intl.ListFormat would end it with "and" in most languages, and a cell could not read its own weekdays back.
  return items.filter((item) => item || item === 0).join(", ");
}

/** @param {(string | false | null | undefined)[]} facts Each stands alone: "Double · 2 adults". */
export const factsText = (facts) => facts.filter(Boolean).join(" · ");

/** For sorting names. */
export const compareNames = new Intl.Collator(LOCALE, { numeric: true }).compare;

/** @param {string} code "checked_in" gives "Checked in". */
export function sentenceCase(code) {
  const words = code.replaceAll("_", " ");
  return words.charAt(0).toLocaleUpperCase(LOCALE) + words.slice(1);
}

/**
 * @param {Phrase} phrase
 * @param {Record<string, string | number>} [values]
 */
function written(phrase, values = {}) {
  return fillIn(phrase, PLURALS.select(Number(values.n)), (name) => {
    const value = values[name];
    return typeof value === "number" ? numberText(value) : value;
  });
}
