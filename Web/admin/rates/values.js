// @ts-check
// Reads what is typed or pasted into a cell, and writes what a cell shows.

import { amountText, BadValue, parseUnits, withoutCurrency } from "../core/amounts.js";
import { decimalText } from "../core/language.js";
import { say } from "../words/rates.js";
/** @import { Money } from "../core/amounts.js" */
/** @import { DatedValue } from "api" */

/** @typedef {"price" | "flag" | "count" | "lengths" | "text"} Kind */
/** @typedef {{ value: DatedValue } | { by: string, roundTo?: string }} Change A new value, or a rise or fall as the API writes it. */

// A cell that is opened for editing holds the word that it showed.
const YES = [folded(say("yes")), "yes", "y", "true", "t", "1", "x", "✓"];
const NO = [folded(say("no")), "no", "n", "false", "f", "0"];
const MAX_NIGHTS = 30;

const PERCENT_DECIMALS = 4;

/**
 * @param {string} typed
 * @param {Kind} kind
 * @param {Money} money
 * @returns {Change}
 */
export function parseChange(typed, kind, money) {
  const text = typed.trim();
  if (text === "" || text === "-") return { value: null };
  if (kind === "price") return parsePriceChange(withoutCurrency(text, money.currency), money.decimals);
  const value = { flag: parseFlag, count: parseCount, lengths: parseLengths, text: String }[kind](text);
  return { value };
}

/** @param {string} text Whether it changes a price, as +10% and -15 do, rather than setting one. */
export function isRelative(text) {
  return /^\s*[+\-−]\s*\S|%/.test(text);
}

/**
 * @param {DatedValue | undefined} value
 * @param {Kind} kind
 */
export function cellText(value, kind) {
  if (value === null || value === undefined) return "";
  if (kind === "flag") return value ? say("yes") : say("no");
  return kind === "price" ? decimalText(String(value).replace(/\.0+$/, "")) : String(value);
}

/**
 * A value that the server wrote as a sheet would, in the form that the grid holds.
 * @param {string | null} text
 * @param {Kind} kind
 */
export function storedValue(text, kind) {
  if (text === null) return null;
  if (kind === "flag") return parseFlag(text);
  return kind === "count" ? Number(text) : text;
}

/**
 * @param {string} text
 * @param {number} decimals
 * @returns {Change}
 */
function parsePriceChange(text, decimals) {
  const [, sign, number, percentSign] = /^([+\-−]?)(.*?)(%?)$/s.exec(text) ?? [];
  const places = percentSign ? PERCENT_DECIMALS : decimals;
  const units = parseUnits(number, places);
  const size = amountText(units, places);
  if (sign || percentSign) return { by: `${sign === "" || sign === "+" ? "+" : "-"}${size}${percentSign}` };
  if (units === 0n) throw new BadValue(say("price_must_above_zero"));
  return { value: size };
}

/** @param {string} text "Sí" is typed as "si" too. */
function folded(text) {
  return text.toLowerCase().normalize("NFD").replace(/\p{Mark}/gu, "");
}

/** @param {string} text */
function parseFlag(text) {
  const word = folded(text);
  if (!YES.includes(word) && !NO.includes(word)) throw new BadValue(say("not_a_flag", { text }));
  return YES.includes(word);
}

/** @param {string} text */
function parseCount(text) {
  const digits = /^(\d{1,9})(?:[.,]00?)?$/.exec(text)?.[1];
  if (!digits) throw new BadValue(say("not_a_count", { text }));
  return Number(digits);
}

/** @param {string} text "7 14", "2-4", "none", or "0" for all. */
function parseLengths(text) {
  const word = text.toLowerCase();
  if (word === "none" || word === "0") return word;
  const allowed = new Set();
  for (const part of word.replace(/\s*-\s*/g, "-").split(/[\s,;]+/).filter(Boolean)) {
    const [, shortest, longest = shortest] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (!(1 <= +shortest && +shortest <= +longest && +longest <= MAX_NIGHTS)) {
      throw new BadValue(say("not_lengths", { text, max: MAX_NIGHTS }));
    }
    for (let nights = +shortest; nights <= +longest; nights++) allowed.add(nights);
  }
  return [...allowed].sort((one, other) => one - other).join(" ");
}
