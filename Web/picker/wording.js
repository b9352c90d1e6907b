// @ts-check

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Strings */

/** @type {Strings} */
const STRINGS = {
  previous_month: "Previous month",
  next_month: "Next month",
  previous_week: "Previous week",
  next_week: "Next week",
  clear: "Clear dates",
  loading: "Loading prices…",
  error: "Prices could not be loaded.",
  retry: "Try again",
  nothing: "Nothing is available on these dates.",
  nothing_later: "Nothing is available on these or later dates.",
  find_next: "Go to the next available day",
  choose_check_in: "Choose your check-in day",
  choose_check_out: "Choose your check-out day",
  choose_nights: { one: "Choose a night", other: "Choose up to {n} nights" },
  check_in: "Check-in",
  check_out: "Check-out",
  nights: { one: "{n} night", other: "{n} nights" },
  total: "from {price}",
  total_each: "from {price} a room",
  nightly: "from {price} a night",
  rooms_left: { one: "Only {n} room left", other: "Only {n} rooms left" },
  few_rooms: "Few rooms left",
  prices_nightly: "Lowest price a night",
  prices_total: "Lowest price for the whole stay",
  short_sold_out: "Full",
  short_closed: "–",
  short_check_out_only: "Out",
  past: "Too late to book",
  closed: "Closed",
  sold_out: "Sold out",
  check_out_only: "Check-out only",
  closed_to_arrival: "No check-in on this day",
  closed_to_departure: "No check-out on this day",
  night_sold_out: "A night of this stay is sold out",
  night_closed: "A night of this stay is not on sale",
  min_stay: { one: "Stay at least {n} night", other: "Stay at least {n} nights" },
  max_stay: { one: "Stay at most {n} night", other: "Stay at most {n} nights" },
  stay_length: "Stay {list} nights",
  too_many: { one: "Choose only {n} night", other: "Choose at most {n} nights" },
  unavailable: "This stay is not available",
};

/** The most characters that fit a cell on a small phone. */
const CELL_CHARACTERS = 6;

/** Strings, dates and money in one locale. */
export class Wording {
  /**
   * @param {string} locale
   * @param {Strings} strings
   * @param {string} currency
   */
  constructor(locale, strings, currency) {
    /** @param {Intl.DateTimeFormatOptions} options */
    const dates = (options) => new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC", calendar: "gregory" });
    /** @param {Intl.NumberFormatOptions} options */
    const numbers = (options) => new Intl.NumberFormat(locale, options);
    this.strings = { ...STRINGS, ...strings };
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
    this.cellPrices = [
      numbers({ style: "currency", currency, currencyDisplay: "narrowSymbol", maximumFractionDigits: 0 }),
      this.number,
      numbers({ notation: "compact", maximumSignificantDigits: 3, roundingMode: "ceil" }),
    ];
  }

  /**
   * @param {string} key
   * @param {{ n?: number, price?: string, list?: number[] }} [values]
   */
  say(key, { n = 0, price, list = [] } = {}) {
    const entry = this.strings[key];
    const text = typeof entry === "string" ? entry : entry[this.plurals.select(n)] ?? entry.other ?? "";
    return text
      .replace("{n}", () => this.number.format(n))
      .replace("{price}", () => this.money(price ?? "0"))
      .replace("{list}", () => this.list.format(list.map(this.number.format)));
  }

  /**
   * An amount with every digit that the API gave, since Intl drops the decimals of some currencies.
   * @param {string} amount
   */
  money(amount) {
    const digits = amount.split(".")[1]?.length ?? 0;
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
