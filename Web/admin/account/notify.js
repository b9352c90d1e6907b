// @ts-check

import { checkbox } from "../ui/controls.js";
import { say } from "../words/account.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "api" */

/**
 * Another system writes to the guests of its own bookings.
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function isMailed(hotel, { guest, history }) {
  const isMadeElsewhere = ["import", "channel"].includes(history[0]?.origin ?? "");
  return hotel.sendsMail && Boolean(guest?.email) && !isMadeElsewhere;
}

/**
 * The box with which the desk keeps a write from being mailed to the guest. There is none where no mail could go.
 * @param {Hotel} hotel
 * @param {Booking} [booking] Left out where the form itself may give the guest an address.
 */
export function notifyChoice(hotel, booking) {
  const isOffered = booking ? isMailed(hotel, booking) : hotel.sendsMail;
  const box = isOffered ? checkbox(say("tell_the_guest"), true) : null;
  return {
    element: box?.element,
    /** What it adds to a request's body. */
    read: () => box && !box.input.checked ? { notify: false } : {},
  };
}
