// @ts-check

import { addDays, daysBetween } from "../../common/days.js";
import { get } from "../core/server.js";
import { getInBackground } from "./background.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { PlanRates, RoomRates } from "../core/shapes.js" */
/** @import { RateTable, DatedValue } from "api" */
/** @import { Row } from "./rows.js" */

/** Small enough that reading one of 500 products does not hold up a frame. */
const DAYS_IN_PAGE = 42;

/** @typedef {{ rates: RateTable, rooms: Map<string, RoomRates>, plans: Map<string, PlanRates>, age: number }} Page */

/** The saved rates, fetched a few weeks at a time as they are needed. */
export class RateStore {
  /** @type {Map<number, Page>} */
  #pages = new Map();
  /** The same, with what rules that only suggest would do. @type {Map<number, Page>} */
  #suggestions = new Map();
  /** @type {Map<number, Promise<void>>} */
  #requests = new Map();
  /** Rises whenever what has been fetched may be out of date. */
  #age = 0;

  /**
   * @param {Hotel} hotel
   * @param {string} firstDay
   * @param {() => void} onLoad
   */
  constructor(hotel, firstDay, onLoad) {
    this.hotel = hotel;
    this.firstDay = firstDay;
    this.onLoad = onLoad;
  }

  /**
   * Fetches whatever is missing or out of date between two days. Pages go one by one, so as not to crowd the server.
   * @param {string} from
   * @param {string} to
   */
  async load(from, to) {
    for (let index = this.#pageIndex(from); index <= this.#pageIndex(to); index++) {
      if (!this.#requests.has(index)) this.#requests.set(index, this.#fetch(index));
      await this.#requests.get(index);
    }
  }

  /** Makes the next `load` fetch again. What is known stays on show until then. */
  expire() {
    this.#age += 1;
    this.#requests.clear();
  }

  /**
   * What is stored in a cell, or worked out for it. Undefined until its day has been fetched.
   * @param {Row} row
   * @param {string} day
   * @returns {DatedValue | undefined}
   */
  value(row, day) {
    const page = this.#pages.get(this.#pageIndex(day));
    if (!page) return undefined;
    const offset = this.#offset(day);
    if (row.source === "derived") return loadedPrices(this.#plan(row, day))?.[offset] ?? null;
    if (row.source === "stock") return this.stock(row, /** @type {"free"} */ (row.field), day);
    const owner = row.plan ? this.#plan(row, day) : row.room ? page.rooms.get(row.room) : page.rates;
    return owner?.values[row.field]?.[offset] ?? null;
  }

  /**
   * What applies where a cell has no value of its own: the parent plan's restriction, the price that follows from
   * another party's, or the room type's count.
   * @param {Row} row
   * @param {string} day
   * @returns {DatedValue}
   */
  inherited(row, day) {
    const plan = this.#plan(row, day);
    const column = row.level === "plan" ? loadedPrices(plan) : plan?.inherited[row.field];
    return column?.[this.#offset(day)] ?? row.fallback ?? null;
  }

  /**
   * @param {Row} row
   * @param {keyof RoomRates["stock"]} count
   * @param {string} day
   */
  stock(row, count, day) {
    return this.#pages.get(this.#pageIndex(day))?.rooms.get(row.room)?.stock[count][this.#offset(day)] ?? null;
  }

  /**
   * What the price rules make of a night of the row's room type, and of its plan's price if it has one.
   * Null without rules, and until that is known.
   * @param {Row} row
   * @param {string} day
   */
  ruling(row, day) {
    const index = this.#pageIndex(day);
    const isApplied = this.#pages.get(index)?.rates.yield_mode === "apply";
    const page = (isApplied ? this.#pages : this.#suggestions).get(index);
    const outcomes = page?.rooms.get(row.room)?.yield;
    const plan = page?.plans.get(`${row.room}/${row.plan}`);
    const offset = this.#offset(day);
    // A suggestion can be older than a price that has just been saved.
    const isOutdated = loadedPrices(plan)?.[offset] !== loadedPrices(this.#plan(row, day))?.[offset];
    if (!outcomes || isOutdated) return null;
    return {
      isApplied,
      rules: outcomes.rules[offset],
      percent: outcomes.percent[offset],
      follows: plan?.follows_rules ?? true,
      loaded: plan?.loaded_prices?.[offset] ?? null,
      ruled: plan?.ruled_prices?.[offset] ?? null,
    };
  }

  /** @param {string} day */
  season(day) {
    return this.#pages.get(this.#pageIndex(day))?.rates.seasons[this.#offset(day)] ?? null;
  }

  /** @param {number} index */
  async #fetch(index) {
    const from = addDays(this.firstDay, index * DAYS_IN_PAGE);
    const days = { from, to: addDays(from, DAYS_IN_PAGE - 1) };
    const age = this.#age;
    /** @type {RateTable} */
    let rates;
    try {
      rates = await get(`${this.hotel.path}/rates`, { ...days, suggestions: "false" });
    } catch (error) {
      this.#requests.delete(index);
      throw error;
    }
    this.#keep(this.#pages, index, rates, age);
    if (rates.yield_mode === "suggest") this.#fetchSuggestions(index, days, age);
  }

  /**
   * A rule may need a forecast, which the prices must not wait for.
   * @param {number} index
   * @param {{ from: string, to: string }} days
   * @param {number} age
   */
  async #fetchSuggestions(index, days, age) {
    const rates = await getInBackground(`${this.hotel.path}/rates`, days);
    if (rates) this.#keep(this.#suggestions, index, rates, age);
  }

  /**
   * @param {Map<number, Page>} pages
   * @param {number} index
   * @param {RateTable} rates
   * @param {number} age
   */
  #keep(pages, index, rates, age) {
    // An answer can be overtaken by one that was asked for after a save.
    if (age < (pages.get(index)?.age ?? 0)) return;
    const rooms = new Map(rates.rooms.map((room) => [room.code, room]));
    const plans = new Map(rates.rooms.flatMap((room) => room.plans.map((plan) => [`${room.code}/${plan.code}`, plan])));
    pages.set(index, { rates, rooms, plans, age });
    this.onLoad();
  }

  /**
   * @param {Row} row
   * @param {string} day
   */
  #plan(row, day) {
    return this.#pages.get(this.#pageIndex(day))?.plans.get(`${row.room}/${row.plan}`);
  }

  /** @param {string} day */
  #pageIndex(day) {
    return Math.floor(daysBetween(this.firstDay, day) / DAYS_IN_PAGE);
  }

  /** @param {string} day */
  #offset(day) {
    return daysBetween(this.firstDay, day) - this.#pageIndex(day) * DAYS_IN_PAGE;
  }
}

/** @param {PlanRates | undefined} plan The grid shows what can be edited, and the rules' prices only beside that. */
function loadedPrices(plan) {
  return plan?.loaded_prices ?? plan?.prices;
}
