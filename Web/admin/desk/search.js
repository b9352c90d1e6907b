// @ts-check
// What the search box finds.

import { get } from "../core/server.js";
import { card, empty } from "../ui/controls.js";
import { say } from "../words/desk.js";
import { bookingList } from "./list.js";
/** @import { BookingList } from "api" */
/** @import { Desk } from "./bookings.js" */

const RESULTS_SHOWN = 50;

/**
 * @param {Desk} desk
 * @param {string} text
 */
export async function resultsView(desk, text) {
  const { path, today } = desk.hotel;
  // Whoever asks for a room's number wants tonight's guest, who may have booked long ago.
  const filters = [{ departing: today }, { staying: today }, {}];
  /** @type {BookingList[]} */
  const [leaving, staying, all] = await Promise.all(
    filters.map((filter) => get(`${path}/bookings`, { search: text, limit: RESULTS_SHOWN, ...filter })),
  );
  const found = new Map([leaving, staying, all].flatMap((page) => page.bookings).map((each) => [each.id, each]));
  const title = all.next ? say("newest_bookings", { n: found.size }) : say("booking_count", { n: found.size });
  return card(title, null, found.size > 0 ? bookingList(desk, [...found.values()]) : empty(say("nothing_matches")));
}
