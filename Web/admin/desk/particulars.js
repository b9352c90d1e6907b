// @ts-check
// What the desk's lists say of a booking or of a calendar's guest, in few words.

import { compareNames, listText, sentenceCase } from "../core/language.js";
import { isSameCode } from "../core/text.js";
import { say } from "../words/lists.js";
import { guestName, latestRooms, timesText } from "./bookings.js";
/** @import { Booking, DayEntry } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom } from "../core/shapes.js" */

/** @typedef {NonNullable<DayEntry["block"]>} Block */

/**
 * The units that a booking has on the night of a day, or on the nearest night of its stay.
 * @param {Booking} booking
 * @param {string} day
 */
export function unitsText(booking, day) {
  const stays = booking.rooms.flatMap((room) => room.units ?? []);
  const end = stays.map((stay) => stay.check_out).sort().at(-1) ?? day;
  const current = stays.filter(({ check_in, check_out }) => {
    return day >= end ? check_out === end : check_out > day && (check_in <= day || check_in === booking.check_in);
  });
  return listText([...new Set(current.map((stay) => stay.unit))].sort(compareNames));
}

/** @param {Booking} booking */
export function headCount(booking) {
  const sum = { adults: 0, children: 0 };
  for (const room of latestRooms(booking)) {
    sum.adults += room.adults * room.count;
    sum.children += room.child_ages.length * room.count;
  }
  return sum;
}

/** @param {{ adults: number, children: number }} heads "2 adults, 1 child" */
export function headsText({ adults, children }) {
  return listText([say("adult_count", { n: adults }), children > 0 && say("child_count", { n: children })]);
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function plansText(hotel, booking) {
  const plans = new Set(latestRooms(booking).map((room) => room.plan));
  return listText([...plans].map((plan) => plan && hotel.planName(plan)));
}

/**
 * "Parking, 2 × Cot"
 * @param {Hotel} hotel
 * @param {BookedRoom[]} rooms
 */
export function extrasText(hotel, rooms) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { code, count } of rooms.flatMap((room) => room.extras)) {
    counts.set(code, (counts.get(code) ?? 0) + count);
  }
  return listText([...counts].map(([code, count]) => timesText(count, hotel.itemName("charges", code))));
}

/** @param {Booking} booking The guest's note and the staff's, as far as there are any. */
export function notesOf({ guest, staff_note: staffNote }) {
  return [guest?.note && say("guest_says", { note: guest.note }), staffNote && say("staff_say", { note: staffNote })]
    .filter((note) => typeof note === "string");
}

/** @param {Block} block A calendar names no guest. */
export function blockName(block) {
  return say("by_calendar", { feed: sentenceCase(block.feed) });
}

/** @param {DayEntry[]} entries By name, with the calendars' guests last. */
export function byName(entries) {
  const name = (/** @type {DayEntry} */ { booking }) => booking ? guestName(booking) : "";
  return entries.toSorted((one, other) => {
    return Number(!one.booking) - Number(!other.booking) || compareNames(name(one), name(other));
  });
}

/**
 * Whether a room type is a single room or a let, whose number goes without saying.
 * @param {Hotel} hotel
 * @param {string} code
 */
export function isOneOfAKind(hotel, code) {
  return hotel.settings.rooms.some((room) => isSameCode(room.code, code) && room.count === 1);
}
