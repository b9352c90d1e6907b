// @ts-check
/** @import { CalendarDay } from "./store.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */
import { sum } from "../common/money.js";
import { addDays, daysBetween, isDay } from "../common/days.js";
import { MAX_NIGHTS } from "./settings.js";

/** @typedef {{ code: string, n?: number, list?: number[] }} Refusal `code` is a key of the strings. */
/** @typedef {{ aim: Selection, refusal?: Refusal }} Tap The selection that a tap aims at, and why it is refused. */

/** @type {Record<string, string>} The refusal for a night's status, or for a reason that the API gives. */
const OBSTACLES = {
  past: "past",
  sold_out: "night_sold_out",
  closed: "night_closed",
  stop_sell: "night_closed",
  no_price: "night_closed",
  closed_to_arrival: "closed_to_arrival",
  closed_to_departure: "closed_to_departure",
};

/**
 * "open", or what the month view has against arriving on a day.
 * @param {CalendarDay | undefined} facts
 */
export function stateOf(facts) {
  if (!facts) return "loading";
  if (facts.nights.length) return "open";
  if (facts.check_out) return "check_out_only";
  return ["past", "closed", "sold_out"].includes(facts.status) ? facts.status : "closed_to_arrival";
}

/** The picked days, and what a tap would make of them. It never changes: a tap gives a new one. */
export class Selection {
  /**
   * @param {Settings} settings
   * @param {Store} store
   * @param {string[]} days Check-in and check-out, or in multiple mode the nights, in order.
   */
  constructor(settings, store, days) {
    this.settings = settings;
    this.store = store;
    this.days = days;
    /** Whether the days are separate nights, and not the ends of one stay. */
    this.separate = settings.mode === "multiple";
  }

  /** @param {string[]} days */
  with(days) {
    return new Selection(this.settings, this.store, days);
  }

  /**
   * The selection that `value` spells, or an empty one.
   * @param {string} value
   */
  parse(value) {
    const days = value.split(/[,/]/).map((day) => day.trim());
    if (!days.every(isDay)) return this.with([]);
    if (this.separate) return this.with([...new Set(days)].sort().slice(0, this.settings.max));
    if (this.settings.mode === "single") return this.with([days[0], addDays(days[0], this.settings.nights)]);
    const { nights } = this.with(days);
    return this.with(nights >= 1 && nights <= MAX_NIGHTS ? days : []);
  }

  get value() {
    return this.nights ? this.days.join(this.separate ? "," : "/") : "";
  }

  get nights() {
    if (this.separate) return this.days.length;
    return this.days.length === 2 ? daysBetween(this.days[0], this.days[1]) : 0;
  }

  /** The first tap of a range, while a second can still complete it. */
  get anchor() {
    return !this.separate && this.days.length === 1 && !this.problem ? this.days[0] : undefined;
  }

  /**
   * Why the picked days cannot be booked after all: they were set by a program, or have been sold since.
   * @returns {Refusal | undefined}
   */
  get problem() {
    if (this.separate) return this.days.map((night) => this.#refuseStay(night, 1)).find(Boolean);
    if (this.nights) return this.#refuseStay(this.days[0], this.nights);
    return this.days.length ? this.#refuseArrival(this.days[0]) : undefined;
  }

  /** The lowest total of the picked days, where it is known. */
  get total() {
    if (!this.nights) return undefined;
    const { days, store } = this;
    if (this.settings.mode === "range") return this.#checkOut(days[0], this.nights)?.offer?.total;
    // In these modes the month view counts only stays of the one length, so its price is the stay's.
    const arrivals = this.separate ? days : [days[0]];
    const totals = arrivals.map((day) => store.day(day)?.from?.total ?? "");
    return totals.every(Boolean) ? sum(totals) : undefined;
  }

  /**
   * Whether `day` is in a range, both ends included.
   * @param {string} day
   */
  spans(day) {
    return !this.separate && day >= this.days[0] && day <= this.days[1];
  }

  /**
   * What a tap on `day` would do.
   * @param {string} day
   * @returns {Tap}
   */
  tap(day) {
    const { days, anchor, settings } = this;
    if (this.separate) {
      if (days.includes(day)) return { aim: this.with(days.filter((night) => night !== day)) };
      const full = days.length >= settings.max ? { code: "too_many", n: settings.max } : undefined;
      return { aim: this.with([...days, day].sort()), refusal: this.#refuseStay(day, 1) ?? full };
    }
    let aim = this.with([day]);
    if (settings.mode === "single") aim = this.with([day, addDays(day, settings.nights)]);
    else if (anchor) aim = this.with(anchor === day ? [] : [anchor, day].sort());
    return { aim, refusal: aim.problem };
  }

  /**
   * The lengths that can be booked. Check-outs are never stale, so they win over the month view.
   * @param {string} checkIn
   */
  #lengths(checkIn) {
    const fresh = this.store.checkOuts(checkIn)?.filter((entry) => entry.offer).map((entry) => entry.nights);
    return fresh ?? this.store.day(checkIn)?.nights;
  }

  /**
   * @param {string} checkIn
   * @param {number} nights
   */
  #checkOut(checkIn, nights) {
    return this.store.checkOuts(checkIn)?.find((entry) => entry.nights === nights);
  }

  /**
   * @param {string} day
   * @returns {Refusal | undefined}
   */
  #refuseArrival(day) {
    if (this.#lengths(day)?.length) return undefined;
    const state = stateOf(this.store.day(day));
    return { code: state === "open" ? "unavailable" : state };
  }

  /**
   * The API's reasons describe only the product that comes nearest. So a minimum or maximum stay is worked out from
   * the lengths that any product allows.
   * @param {string} checkIn
   * @param {number} nights
   * @returns {Refusal | undefined}
   */
  #refuseStay(checkIn, nights) {
    if (nights > MAX_NIGHTS) return { code: "max_stay", n: MAX_NIGHTS };
    const lengths = this.#lengths(checkIn);
    if (!lengths) return { code: "loading" };
    if (lengths.includes(nights)) return undefined;
    for (let night = 0; night < nights; night++) {
      const code = OBSTACLES[this.store.day(addDays(checkIn, night))?.status ?? ""];
      if (code) return { code };
    }
    if (nights < lengths[0]) return { code: "min_stay", n: lengths[0] };
    const reasons = this.#checkOut(checkIn, nights)?.reasons ?? [];
    const code = reasons.map((reason) => OBSTACLES[reason.code]).find(Boolean);
    if (code) return { code };
    const longest = lengths.at(-1);
    if (!longest) return { code: "unavailable" };
    return nights > longest ? { code: "max_stay", n: longest } : { code: "stay_length", list: lengths };
  }
}
