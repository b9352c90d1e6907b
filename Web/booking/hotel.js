// @ts-check
/** @import { Property } from "api" */
import { readRoom } from "./address.js";
import { dayText, moneyText, SHORT_DAY, stayText } from "./formats.js";
import { listOf, LOCALE, say } from "./language.js";
import { getProperty } from "./requests.js";

/**
 * What follows the guest's details: the booking is confirmed here, paid for at the hotel's checkout, or left on hold
 * for the hotel to confirm. With "none" the page only shows prices. Where cards are taken, paying what is due confirms
 * a booking, unless the hotel has a checkout.
 * @typedef {"confirm" | "pay" | "request" | "none"} Flow
 */

/**
 * "2 adults and 1 child", or "3 rooms, each for 2 adults".
 * @param {number} adults
 * @param {number} children
 */
export function describeParty(adults, children, roomCount = 1) {
  const groups = [say("adult_count", { n: adults })];
  if (children) groups.push(say("child_count", { n: children }));
  const guests = listOf(groups);
  return roomCount > 1 ? say("rooms_each_for", { n: roomCount, guests }) : guests;
}

/** @typedef {Property["rooms"][number]} Room */

/** A property: its names, its money and clock, and how far it lets a guest go. */
export class Hotel {
  /** @param {Property} property */
  constructor(property) {
    this.property = property;
    /** @type {Flow} */
    this.flow = "none";
    if (property.public_booking === "confirm") this.flow = "confirm";
    if (property.public_booking === "hold") this.flow = property.checkout_url ? "pay" : "request";
    /** Only a booking tells this, by offering to be paid. */
    this.takesCards = false;
    /** The room type that the page sells alone, if its address names one. */
    this.onlyRoom = property.rooms.find((room) => room.code.toLowerCase() === readRoom().trim().toLowerCase());
    const onSale = this.onlyRoom ? [this.onlyRoom] : property.rooms;
    this.hasOnlyLets = onSale.length > 0 && onSale.every((room) => room.let);
  }

  /** Whether the page books a stay with no way to pay for it beforehand. */
  get isPaidInPerson() {
    return this.flow === "confirm" && !this.takesCards && !this.property.payment_instructions;
  }

  /**
   * Whether a room type may sleep a party. A child whose age is still to be given may be an infant.
   * @param {import("./address.js").Party} party
   * @param {Room} room
   */
  fits({ adults, ages }, room) {
    const infantMaxAge = this.property.infant_max_age ?? -1;
    const children = ages.filter((age) => (age ?? 0) > infantMaxAge).length;
    const infants = ages.filter((age) => age !== null && age <= infantMaxAge).length;
    return adults <= room.max_adults && adults + children <= room.max_guests &&
      infants <= (room.max_infants ?? infants);
  }

  /** @param {{ room: string }[]} rooms */
  areLets(rooms) {
    return rooms.every(({ room }) => this.room(room)?.let);
  }

  /** @param {string} code */
  photosOf(code) {
    const { images = [], image_url } = this.room(code) ?? {};
    return images.length || !image_url ? images : [image_url];
  }

  /**
   * Learns the names of the private plans that a promo code opens. It throws a Problem if the code is unknown.
   * @param {string} promoCode
   */
  async openPrivatePlans(promoCode) {
    if (promoCode) this.property = await getProperty(promoCode);
  }

  /** @param {string} code */
  room(code) {
    return this.property.rooms.find((room) => room.code === code);
  }

  /** @param {string} code */
  plan(code) {
    return this.property.plans.find((plan) => plan.code === code);
  }

  /** @param {string} code */
  roomName(code) {
    return this.room(code)?.name ?? code;
  }

  /** @param {string} code */
  planName(code) {
    return this.plan(code)?.name ?? code;
  }

  /** @param {string} amount */
  money(amount, currency = this.property.currency) {
    return moneyText(amount, currency);
  }

  /**
   * @param {string} day
   * @param {"numeric"} [year]
   */
  day(day, year) {
    return dayText(day, year);
  }

  /** @param {string} day */
  longDay(day) {
    return new Date(day).toLocaleDateString(LOCALE, {
      weekday: "long",
      day: "numeric",
      month: "long",
      timeZone: "UTC",
    });
  }

  /**
   * A day without its weekday, and with its year only if that is not this one.
   * @param {string} day
   */
  shortDay(day) {
    const year = day.slice(0, 4) === this.property.today.slice(0, 4) ? undefined : "numeric";
    return new Date(day).toLocaleDateString(LOCALE, { day: "numeric", month: "short", year, timeZone: "UTC" });
  }

  /**
   * The hotel's day at an instant, as "YYYY-MM-DD".
   * @param {number} time
   */
  dayAt(time) {
    // Swedish dates are written that way.
    return new Date(time).toLocaleDateString("sv", { timeZone: this.property.time_zone });
  }

  /** @param {{ check_in: string, check_out: string }} stay */
  stay(stay) {
    return stayText(stay);
  }

  /** @param {string} clock As "15:00". */
  timeOfDay(clock) {
    const time = new Date(`2000-01-01T${clock}Z`);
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
