// @ts-check
// Names or formats one argument of a message, by its kind.

import { isDay } from "../../common/days.js";
import { rangeText } from "../core/dates.js";
import { decimalText, listText, LOCALE } from "../core/language.js";
import { languageName } from "../core/places.js";
import { moneyText } from "../core/text.js";
import { isPath, settingName } from "../imports/setting-words.js";
import { say } from "../words/terms.js";
import { choiceName, columnName, itemName, ownSettings, ruleName, statusName, subjectName } from "./names.js";
import { phraseText, storedText } from "./phrases.js";
import { phraseOf } from "./recognising.js";

/** @typedef {keyof typeof WRITERS} Kind */

const ALL_OF = new Intl.ListFormat(LOCALE, { type: "conjunction" });
const ONE_OF = new Intl.ListFormat(LOCALE, { type: "disjunction" });
const DAYS = /^(\d{4}-\d\d-\d\d)(?: to (\d{4}-\d\d-\d\d))?$/;
/** How the server ends a list that it has cut short. */
const REST_OF_LIST = / and (\d+) more( days?)?$/;

/** @type {(name: (item: string) => string | undefined) => (list: string) => string} */
const each = (name) => (list) =>
  withRest(list, (shown) => listText(shown.split(", ").map((item) => name(item) ?? item)));

/** @satisfies {Record<string, (text: string) => string>} */
const WRITERS = {
  /** What a user wrote, which stays as it is even if it looks like a day. */
  text: String,
  room: each((code) => itemName("rooms", code)),
  plan: each((code) => itemName("plans", code)),
  season: each((code) => itemName("seasons", code)),
  charge: each((code) => itemName("charges", code)),
  choice: each((word) => choiceName(word)),
  subject: each((codes) => subjectName(codes)),
  field: each((name) => columnName(name)),
  status: each((status) => statusName(status)),
  rule: each((rule) => ruleName(rule)),
  setting: each((path) => settingName(path)),
  /** The path of a setting, or the name of a file. */
  place: (text) => isPath(text) ? settingName(text) : text,
  readings: each(readingText),
  units: each(unitText),
  language: (tag) => languageName(tag),
  number: decimalText,
  amount: amountsText,
  /** English words that were put together before they reached the message. */
  words: wordsText,
  list: (text) => ALL_OF.format(text.split(" and ")),
  /** Stripe's code for why it refused. */
  cause: (code) => say.forCode("cause", code, {}, say("cause_unknown")),
  lengths: lengthsText,
  stay: stayText,
  change: changeText,
};

/**
 * @param {string} text
 * @param {Kind | ""} [kind] With none, it is days, a count or plain text.
 * @returns {string}
 */
export function argumentText(text, kind) {
  if (kind) return WRITERS[kind](text);
  return withRest(text, (shown) => daysText(shown) ?? countIn(shown) ?? shown);
}

/** @type {(count: number, noun: string) => string | null} */
export function countText(count, noun) {
  return say.forCode("noun", noun.replaceAll(" ", "_"), { n: count }, "") || null;
}

/** @type {(list: string, write: (shown: string) => string) => string} */
function withRest(list, write) {
  const rest = REST_OF_LIST.exec(list);
  if (!rest) return write(list);
  const values = { list: write(list.slice(0, rest.index)), n: Number(rest[1]) };
  return rest[2] ? say("and_more_days", values) : say("and_more", values);
}

/** @param {string} text Such as "2027-01-05 to 2027-01-09, 2027-02-01 and 2027-02-03". */
function daysText(text) {
  const ranges = text.split(/, | and /).map((run) => {
    const [, first = "", last = first] = DAYS.exec(run) ?? [];
    return isDay(first) && isDay(last) && first <= last ? rangeText(first, last) : "";
  });
  if (ranges.includes("")) return undefined;
  return text.includes(" and ") ? ALL_OF.format(ranges) : listText(ranges);
}

/** @param {string} text Such as "2 adults". */
function countIn(text) {
  const [, count, noun] = /^(\d+) ([a-z]+?)(?:s|ren)?$/.exec(text) ?? [];
  return count ? countText(Number(count), noun) : null;
}

/** @param {string} text Each amount in it is in the property's currency, unless its own follows it. */
function amountsText(text) {
  return text.replace(/(-?\d+(?:\.\d+)?)(?: ([A-Z]{3}))?/g, (_, amount, currency = ownSettings().currency) => {
    return currency ? moneyText(amount, currency) : decimalText(amount);
  });
}

/**
 * @param {string} text
 * @returns {string}
 */
function wordsText(text) {
  if (text.startsWith(" ")) return ` ${wordsText(text.slice(1))}`;
  if (/[.?]$/.test(text)) return storedText(text);
  const phrase = phraseOf(text);
  const term = say.forCode("term", text.replace(/\W+/g, "_"), {}, "");
  return term || (countIn(text) ?? (phrase && phraseText(phrase)) ?? text);
}

/** @param {string} text Such as "'Preis' as price", or "'Winter' as 2027-01-05 to 2027-03-01". */
function readingText(text) {
  const [, written, meaning] = /^'(.*)' as (.+)$/s.exec(text) ?? [];
  return meaning && say("read_as", { written, meaning: daysText(meaning) ?? columnName(meaning) ?? meaning });
}

/** @param {string} text Such as "101 from 2027-01-05". */
function unitText(text) {
  const [unit, day] = text.split(" from ");
  return day && say("unit_from", { unit, day: argumentText(day) });
}

/** @param {string} text Such as "7, 14 or 21 nights". */
function lengthsText(text) {
  const lengths = text.match(/\d+/g) ?? [];
  return say("lengths", { lengths: ONE_OF.format(lengths), n: Number(lengths.at(-1)) });
}

/** @param {string} text Such as "Double, Half board (2 adults, a child of 4, Parking)". */
function stayText(text) {
  const [, product, party] = /^(.*) \((\d+ adults?(?:, .*)?)\)$/s.exec(text) ?? [];
  if (!party) return text;
  const details = party.split(", ").map((detail) =>
    /^(\d+ |a child|children)/.test(detail) ? wordsText(detail) : detail
  );
  return `${product} (${listText(details)})`;
}

/** @param {string} text A column, and perhaps both its values: "source (ours: web; theirs: phone)". */
function changeText(text) {
  const [column] = text.split(" ");
  return `“${columnName(column) ?? column}”${wordsText(text.slice(column.length))}`;
}
