// @ts-check
// Which language the console is in, and its translations. They are loaded before any other script runs, so that a
// module may put things into words as it starts.

/** @import { Phrase } from "../../common/phrases.js" */

/** The server has the booking page's locale files here, and not beside /admin as the repository does. */
const GUEST_LOCALES = "/assets/locales";
const CHOICE_ITEM = "vacancy.language";
/** Where the browser names no region. The words are written for these. @type {Record<string, string>} */
const USUAL_LOCALES = { en: "en-GB", pt: "pt-PT" };

/** @type {typeof import("../../locales/languages.js")} */
const languages = await import(`${GUEST_LOCALES}/languages.js`);
export const { knownLanguage, LANGUAGES } = languages;

/** Such as "de": the one that was chosen in this browser, or else the first of the browser's own that there is. */
export const LANGUAGE = [storedChoice(), ...navigator.languages].map(knownLanguage).find(Boolean) ?? "en";

/** Such as "de-CH", for dates and numbers. */
export const LOCALE = navigator.languages.map(regionalLocale).find(Boolean) ?? USUAL_LOCALES[LANGUAGE] ?? LANGUAGE;

/** @type {[Record<string, Record<string, Phrase>>, typeof import("../../locales/en.js")]} */
const [translations, guestLocale] = await Promise.all([loadTranslations(), import(`${GUEST_LOCALES}/${LANGUAGE}.js`)]);

/** The booking page's words, in the same language. */
export const guestWords = guestLocale;

document.documentElement.lang = LANGUAGE;

/** @param {string} catalogue */
export const translationOf = (catalogue) => translations[catalogue] ?? {};

/**
 * Keeps the choice in this browser, and loads the page again if it is in another language.
 * @param {string} tag One that the console does not have is passed over.
 * @returns {boolean} Whether the page is being loaded again.
 */
export function switchLanguage(tag) {
  const language = knownLanguage(tag);
  if (!language) return false;
  try {
    localStorage.setItem(CHOICE_ITEM, language);
  } catch {
    // With storage turned off, the page would come back as it is.
    return false;
  }
  if (language !== LANGUAGE) location.reload();
  return language !== LANGUAGE;
}

function storedChoice() {
  try {
    return localStorage.getItem(CHOICE_ITEM) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} tag Given back, with nothing but its region, if it has one and is of the console's language. */
function regionalLocale(tag) {
  const region = /^[a-z]+-([a-z]{2}|\d{3})\b/i.exec(tag)?.[1];
  return region && knownLanguage(tag) === LANGUAGE ? `${LANGUAGE}-${region.toUpperCase()}` : undefined;
}

/** Staff can still work in English if the file cannot be had. */
async function loadTranslations() {
  if (LANGUAGE === "en") return {};
  try {
    const response = await fetch(`/admin/translations/${LANGUAGE}.json`);
    return response.ok ? await response.json() : {};
  } catch {
    return {};
  }
}
