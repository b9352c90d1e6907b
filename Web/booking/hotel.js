// @ts-check
/** @import { Property } from "../api-types.js" */

/** The page speaks English, and writes dates and money as the guest's kind of English does. */
export const LOCALE = navigator.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? "en-GB";

/** @type {(count: number, one: string, many?: string) => string} */
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/**
 * Adds amounts exactly, in minor units.
 * @param {string[]} amounts
 */
export function sum(amounts) {
  const digits = Math.max(0, ...amounts.map((amount) => amount.split(".")[1]?.length ?? 0));
  const units = amounts.reduce((total, amount) => total + BigInt(amount.replace(".", "")), 0n);
  const text = String(units).padStart(digits + 1, "0");
  return digits ? `${text.slice(0, -digits)}.${text.slice(-digits)}` : text;
}

/** @type {(adults: number, children: number, rooms: number) => string} */
export function describeParty(adults, children, rooms) {
  const guests = counted(adults, "adult") + (children ? ` and ${counted(children, "child", "children")}` : "");
  return rooms > 1 ? `${rooms} rooms, each for ${guests}` : guests;
}

/** @type {Intl.DateTimeFormatOptions} */
const SHORT_DAY = { weekday: "short", day: "numeric", month: "short" };

/** A property: its names, its money and clock, and how far it lets a guest go. */
export class Hotel {
  /** @param {Property} property */
  constructor(property) {
    this.property = property;
    /**
     * What follows the guest's details: the booking is confirmed here, paid for at the hotel's checkout, or left on
     * hold for the hotel to confirm. With "none" the page only shows prices.
     * @type {"confirm" | "pay" | "request" | "none"}
     */
    this.flow = "none";
    if (property.public_booking === "confirm") this.flow = "confirm";
    if (property.public_booking === "hold") this.flow = property.checkout_url ? "pay" : "request";
  }

  /** @param {string} code */
  room(code) {
    return this.property.rooms.find((room) => room.code === code);
  }

  /** @param {string} code */
  plan(code) {
    return this.property.plans.find((plan) => plan.code === code);
  }

  /** @param {string} amount */
  money(amount) {
    const minimumFractionDigits = amount.split(".")[1]?.length ?? 0;
    const { currency } = this.property;
    return Number(amount).toLocaleString(LOCALE, { style: "currency", currency, minimumFractionDigits });
  }

  /**
   * @param {string} day
   * @param {"numeric"} [year]
   */
  day(day, year) {
    return new Date(day).toLocaleDateString(LOCALE, { ...SHORT_DAY, year, timeZone: "UTC" });
  }

  /** @param {{ check_in: string, check_out: string }} stay */
  stay({ check_in, check_out }) {
    return `${this.day(check_in)} – ${this.day(check_out)}`;
  }

  get checkInTime() {
    const time = new Date(`2000-01-01T${this.property.check_in_time}Z`);
    return time.toLocaleTimeString(LOCALE, { timeStyle: "short", timeZone: "UTC" });
  }

  /**
   * An instant on the hotel's clock.
   * @param {number} time
   */
  instant(time) {
    const timeZone = this.property.time_zone;
    return new Date(time).toLocaleString(LOCALE, { ...SHORT_DAY, hour: "numeric", minute: "2-digit", timeZone });
  }
}
