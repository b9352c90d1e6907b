// @ts-check
// The bookings whose money needs the desk: those that are behind, and those that have paid too much.

import { h } from "../../common/dom.js";
import { get } from "../core/server.js";
import { bookingList } from "../desk/list.js";
import { card } from "../ui/controls.js";
import { say } from "../words/account.js";
/** @import { Desk } from "../desk/bookings.js" */
/** @import { BookingList } from "api" */

const BOOKINGS_LISTED = 100;
const BOOKINGS_UNFOLDED = 5;

/** @param {Desk} desk Gives a card for each list that has anything in it. */
export async function balanceCards(desk) {
  const cards = await Promise.all([
    balanceCard(desk, "due", say("overdue")),
    balanceCard(desk, "credit", say("to_be_returned")),
  ]);
  return cards.some(Boolean) && h("div", { class: "columns", "data-key": "balances" }, cards);
}

/**
 * @param {Desk} desk
 * @param {"due" | "credit"} balance
 * @param {string} title
 */
async function balanceCard(desk, balance, title) {
  /** @type {BookingList} */
  const { bookings, next } = await get(`${desk.hotel.path}/bookings`, { balance, limit: BOOKINGS_LISTED });
  // A hold is a guest who is still paying, or a request, which has a list of its own.
  const listed = bookings.filter((booking) => balance === "credit" || booking.status !== "held")
    .toSorted((one, other) => one.check_in.localeCompare(other.check_in));
  if (listed.length === 0) return null;
  const rest = listed.splice(BOOKINGS_UNFOLDED);
  const fold = rest.length > 0 &&
    h("details", { class: "more" }, h("summary", {}, say("more", { n: rest.length })), bookingList(desk, rest));
  const limit = next && h("small", {}, say("more_bookings", { n: BOOKINGS_LISTED }));
  return card(title, null, bookingList(desk, listed), fold, limit);
}
