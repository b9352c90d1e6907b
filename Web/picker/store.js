// @ts-check
/** @import { Calendar, CalendarDay as FullDay, CheckOuts, Property } from "api" */
import { request } from "../common/api.js";
import { monthOf } from "../common/days.js";

/** @typedef {Omit<FullDay, "position" | "check_in">} CalendarDay */
/** @typedef {CheckOuts["check_outs"][number]} CheckOut */
/** @typedef {Pick<Calendar, "today" | "first_day" | "last_day" | "currency">} Horizon */
/** @typedef {Record<string, string>} Query */
/**
 * Where the picker gets its data. Each method takes the query of the route that it stands for.
 * @typedef {object} Source
 * @property {(query: Query) => Promise<Calendar>} calendar
 * @property {(query: Query) => Promise<CheckOuts>} [checkOuts]
 * @property {() => Promise<Property>} [property]
 */

/**
 * The data source that asks a Vacancy server.
 * @param {string} url The property's address.
 * @returns {Source}
 */
export function apiSource(url) {
  /** @param {string} route */
  const get = (route) => (/** @type {Query} */ query) => request("GET", `${url}/${route}`, { query, seconds: 20 });
  const property = () => request("GET", url, { seconds: 20 });
  return { calendar: get("calendar"), checkOuts: get("check-outs"), property };
}

/** What is known of one property for one party. Another party gets another store, so answers cannot mix. */
export class Store {
  /** @type {Horizon | undefined} */
  horizon;
  /** @type {Map<string, unknown>} Why each month failed to load. */
  failures = new Map();
  /** Whether all that is being asked about is a house or a flat, and not a room. */
  isForLets = false;
  /** @type {Promise<void> | undefined} */
  #propertyRequest;
  /** @type {Map<string, CalendarDay>} */
  #days = new Map();
  /** @type {Map<string, CheckOut[]>} */
  #checkOuts = new Map();
  /** @type {Map<string, Promise<void>>} The latest request for each month or check-in day. */
  #requests = new Map();

  /**
   * @param {Source} source
   * @param {Query} query
   * @param {Query} calendarQuery What only the month view takes.
   * @param {() => void} changed
   */
  constructor(source, query, calendarQuery, changed) {
    this.source = source;
    this.query = query;
    this.calendarQuery = calendarQuery;
    this.changed = changed;
  }

  /**
   * @param {string} date
   * @returns {CalendarDay | undefined}
   */
  day(date) {
    const { horizon } = this;
    if (!horizon || (date >= horizon.first_day && date <= horizon.last_day)) return this.#days.get(date);
    // No month view is needed to know that a day outside the horizon is not for sale.
    const status = date < horizon.first_day ? "past" : "closed";
    return { date, status, rooms_left: 0, label: null, check_out: false, nights: [], from: null };
  }

  /** @param {string} checkIn */
  checkOuts(checkIn) {
    return this.#checkOuts.get(checkIn);
  }

  /** @param {string} month "YYYY-MM", or "" for the month that it is at the property. */
  loadMonth(month) {
    const query = { ...this.query, ...this.calendarQuery, ...(month && { month }) };
    const ask = async () => {
      this.#propertyRequest ??= this.#loadProperty();
      const [answer] = await Promise.all([this.source.calendar(query), this.#propertyRequest]);
      return answer;
    };
    return this.#request(month, ask, (answer) => {
      for (const page of answer.months) {
        // An answer may bring a month that it was not asked for by name. A request for that very month wins.
        if (page.month !== month && this.#requests.has(page.month)) continue;
        this.#requests.set(page.month, Promise.resolve());
        const ownDays = page.days.filter((day) => monthOf(day.date) === page.month);
        for (const day of ownDays) this.#days.set(day.date, day);
      }
      this.horizon = answer;
    });
  }

  /**
   * @param {string} checkIn
   * @param {boolean} [again] Whether to ask even if it has been asked before.
   */
  loadCheckOuts(checkIn, again) {
    const ask = this.source.checkOuts?.bind(this.source, { ...this.query, check_in: checkIn });
    if (again) this.#requests.delete(checkIn);
    if (ask) this.#request(checkIn, ask, (answer) => this.#checkOuts.set(checkIn, answer.check_outs));
  }

  /** Forgets what was asked, so that it is asked again. Months stay on show until their new answers come. */
  expire() {
    this.#requests.clear();
    this.#checkOuts.clear();
    this.failures.clear();
  }

  /** It only chooses words, so the picker does without it if it must. */
  async #loadProperty() {
    const property = await this.source.property?.().catch(() => undefined);
    const wanted = this.query.room?.toUpperCase().split(",");
    const rooms = property?.rooms.filter(({ code }) => wanted?.includes(code.toUpperCase()) ?? true) ?? [];
    this.isForLets = rooms.length > 0 && rooms.every((room) => room.let);
  }

  /**
   * Asks once for each key, and drops an answer whose request is no longer the latest.
   * @template Answer
   * @param {string} key
   * @param {() => Promise<Answer>} ask
   * @param {(answer: Answer) => void} keep
   * @returns {Promise<void>}
   */
  #request(key, ask, keep) {
    const earlier = this.#requests.get(key);
    if (earlier) return earlier;

    const isLatest = () => this.#requests.get(key) === request;
    /** @type {Promise<void>} */
    const request = Promise.resolve()
      .then(ask)
      .then((answer) => {
        if (isLatest()) keep(answer);
      })
      .catch((error) => {
        if (isLatest()) this.failures.set(key, error);
      })
      .then(this.changed);
    this.#requests.set(key, request);
    return request;
  }
}
