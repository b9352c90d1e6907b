// @ts-check
// Names a setting in a hotel's words. The server gives its path in the property file.

import { factsText } from "../core/language.js";
import { languageName } from "../core/places.js";
import { itemName } from "../messages/names.js";
import { say } from "../words/setting-names.js";

/** The keys that hold codes, and the list whose codes they are. @type {Record<string, string>} */
export const LIST_NAMED_BY = {
  rooms: "rooms",
  made_of: "rooms",
  by_room: "rooms",
  plans: "plans",
  seasons: "seasons",
  by_season: "seasons",
  promotions: "promotions",
  charges: "charges",
  on: "charges",
  rules: "rules",
};

/** The keys that hold a text, or one for each language. */
export const TRANSLATED = ["name", "description", "imprint", "payment_instructions"];

/**
 * "Room type Double · Number of rooms"
 * @param {string} path Such as `rooms.DBL.count` or `rooms[0].count`.
 */
export function settingName(path) {
  const steps = path.replace(/\[(\d+)\]/g, (_, index) => "." + (Number(index) + 1)).split(".");
  const words = steps.map((step, index) => keyText(steps[index - 1], step, steps[index - 2]));
  // The rules lie one step deeper than the other lists.
  const list = steps[1] === "rules" && steps.length > 2 ? 1 : 0;
  const item = steps.length > list + 1 && itemTitle(steps[list], words[list + 1]);
  return factsText(item ? [item, ...words.slice(list + 2)] : words);
}

/** @param {string} text Whether it is the path of a setting, and not a header or the name of a file. */
export function isPath(text) {
  if (/^[a-z]+$/.test(text)) return say.forCode("key", text, {}, "") !== "";
  const isFileName = /\.([ct]sv|txt|xlsx?|ods|html?|json|xml|ics|gz)$/.test(text);
  return !isFileName && /^[a-z]\w*(\[\d+\]|\.[\w-]+)*$/.test(text);
}

/**
 * "Room type Double", or nothing if the key is not one of the settings' lists.
 * @param {string} list
 * @param {string} name
 */
export function itemTitle(list, name) {
  return say.forCode("item", list, { name }, "");
}

/**
 * @param {string | undefined} parent
 * @param {string} key
 * @param {string} [grandparent] Tells a parent that is a key from one that is an item's code.
 */
export function keyText(parent = "", key, grandparent = "") {
  if (!Object.hasOwn(LIST_NAMED_BY, grandparent)) {
    if (TRANSLATED.includes(parent)) return languageName(key);
    if (Object.hasOwn(LIST_NAMED_BY, parent)) return itemName(LIST_NAMED_BY[parent], key) ?? key;
  }
  return say.forCode("key", `${parent}_${key}`, {}, say.forCode("key", key));
}
