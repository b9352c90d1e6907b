// @ts-check
// What the console takes from the booking page's locale files.

import { sentenceCase } from "./language.js";

/** The server has them here, and not beside /admin as the repository does. */
const FOLDER = "/assets/locales";

/** @type {[typeof import("../../locales/languages.js"), typeof import("../../locales/en.js")]} */
const [languages, { amenities }] = await Promise.all([import(`${FOLDER}/languages.js`), import(`${FOLDER}/en.js`)]);

export const { knownLanguage, LANGUAGES } = languages;

/**
 * @param {string} code
 * @returns {string} As guests read it.
 */
export function amenityName(code) {
  return Reflect.get(amenities, code) ?? sentenceCase(code);
}
