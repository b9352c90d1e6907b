// @ts-check

import { rangeText } from "../core/days.js";
import { h } from "../core/dom.js";
import { counted } from "../core/text.js";
import { guestName, roomsText, statusBadge } from "./bookings.js";
import { openBooking } from "./details.js";
/** @import { Booking } from "../core/types.js" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {Booking[]} bookings
 * @param {(booking: Booking) => HTMLElement | null} [nextStep] Something to show in place of the
 *   status.
 */
export function bookingList(desk, bookings, nextStep) {
  const items = bookings.map((booking) => {
    const stay = `${rangeText(booking.check_in, booking.check_out)} · ${counted(booking.nights, "night")}`;
    const summary = h(
      "button",
      { type: "button", class: "booking", "data-focus": booking.id, onclick: () => openBooking(desk, booking.id) },
      h("strong", {}, guestName(booking)),
      h("small", {}, roomsText(desk.hotel, booking)),
      h("small", {}, stay),
    );
    return h("li", {}, summary, nextStep?.(booking) ?? statusBadge(booking.status));
  });
  return h("ul", { class: "bookings" }, items);
}
