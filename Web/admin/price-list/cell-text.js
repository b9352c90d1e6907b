// @ts-check
// Reads and writes the text of a cell.

import { BadValue, parseAmount } from "../core/amounts.js";
import { weekdayOptions } from "../core/dates.js";
import { decimalText, LOCALE } from "../core/language.js";
import { say } from "../words/price-list.js";
import { weekdaysText, WHOLE_WEEK } from "./periods.js";
/** @import { Money } from "../core/amounts.js" */
/** @import { Line } from "./lines.js" */

/** @typedef {string | null} Value An amount, a number of nights, or the arrival days as in "45". Null is none. */

/**
 * @param {Value} value
 * @param {Line["kind"]} kind
 */
export function cellText(value, kind) {
  if (value === null) return "";
  if (kind !== "arrivals") return decimalText(value.replace(/\.0+$/, ""));
  return value === "" ? say("no_day") : weekdaysText([...value].map(Number));
}

/**
 * Throws `BadValue` for text that such a cell cannot take.
 * @param {string} typed
 * @param {Line["kind"]} kind
 * @param {Money} money
 * @returns {Value}
 */
export function parseCell(typed, kind, money) {
  const text = typed.trim();
  if (/^[-–]?$/.test(text)) return null;
  if (kind === "arrivals") return parseArrivals(text);
  if (kind === "nights") {
    if (!/^\d{1,3}$/.test(text)) throw new BadValue(say("not_nights", { text }));
    return String(Number(text));
  }
  // Price lists write a round sum as "89,-", and a supplement as "+20".
  const figure = text.replace(/[.,][-–]+/, "");
  if (kind === "supplement") {
    return (figure.startsWith("-") ? "-" : "") + parseAmount(figure.replace(/^[+-]/, ""), money);
  }
  const amount = parseAmount(figure, money);
  if (Number(amount) === 0) throw new BadValue(say("price_is_zero"));
  return amount;
}

/** @param {string} text "Sat", "Friday, Saturday" or "Fri-Mon". */
function parseArrivals(text) {
  const lower = text.toLocaleLowerCase(LOCALE);
  if (lower === say("no_day").toLocaleLowerCase(LOCALE)) return "";
  if (lower === say("any_day").toLocaleLowerCase(LOCALE)) return null;
  const parts = lower.replace(/\s*[-–]\s*/g, "-").split(/[\s,;/+&]+/).filter(Boolean);
  const days = parts.flatMap((part) => {
    const [first, last = first] = part.split("-").map((word) => weekdayNamed(word, text));
    return WHOLE_WEEK.slice(0, (last - first + 7) % 7 + 1).map((step) => (first + step) % 7);
  });
  if (days.length === 0) throw new BadValue(notWeekdays(text));
  const open = WHOLE_WEEK.filter((day) => days.includes(day));
  return open.length === WHOLE_WEEK.length ? null : open.join("");
}

/**
 * @param {string} word
 * @param {string} text All that was typed, for the refusal.
 */
function weekdayNamed(word, text) {
  const start = word.replace(/\.$/, "");
  const names = weekdayOptions().map(([, name]) => name.toLocaleLowerCase(LOCALE).replace(/\.$/, ""));
  const matches = WHOLE_WEEK.filter((day) => names[day].startsWith(start) || start.startsWith(names[day]));
  if (matches.length !== 1) throw new BadValue(notWeekdays(text));
  return matches[0];
}

/** @param {string} text */
const notWeekdays = (text) => say("not_weekdays", { text, example: weekdaysText([4, 5]) });
