// @ts-check
// The hotel's names for the codes in the server's messages. A code that has no name stays as it is.

import { weekdayOptions, WEEKDAYS } from "../core/dates.js";
import { factsText, listText } from "../core/language.js";
import { fieldName, isSameCode, nameOf } from "../core/text.js";
import { say as sayOfDesk } from "../words/desk.js";
import { say as sayShared } from "../words/shared.js";
import { say } from "../words/terms.js";
/** @import { Named, Settings } from "../core/hotel.js" */

/** The settings of the property on show, and then any draft of them. @type {Partial<Settings>[]} */
let sources = [];

/** @param {Partial<Settings>[]} settings Where names are looked up from now on. The first that has a code names it. */
export function takeNamesFrom(...settings) {
  sources = settings;
}

export const ownSettings = () => sources[0] ?? {};

/**
 * @param {string} list One of the settings' lists, such as "rooms" or "rules".
 * @param {string} code
 * @returns {Named | undefined}
 */
function itemWithCode(list, code) {
  /** @type {Named[]} */
  const items = sources.flatMap((settings) =>
    Reflect.get(list === "rules" ? settings.yield ?? {} : settings, list) ?? []
  );
  return items.find((item) => isSameCode(item.code, code));
}

/** @type {(list: string, code: string) => string | undefined} */
export function itemName(list, code) {
  const item = itemWithCode(list, code);
  return item && nameOf(item, ownSettings().language);
}

/** @param {string} name A column of a sheet, or a dated value. Gives nothing if it is neither. */
export function columnName(name) {
  if (/^price_\d+$/.test(name)) return fieldName(name);
  return say.forCode("column", name, {}, "") || sayShared.forCode("field", name, {}, "") || undefined;
}

/** @param {string} status */
export const statusName = (status) => sayOfDesk.forCode("status", status, {}, "") || undefined;

/** @param {string} rule */
export const ruleName = (rule) => sayOfDesk.forCode("rule", rule.replaceAll(" ", "_"));

/** @param {string} word One of several that a file could have meant. */
export function choiceName(word) {
  const names = ["rooms", "plans", "seasons", "charges"].map((list) => itemName(list, word));
  return names.find(Boolean) ?? columnName(word) ?? statusName(word) ?? word;
}

/**
 * "Double · Half board · Price for 2"
 * @param {string} codes Such as `inn DBL HB price_2`, `inn DBL feed airbnb` or `DBL price fri,sat`.
 */
export function subjectName(codes) {
  const { code, name, language } = ownSettings();
  const [own, feed] = codes.split(" feed ");
  const words = own.split(" ").filter(Boolean);
  // A room type may have the property's code, so only a first word with more after it is taken to be the property.
  if (isSameCode(words[0], code) && (words.length > 1 || !itemName("rooms", words[0]))) words.shift();
  const names = words.map((word, index) => {
    const lists = index === 0 ? ["rooms", "charges", "plans"] : ["plans"];
    const known = lists.map((list) => itemName(list, word)).find(Boolean) ?? columnName(word) ?? weekdaysText(word);
    // A plan that is only now being made, such as a group's, has a code that staff have never seen.
    return known ?? (index === 0 && word);
  });
  return factsText([...names, feed && say("calendar", { name: feed })]) || nameOf({ code: codes, name }, language);
}

/** @param {string} word Such as `fri,sat`. */
export function weekdaysText(word) {
  const days = word.split(",");
  if (!days.every((day) => WEEKDAYS.includes(day))) return undefined;
  return listText(weekdayOptions().filter(([day]) => days.includes(day)).map(([, name]) => name));
}
