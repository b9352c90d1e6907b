// @ts-check
// Countries and languages by name. The browser knows them, so no list is kept here.

const COUNTRIES = new Intl.DisplayNames(LOCALE, { type: "region", fallback: "none" });
const LANGUAGES = new Intl.DisplayNames(LOCALE, { type: "language", fallback: "none" });

import { say } from "../words/shared.js";
import { compareNames, LOCALE } from "./language.js";

/** Regions that browsers name, and that ISO 3166 does not count as countries. */
const NOT_COUNTRIES = "AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ".split(" ");

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];
const LETTER_PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** @param {string} code */
export function countryName(code) {
  return nameIn(COUNTRIES, code) ?? code;
}

/** @param {string} tag */
export function languageName(tag) {
  return nameIn(LANGUAGES, tag) ?? tag;
}

/** @param {string} [chosen] It is listed even if the browser has no name for it. */
export function countryOptions(chosen) {
  const codes = LETTER_PAIRS.map((pair) => pair.toUpperCase())
    .filter((code) => COUNTRIES.of(code) && !NOT_COUNTRIES.includes(code))
    .filter((code) => isCurrent(`und-${code}`));
  return byName(codes, chosen, countryName);
}

/** @param {string | null} [chosen] It is listed even if it has a region, as "de-CH" has. */
export function languageOptions(chosen) {
  const tags = LETTER_PAIRS.filter((tag) => LANGUAGES.of(tag) && isCurrent(tag));
  return byName(tags, chosen, languageName);
}

/**
 * @param {Intl.DisplayNames} names
 * @param {string} code
 */
function nameIn(names, code) {
  try {
    return names.of(code);
  } catch {
    // The server may accept a tag that the browser finds malformed.
    return undefined;
  }
}

/**
 * @param {string} tag A withdrawn code has the name of its successor, and would be listed twice.
 */
function isCurrent(tag) {
  return Intl.getCanonicalLocales(tag)[0] === tag;
}

/**
 * @param {string[]} codes
 * @param {string | null | undefined} chosen
 * @param {(code: string) => string} name
 * @returns {[value: string, label: string][]}
 */
function byName(codes, chosen, name) {
  const listed = [...new Set(chosen ? [...codes, chosen] : codes)];
  /** @type {[string, string][]} */
  const options = listed.map((code) => [code, name(code)]);
  options.sort(([, one], [, other]) => compareNames(one, other));
  return [["", say("not_given")], ...options];
}
