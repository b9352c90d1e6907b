// @ts-check
// English is in the script. Any other language is fetched when an element first needs it, once for the whole page.
/** @import { Strings } from "./wording.js" */
import { knownLanguage, loadLocale } from "../locales/languages.js";
import { scriptServer } from "./settings.js";

/** @type {Map<string, Promise<unknown>>} */
const requests = new Map();
/** @type {Map<string, Strings>} */
const translations = new Map();

/**
 * The locale's strings if they are here. If they are still to come, `arrived` is called when they have.
 * @param {string} locale
 * @param {() => void} arrived
 * @returns {Strings | undefined}
 */
export function translationFor(locale, arrived) {
  const language = knownLanguage(locale);
  if (!language || language === "en") return undefined;
  if (translations.has(language)) return translations.get(language);
  if (!requests.has(language)) requests.set(language, load(language));
  requests.get(language)?.then(arrived);
  return undefined;
}

/** @param {string} language */
async function load(language) {
  const file = await loadLocale(language, `${scriptServer()}assets/locales/`);
  translations.set(language, file?.picker ?? {});
}
