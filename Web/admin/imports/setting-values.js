// @ts-check
// Puts the value of a setting into a hotel's words.

import { isDay } from "../../common/days.js";
import { rangeText, shortText } from "../core/dates.js";
import { amenityName } from "../core/locales.js";
import { decimalText, factsText, listText, LOCALE } from "../core/language.js";
import { countryName, languageName } from "../core/places.js";
import { moneyText } from "../core/text.js";
import { itemName, weekdaysText } from "../messages/names.js";
import { say } from "../words/setting-names.js";
import { keyText, LIST_NAMED_BY, TRANSLATED } from "./setting-words.js";

const AMOUNT_KEY = /^(amount.*|extra_adult|(min_|max_|below_)?price|round_to|by_room)$/;
const PERCENT_KEY = /^percent$|_(occupancy|forecast)$/;
const PERCENTS = new Intl.NumberFormat(LOCALE, { style: "percent", maximumFractionDigits: 4 });
const A_LEAP_YEAR = 2024;
const SECONDS_IN = { day: 86_400, hour: 3600, minute: 60 };

/**
 * @param {string} key
 * @param {unknown} value Of any shape that the property file has.
 * @param {string} currency
 * @returns {string}
 */
export function valueText(key, value, currency) {
  if (typeof value === "boolean") return value ? say("value_yes") : say("value_no");
  if (["images", "logo", "image_url"].includes(key)) return say("value_pictures", { n: [value].flat().length });
  if (Array.isArray(value)) return listText(value.map((item) => valueText(key, item, currency))) || say("value_none");
  if (value && typeof value === "object") return membersText(key, value, currency);
  return TRANSLATED.includes(key) ? String(value) : scalarText(key, String(value), currency);
}

/** @type {(key: string, members: object, currency: string) => string} */
function membersText(key, members, currency) {
  const texts = Object.entries(members).map(([name, member]) => {
    return say("member", {
      key: keyText(key, name),
      value: valueText(key === "by_room" ? key : name, member, currency),
    });
  });
  return factsText(texts) || say("value_none");
}

/** @type {(key: string, text: string, currency: string) => string} */
function scalarText(key, text, currency) {
  if (/^-?\d+(\.\d+)?$/.test(text)) {
    if (AMOUNT_KEY.test(key)) return moneyText(text, currency);
    if (PERCENT_KEY.test(key)) return PERCENTS.format(Number(text) / 100);
    if (key === "hold_seconds") return durationText(Number(text));
    if (["latitude", "longitude", "size_m2"].includes(key)) return decimalText(text);
  }
  if (/(^|_)(from|to|on)$/.test(key)) {
    if (isDay(text)) return rangeText(text, text);
    if (isDay(`${A_LEAP_YEAR}-${text}`)) return shortText(`${A_LEAP_YEAR}-${text}`);
  }
  if (key === "from") return itemName("plans", text) ?? text;
  if (key === "amenities") return amenityName(text);
  if (key === "country") return countryName(text);
  if (key === "language") return languageName(text);
  if (key === "time_zone") return text.replaceAll("_", " ");
  if (key === "same_day_until") return deadlineText(text);
  if (key.endsWith("days")) return weekdaysText(text) ?? text;
  if (Object.hasOwn(LIST_NAMED_BY, key)) return itemName(LIST_NAMED_BY[key], text) ?? text;
  return say.forCode("choice", `${key}_${text}`, {}, text);
}

/** @param {number} seconds In the largest unit that divides them. */
function durationText(seconds) {
  const [unit, size] = Object.entries(SECONDS_IN).find(([, size]) => seconds % size === 0) ?? ["minute", 60];
  return (seconds / size).toLocaleString(LOCALE, {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits: 2,
  });
}

/** @param {string} time "26:00" is two in the next morning. */
function deadlineText(time) {
  if (time <= "24:00") return time;
  const [hours, minutes] = time.split(":");
  const hour = String(Number(hours) - 24).padStart(2, "0");
  return say("value_next_morning", { time: `${hour}:${minutes}` });
}
