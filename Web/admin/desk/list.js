// @ts-check
// Lines of bookings, each of which opens its drawer.

import { daysBetween } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { sumsLine } from "../account/sums.js";
import { rangeText } from "../core/dates.js";
import { factsText, listText } from "../core/language.js";
import { badge } from "../ui/controls.js";
import { say } from "../words/desk.js";
import { guestName, latestRooms, roomsText, statusBadge } from "./bookings.js";
import { openBooking } from "./details.js";
import { blockName, extrasText, headCount, headsText, notesOf, plansText, unitsText } from "./particulars.js";
/** @import { Booking } from "api" */
/** @import { Desk } from "./bookings.js" */
/** @import { Block } from "./particulars.js" */

/**
 * @param {Desk} desk
 * @param {Booking[]} bookings
 * @param {(booking: Booking) => HTMLElement | null} [nextStep] Something to show in place of the status.
 */
export function bookingList(desk, bookings, nextStep) {
  return lineList(bookings.map((booking) => bookingLine(desk, booking, nextStep?.(booking))));
}

/** @param {HTMLElement[]} lines */
export function lineList(lines) {
  return h("ul", { class: "bookings" }, lines);
}

/**
 * @param {Desk} desk
 * @param {Booking} booking
 * @param {HTMLElement | null} [nextStep]
 * @param {string} [day] The day whose unit is shown.
 */
export function bookingLine(desk, booking, nextStep, day = desk.hotel.today) {
  const { hotel } = desk;
  const sold = [roomsText(hotel, booking), plansText(hotel, booking), extrasText(hotel, latestRooms(booking))];
  const summary = h(
    "button",
    { type: "button", class: "booking", onclick: () => openBooking(desk, booking.id) },
    nameView(guestName(booking), unitsText(booking, day)),
    h("small", {}, factsText(sold)),
    h("small", {}, factsText([stayText(booking), headsText(headCount(booking))])),
    sumsLine(booking),
    notesOf(booking).map((note) => h("small", { class: "note" }, note)),
  );
  return h("li", { "data-key": booking.id }, summary, nextStep ?? statusBadge(booking.status));
}

/**
 * @param {Desk} desk
 * @param {Block} block
 */
export function blockLine({ hotel }, block) {
  const summary = h(
    "div",
    { class: "booking" },
    nameView(blockName(block), listText(block.units)),
    h("small", {}, hotel.roomName(block.room)),
    h("small", {}, stayText(block)),
  );
  return h("li", {}, summary, badge(say("calendar")));
}

/** @param {{ check_in: string, check_out: string }} stay */
export function stayText({ check_in: from, check_out: to }) {
  return factsText([rangeText(from, to), say("nights", { n: daysBetween(from, to) })]);
}

/**
 * @param {string} name
 * @param {string} units
 */
function nameView(name, units) {
  return h("span", { class: "who" }, h("strong", {}, name), " ", units && h("span", { class: "unit-name" }, units));
}
