// @ts-check

import { h } from "../../common/dom.js";
import { sumsLine } from "../account/sums.js";
import { rangeText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { say } from "../words/desk.js";
import { guestName, roomsText, statusBadge } from "./bookings.js";
import { openBooking } from "./details.js";
/** @import { Booking } from "api" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {Booking[]} bookings
 * @param {(booking: Booking) => HTMLElement | null} [nextStep] Something to show in place of the
 *   status.
 */
export function bookingList(desk, bookings, nextStep) {
  const items = bookings.map((booking) => {
    const stay = factsText([rangeText(booking.check_in, booking.check_out), say("nights", { n: booking.nights })]);
    const summary = h(
      "button",
      { type: "button", class: "booking", onclick: () => openBooking(desk, booking.id) },
      h("strong", {}, guestName(booking)),
      h("small", {}, roomsText(desk.hotel, booking)),
      h("small", {}, stay),
      sumsLine(booking),
    );
    return h("li", { "data-key": booking.id }, summary, nextStep?.(booking) ?? statusBadge(booking.status));
  });
  return h("ul", { class: "bookings" }, items);
}
