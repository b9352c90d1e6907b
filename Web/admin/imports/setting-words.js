// @ts-check
// Puts a changed setting into words. The server gives its path in the property file, and its JSON.

import { amenityName } from "../core/locales.js";
import { factsText, listText } from "../core/language.js";
import { countryName } from "../core/places.js";
import { say } from "../words/setting-names.js";
/** @import { Hotel } from "../core/hotel.js" */

/** The keys that hold codes, and the list whose codes they are. @type {Record<string, string>} */
const LIST_NAMED_BY = {
  rooms: "rooms",
  made_of: "rooms",
  by_room: "rooms",
  plans: "plans",
  from: "plans",
  seasons: "seasons",
  by_season: "seasons",
  promotions: "promotions",
  charges: "charges",
  on: "charges",
};

/**
 * "Room type Double · Count"
 * @param {Hotel} hotel
 * @param {string} path Such as `rooms.DBL.count`.
 */
export function settingName(hotel, path) {
  const steps = path.split(".");
  const words = steps.map((step, index) => keyText(hotel, steps[index - 1], step));
  const item = steps.length > 1 && itemTitle(steps[0], words[1]);
  return factsText(item ? [item, ...words.slice(2)] : words);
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
 * @param {Hotel} hotel
 * @param {string} path
 * @param {string | null} text
 */
export function settingValue(hotel, path, text) {
  if (text === null) return "–";
  return valueText(hotel, path.split(".").at(-1) ?? "", parsed(text));
}

/** @param {string} text Names and amounts come as they are, and anything else as JSON. */
function parsed(text) {
  if (!/^([[{]|true$|false$)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * @param {Hotel} hotel
 * @param {string} key
 * @param {unknown} value
 * @returns {string}
 */
function valueText(hotel, key, value) {
  if (typeof value === "boolean") return value ? say("value_yes") : say("value_no");
  if (key === "images" && Array.isArray(value)) return say("value_pictures", { n: value.length });
  if (key === "logo") return say("value_pictures", { n: 1 });
  if (Array.isArray(value)) {
    const items = value.map((item) => valueText(hotel, key, item));
    // An object is itself written with commas.
    return (typeof value[0] === "object" ? items.join("; ") : listText(items)) || say("value_none");
  }
  if (value && typeof value === "object") {
    const members = Object.entries(value).map(([name, member]) => {
      return say("member", { key: keyText(hotel, key, name), value: valueText(hotel, name, member) });
    });
    return listText(members);
  }
  if (key === "amenities") return amenityName(String(value));
  if (key === "country") return countryName(String(value));
  return key in LIST_NAMED_BY ? hotel.itemName(LIST_NAMED_BY[key], String(value)) : String(value);
}

/**
 * @param {Hotel} hotel
 * @param {string | undefined} parent
 * @param {string} key
 */
function keyText(hotel, parent, key) {
  const list = LIST_NAMED_BY[parent ?? ""];
  return list ? hotel.itemName(list, key) : say.forCode("key", key);
}
