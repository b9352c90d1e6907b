// @ts-check
// Each language has one file in this folder, with the picker's strings and the booking page's. `en.js` is the model.

/** @typedef {typeof import("./en.js")} LocaleFile */

/** @type {Record<string, string>} Each language's name for itself. */
export const LANGUAGES = {
  de: "Deutsch",
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  nl: "Nederlands",
  pt: "Português",
};

/**
 * The language of a tag, if it has a file: "de" for "de-CH".
 * @param {string} tag
 */
export function knownLanguage(tag) {
  const language = tag.split("-")[0].toLowerCase();
  return Object.hasOwn(LANGUAGES, language) ? language : undefined;
}

/**
 * Resolves to undefined if the file cannot be had, and the caller carries on in English.
 * @param {string} language
 * @param {string | URL} folder This folder's address.
 * @returns {Promise<LocaleFile | undefined>}
 */
export function loadLocale(language, folder) {
  return import(new URL(`${language}.js`, folder).href).catch(() => undefined);
}
