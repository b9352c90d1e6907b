// @ts-check

import { addDays, daysBetween } from "../../common/days.js";
import { getInBackground } from "./background.js";
/** @import { Forecast } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** Each answer learns from the whole history, so a long page costs little more than a short one. */
const DAYS_IN_PAGE = 126;

/** @typedef {{ room: string, index: number }} PageName */

/** The forecasts of the room types in view. Nothing waits for them: they are drawn when they come. */
export class ForecastStore {
  /** @type {Map<string, Forecast["rows"]>} */
  #pages = new Map();
  /** The pages that have been asked for since the last `expire`. @type {Set<string>} */
  #asked = new Set();
  /** @type {PageName[]} */
  #wanted = [];
  #isFetching = false;

  /**
   * @param {Hotel} hotel
   * @param {() => void} onLoad
   */
  constructor(hotel, onLoad) {
    this.hotel = hotel;
    this.onLoad = onLoad;
  }

  /**
   * Replaces what was wanted before, so that what has been scrolled past is never asked for.
   * @param {string[]} rooms
   * @param {string} from
   * @param {string} to
   */
  want(rooms, from, to) {
    const indices = [...new Set([from, to].map((day) => this.#pageIndex(day)))].filter((index) => index >= 0);
    this.#wanted = indices.flatMap((index) => rooms.map((room) => ({ room, index })));
    if (!this.#isFetching) this.#fetchWanted();
  }

  /** Makes the next `want` fetch again. What is known stays on show until then. */
  expire() {
    this.#asked.clear();
  }

  /**
   * Undefined for a past night, and until it has been fetched.
   * @param {string} room
   * @param {string} day
   * @returns {Forecast["rows"][number] | undefined}
   */
  get(room, day) {
    const index = this.#pageIndex(day);
    return this.#pages.get(keyOf({ room, index }))?.[daysBetween(this.hotel.today, day) - index * DAYS_IN_PAGE];
  }

  async #fetchWanted() {
    const next = () => this.#wanted.find((page) => !this.#asked.has(keyOf(page)));
    this.#isFetching = true;
    try {
      for (let page = next(); page; page = next()) await this.#fetch(page);
    } finally {
      this.#isFetching = false;
    }
  }

  /** @param {PageName} page */
  async #fetch(page) {
    this.#asked.add(keyOf(page));
    const from = addDays(this.hotel.today, page.index * DAYS_IN_PAGE);
    const query = { room: page.room, from, to: addDays(from, DAYS_IN_PAGE - 1) };
    /** @type {Forecast | null} */
    const forecast = await getInBackground(`${this.hotel.path}/forecast`, query);
    this.#pages.set(keyOf(page), forecast?.rows ?? []);
    this.onLoad();
  }

  /** @param {string} day */
  #pageIndex(day) {
    return Math.floor(daysBetween(this.hotel.today, day) / DAYS_IN_PAGE);
  }
}

/** @param {PageName} page */
const keyOf = ({ room, index }) => `${room}/${index}`;
