// @ts-check
// Texts that guests read, with a field for each language that the property translates into.

import { h } from "../../common/dom.js";
import { compareNames } from "../core/language.js";
import { LANGUAGES } from "../core/locales.js";
import { languageName } from "../core/places.js";
import { button, chips, field, select } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { textLanguageOptions } from "./choices.js";
import { assign, choice, pathTo, Unreadable } from "./inputs.js";
/** @import { Draft, Input, Options } from "./inputs.js" */

const LISTS_WITH_TEXTS = ["rooms", "plans", "seasons", "promotions", "charges"];
const TEXT_KEYS = ["name", "description", "imprint", "payment_instructions"];

/** Each draft's languages, which include those that have no text yet. @type {WeakMap<Draft, Set<string>>} */
const languagesOfDrafts = new WeakMap();

/** The texts whose own language has only a copy of another. An edit makes a new text. @type {WeakSet<Draft>} */
const withCopies = new WeakSet();

/** @param {Draft} settings */
export const ownLanguage = (settings) => settings.language ?? "en";

/**
 * What an item of a draft is called.
 * @param {Draft} item
 * @param {Draft} settings
 */
export function titleOf(item, settings) {
  const name = byLanguage(item.name, settings)[ownLanguage(settings)];
  return String(name ?? item.code ?? "") || say("unnamed");
}

export const wording = translated((value) => h("input", { value, autocomplete: "off" }));
export const prose = translated((value) => h("textarea", { rows: 3 }, value));

/** The language that the texts are written in. */
export const languageInput = choice("language", say("your_texts_are_in"), (settings) => {
  return textLanguageOptions(settings.language);
}, {
  byDefault: "en",
  onChosen(former, settings) {
    for (const [owner, key] of translatedTexts(settings)) provideOwnLanguage(owner[key], former, settings.language);
    // The former language stays as a translation only if some text is still in it.
    languagesOf(settings).delete(former);
    for (const language of languagesInUse(settings)) languagesOf(settings).add(language);
  },
});

/**
 * A translated text must have the property's own language. On the way down the list, many languages may be that for a
 * moment, so a copy goes again.
 * @type {(text: Draft, former: string, own: string) => void}
 */
function provideOwnLanguage(text, former, own) {
  const original = text[former];
  if (withCopies.delete(text)) delete text[former];
  if (own in text) return;
  text[own] = original;
  withCopies.add(text);
}

/** The languages that they are translated into. One that is unticked loses its texts. @type {Input} */
export function translationsInput(settings, form) {
  const languages = languagesOf(settings);
  const offered = new Set([...Object.keys(LANGUAGES), ...languages]);
  offered.delete(ownLanguage(settings));
  /** @type {Options} */
  const options = [...offered].map((tag) => [tag, languageName(tag)]);
  options.sort(([, one], [, other]) => compareNames(one, other));

  /** @param {string} tag */
  function toggle(tag) {
    if (languages.delete(tag)) {
      for (const [owner, key] of translatedTexts(settings)) write(owner, key, tag, "", settings);
    } else languages.add(tag);
    form.redraw();
  }

  const { element } = chips(say("translate_them_into"), options, (tag) => languages.has(tag));
  for (const box of element.querySelectorAll("input")) {
    box.dataset.path = `translations ${box.value}`;
    box.addEventListener("change", () => toggle(box.value));
  }
  element.classList.add("long");
  const rest = textLanguageOptions().filter(([tag]) => !offered.has(tag) && tag !== ownLanguage(settings));
  const another = select([["", ""], ...rest], "", { "data-path": "translations" });
  const add = button(say("add_the_language"), () => another.value && toggle(another.value), {
    "data-path": "translations add",
  });
  return h(
    "div",
    { class: "inline" },
    element,
    field(say("another_language"), another),
    h("p", { class: "beside" }, add),
  );
}

/**
 * @param {(text: string) => HTMLInputElement | HTMLTextAreaElement} makeControl
 * @returns {(key: string, label: string, hint?: string) => Input}
 */
function translated(makeControl) {
  return (key, label, hint) => (owner, { settings }, path) => {
    const own = ownLanguage(settings);
    const texts = byLanguage(owner[key], settings);
    const fields = [...new Set([own, ...languagesOf(settings)])].map((language) => {
      const control = makeControl(String(texts[language] ?? ""));
      control.lang = language;
      control.dataset.path = pathTo(path, language === own ? key : `${key}.${language}`);
      control.addEventListener("input", () => write(owner, key, language, control.value.trim(), settings));
      if (language === own) return field(label, control, hint);
      return field(say("text_in_language", { text: label, language: languageName(language) }), control);
    });
    return h("div", { class: key === "name" && fields.length === 1 ? "inline" : "long texts" }, fields);
  };
}

/**
 * @param {Draft} owner
 * @param {string} key
 * @param {string} language
 * @param {string} text
 * @param {Draft} settings
 */
function write(owner, key, language, text, settings) {
  const own = ownLanguage(settings);
  const { [own]: original, ...translations } = { ...byLanguage(owner[key], settings), [language]: text };
  const kept = Object.entries(translations).filter(([, translation]) => translation);
  // Guests would see its code in place of a name, and nothing in the languages that have no translation.
  const isNeeded = key === "name" || kept.length > 0;
  const ownText = String(original ?? "") || (isNeeded ? new Unreadable("", say("fill_this_in")) : "");
  assign(owner, key, kept.length > 0 ? { [own]: ownText, ...Object.fromEntries(kept) } : ownText);
}

/** @type {(text: unknown, settings: Draft) => Draft} */
const byLanguage = (text, settings) => isTranslated(text) ? Object(text) : { [ownLanguage(settings)]: text };

/** @param {unknown} text */
const isTranslated = (text) => typeof text === "object" && !(text instanceof Unreadable);

/** @param {Draft} settings */
function languagesOf(settings) {
  const languages = languagesOfDrafts.get(settings) ?? new Set(languagesInUse(settings));
  languagesOfDrafts.set(settings, languages);
  return languages;
}

/** @param {Draft} settings */
function languagesInUse(settings) {
  return translatedTexts(settings).flatMap(([owner, key]) => Object.keys(owner[key]));
}

/** @type {(settings: Draft) => [owner: Draft, key: string][]} */
function translatedTexts(settings) {
  const owners = [settings, ...LISTS_WITH_TEXTS.flatMap((list) => settings[list] ?? [])];
  return owners.flatMap((owner) => {
    const keys = TEXT_KEYS.filter((key) => isTranslated(owner[key]));
    return keys.map((key) => /** @type {[Draft, string]} */ ([owner, key]));
  });
}
