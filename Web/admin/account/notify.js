// @ts-check

import { checkbox } from "../ui/controls.js";
import { say } from "../words/account.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "api" */

/**
 * The box with which the desk keeps a write from being mailed to the guest. There is none where no mail could go.
 * @param {Hotel} hotel
 * @param {Booking} [booking] Left out where the form itself may give the guest an address.
 */
export function notifyChoice(hotel, booking) {
  const isOffered = hotel.sendsMail && (!booking || Boolean(booking.guest?.email));
  const box = isOffered ? checkbox(say("tell_the_guest"), true) : null;
  return {
    element: box?.element,
    /** What it adds to a request's body. */
    read: () => box && !box.input.checked ? { notify: false } : {},
  };
}
