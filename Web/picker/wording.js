// @ts-check
/** @import { Phrase } from "../common/phrases.js" */
import { picker as ENGLISH } from "../locales/en.js";
import { fillIn } from "../common/phrases.js";
import { decimalPlaces } from "../common/money.js";

/** @typedef {Record<string, Phrase>} Strings */

/** The most characters that fit a cell on a small phone. */
const CELL_CHARACTERS = 6;

/** Strings, dates and money in one locale. */
export class Wording {
  /**
   * @param {string} locale
   * @param {Strings} strings Those that replace the English ones.
   * @param {string} currency
   */
  constructor(locale, strings, currency) {
    /** @param {Intl.DateTimeFormatOptions} options */
    const dates = (options) => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC", calendar: "gregory" });
    /** @param {Intl.NumberFormatOptions} options */
    const numbers = (options) => new Intl.NumberFormat(locale, options);
    /** @type {Strings} */
    this.strings = { ...ENGLISH, ...strings };
    this.plurals = new Intl.PluralRules(locale);
    this.list = new Intl.ListFormat(locale, { type: "disjunction" });
    this.month = dates({ month: "long", year: "numeric" });
    this.span = dates({ day: "numeric", month: "short", year: "numeric" });
    this.fullDate = dates({ dateStyle: "full" });
    this.weekday = dates({ weekday: "long" });
    this.shortWeekday = dates({ weekday: "short" });
    this.narrowWeekday = dates({ weekday: "narrow" });
    this.number = numbers({});
    this.currency = numbers({ style: "currency", currency });
    /** From the fullest to the shortest. */
    this.cellPrices = [
      numbers({ style: "currency", currency, currencyDisplay: "narrowSymbol", maximumFractionDigits: 0 }),
      this.number,
      numbers({ notation: "compact", maximumSignificantDigits: 3, roundingMode: "ceil" }),
    ];
  }

  /**
   * @param {string} key
   * @param {{ n?: number, price?: string, list?: number[], weekdays?: string[] }} [values]
   *   `weekdays` has a date on each of them.
   */
  say(key, { n = 0, price, list = [], weekdays = [] } = {}) {
    return fillIn(this.strings[key], this.plurals.select(n), (name) => {
      if (name === "n") return this.number.format(n);
      if (name === "price") return this.money(price ?? "0");
      if (name === "list") return this.list.format(list.map(this.number.format));
      if (name === "weekdays") return this.list.format(weekdays.map((day) => this.weekday.format(new Date(day))));
      return undefined;
    });
  }

  /**
   * An amount with every digit that the API gave, since Intl drops the decimals of some currencies.
   * @param {string} amount
   */
  money(amount) {
    const digits = decimalPlaces(amount);
    const { locale, currency, maximumFractionDigits } = this.currency.resolvedOptions();
    const format = digits === maximumFractionDigits
      ? this.currency
      : new Intl.NumberFormat(locale, { style: "currency", currency, minimumFractionDigits: digits });
    return format.format(Number(amount));
  }

  /**
   * An amount short enough for a cell, rounded up so that it never promises too little.
   * @param {string} amount
   */
  cellPrice(amount) {
    let text = "";
    for (const format of this.cellPrices) {
      text = format.format(Math.ceil(Number(amount)));
      if (text.length <= CELL_CHARACTERS) break;
    }
    return text;
  }
}
