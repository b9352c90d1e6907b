// @ts-check
// What the console takes from the booking page's locale files.

import { guestWords } from "./chosen-language.js";
import { sentenceCase } from "./language.js";

export { knownLanguage, LANGUAGES } from "./chosen-language.js";

/**
 * @param {string} code
 * @returns {string} As guests read it.
 */
export function amenityName(code) {
  return Reflect.get(guestWords.amenities, code) ?? sentenceCase(code);
}
