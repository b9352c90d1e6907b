// @ts-check
// Fetches bookings, and words them.

import { listText } from "../core/language.js";
import { get, send } from "../core/server.js";
import { moneyText } from "../core/text.js";
import { badge } from "../ui/controls.js";
import { say } from "../words/desk.js";
/** @import { Query } from "../../common/api.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom } from "../core/shapes.js" */
/** @import { Booking } from "api" */

/**
 * What the desk's views share.
 * @typedef {object} Desk
 * @property {Hotel} hotel
 * @property {() => Promise<void>} refresh Redraws the view, after a booking has changed.
 */

const BOOKINGS_IN_PAGE = 200;

/** @type {Record<string, string>} */
const STATUS_TONES = { held: "warning", confirmed: "info", checked_in: "good", no_show: "danger" };

/**
 * Every booking that matches, from all the pages.
 * @param {Hotel} hotel
 * @param {Query} filter
 */
export async function allBookings(hotel, filter) {
  /** @type {Booking[]} */
  const bookings = [];
  /** @type {string | null} */
  let cursor = null;
  do {
    const page = await get(`${hotel.path}/bookings`, { ...filter, limit: BOOKINGS_IN_PAGE, cursor });
    bookings.push(...page.bookings);
    cursor = page.next;
  } while (cursor);
  return bookings;
}

/**
 * Changes a booking or takes a step, unless someone else has written to it since it was read.
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {string | null} step As its route spells it, or null for a change.
 * @param {object} body
 * @returns {Promise<Booking>}
 */
export function writeTo(hotel, booking, step, body, isDryRun = false) {
  const path = `${hotel.path}/bookings/${booking.id}`;
  const headers = { "If-Match": `"${booking.revision}"` };
  const options = { query: { dry_run: isDryRun }, body, headers };
  return step ? send("POST", `${path}/${step}`, options) : send("PATCH", path, options);
}

/** @param {Booking} booking */
export function totalText({ priced, total, currency }) {
  if (priced) return moneyText(total, currency);
  // The desk may have added nights or extras to a stay whose own price is not known.
  return Number(total) > 0 ? say("no_total_plus", { amount: moneyText(total, currency) }) : say("no_total_given");
}

/** @param {Booking} booking */
export function guestName(booking) {
  return booking.guest?.name ?? booking.reference ?? say("no_name");
}

/** @param {string} status */
export function statusName(status) {
  return say.forCode("status", status);
}

/** @param {string} status */
export function statusBadge(status) {
  return badge(statusName(status), STATUS_TONES[status]);
}

/** @param {{ adults: number, child_ages: number[] }} room */
export function partyText({ adults, child_ages: ages }) {
  const children = ages.length > 0 && say("children_aged", { n: ages.length, ages: listText(ages) });
  return listText([say("adult_count", { n: adults }), children]);
}

/**
 * "2 × Classic double", or the name alone for one.
 * @param {number} n
 * @param {string} name
 */
export function timesText(n, name) {
  return n > 1 ? say("times", { n, name }) : name;
}

/**
 * "2 × Classic double, Roof loft"
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function roomsText(hotel, booking) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const { room, count } of latestRooms(booking)) counts.set(room, (counts.get(room) ?? 0) + count);
  return listText([...counts].map(([room, count]) => timesText(count, hotel.roomName(room))));
}

/**
 * The night from which a change of rooms applies unless the desk names another: today for guests in the house, or
 * the night of their last move if that is later. Undefined means the whole stay.
 * @param {Booking} booking
 * @param {string} today
 */
export function firstChangeableNight(booking, today) {
  const nights = booking.rooms.filter((room) => room.continues).map((room) => room.check_in);
  const isInHouse = booking.status === "checked_in" && booking.check_in <= today && today < booking.check_out;
  if (isInHouse) nights.push(today);
  return nights.sort().at(-1);
}

/**
 * A booking's rooms one by one, as a change starts from them. Each keeps only the dates that are its own.
 * @param {Booking} booking
 * @returns {Partial<BookedRoom>[]}
 */
export function roomsToChange(booking) {
  return latestRooms(booking).flatMap((room) => {
    const arrivesLater = room.check_in !== booking.check_in && !room.continues;
    const leavesEarlier = room.check_out !== booking.check_out;
    const ownDates = {
      check_in: arrivesLater ? room.check_in : undefined,
      check_out: leavesEarlier ? room.check_out : undefined,
    };
    // Another system may have booked several rooms in one line, and an id can be given only once.
    const others = Array(room.count - 1).fill({ ...room, ...ownDates, id: undefined });
    return [{ ...room, ...ownDates }, ...others];
  });
}

/**
 * A booking's rooms, without those that the guests moved out of during the stay.
 * @param {Booking} booking
 */
export function latestRooms({ rooms }) {
  return rooms.filter((_, index) => !rooms[index + 1]?.continues);
}
