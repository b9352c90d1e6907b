// @ts-check
// The page's language: the one in the address, or else the first of the browser's that has a locale file.
/** @import { Phrase } from "../common/phrases.js" */
import * as english from "../locales/en.js";
import { fillIn } from "../common/phrases.js";
import { knownLanguage, loadLocale } from "../locales/languages.js";

/** @typedef {keyof typeof english.picker | keyof typeof english.booking} PhraseKey */

const LANGUAGE_TAG = /^[a-z]{2,3}(-[a-z]{4})?(-([a-z]{2}|\d{3}))?$/i;

const browserTags = navigator.languages.filter((tag) => LANGUAGE_TAG.test(tag));
const addressTag = new URLSearchParams(location.search).get("lang")?.trim().replace("_", "-") ?? "";

/** The `lang` of the address, or "" if it has none that can be read. */
export const REQUESTED_TAG = LANGUAGE_TAG.test(addressTag) ? addressTag : "";

const wantedLanguage = [REQUESTED_TAG, ...browserTags].map(knownLanguage).find(Boolean) ?? "en";
const file = await loadLocale(wantedLanguage, new URL("../locales/", import.meta.url));

/** The language of the page's own words. */
export const LANGUAGE = file ? wantedLanguage : "en";

/** The same with the guest's region, if one is known, so that dates and money look as they do at home. */
export const LOCALE = [REQUESTED_TAG, ...browserTags].find((tag) => tag.toLowerCase().startsWith(`${LANGUAGE}-`)) ??
  (LANGUAGE === "en" ? "en-GB" : LANGUAGE);

/** The language to ask the API for. A hotel may have its own texts in one that this page does not speak. */
export const API_LANGUAGE = REQUESTED_TAG || LOCALE;

const words = file ?? english;
const roomPhrases = { ...words.picker, ...words.booking };
const letPhrases = { ...roomPhrases, ...words.lets };
/** @type {Record<PhraseKey, Phrase>} */
let phrases = roomPhrases;
const plurals = new Intl.PluralRules(LOCALE);

/**
 * @param {PhraseKey} key
 * @param {Record<string, string | number>} [values] `n` also chooses between singular and plural.
 */
export function say(key, values = {}) {
  return fillIn(phrases[key], plurals.select(Number(values.n ?? 0)), (name) => values[name]?.toString());
}

/**
 * For keys that are made from the API's codes, which later servers may add to.
 * @param {string} key
 * @returns {key is PhraseKey}
 */
export const hasPhrase = (key) => Object.hasOwn(phrases, key);

/**
 * Chooses between the words for rooms, and those for houses and flats.
 * @param {boolean} areLets
 */
export function speakOfLets(areLets) {
  const wanted = areLets ? letPhrases : roomPhrases;
  if (phrases === wanted) return;
  phrases = wanted;
  translatePage();
}

/** @type {Map<string, string>} */
const amenities = new Map(Object.entries(words.amenities));

/** @param {string} code */
export const amenityName = (code) => amenities.get(code);

/**
 * "Parking, cot and breakfast"
 * @param {string[]} items
 */
export const listOf = (items) => new Intl.ListFormat(LOCALE).format(items);

/** Gives the words of page.html, which names each by a `data-text` or a `data-label`. */
export function translatePage() {
  document.documentElement.lang = LOCALE;
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = say(/** @type {PhraseKey} */ (node.getAttribute("data-text")));
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = say(/** @type {PhraseKey} */ (node.getAttribute("data-label")));
  }
}
