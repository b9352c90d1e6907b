// @ts-check
// The kitchen's list: how many have each plan and each extra, and who they are.

import { h } from "../../common/dom.js";
import { compareNames, listText } from "../core/language.js";
import { card, empty, table } from "../ui/controls.js";
import { say } from "../words/lists.js";
import { guestName } from "./bookings.js";
import { extrasText, headsText, notesOf } from "./particulars.js";
/** @import { Booking, DeskDay, Sitting } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {DeskDay} day
 */
export function mealsView({ hotel }, day) {
  const listed = [...day.arrivals, ...day.departures, ...day.in_house].flatMap(({ booking }) => booking ?? []);
  const bookings = new Map(listed.map((booking) => [booking.id, booking]));
  const totals = [
    totalsCard(hotel, say("morning"), say("slept_last_night"), day.morning),
    totalsCard(hotel, say("evening"), say("sleep_tonight"), day.evening),
  ];
  return [
    h("div", { class: "columns" }, totals),
    guestsCard(hotel, say("guests_by_room", { title: say("morning") }), day.morning, bookings),
    guestsCard(hotel, say("guests_by_room", { title: say("evening") }), day.evening, bookings),
  ];
}

/**
 * @param {Hotel} hotel
 * @param {string} title
 * @param {string} who
 * @param {Sitting} sitting
 */
function totalsCard(hotel, title, who, { plans, extras, guests }) {
  const about = h("small", {}, who);
  if (guests.length === 0) return card(title, about, empty(say("nobody_to_cater_for")));

  const sum = (/** @type {"rooms" | "adults" | "children"} */ key) => plans.reduce((all, plan) => all + plan[key], 0);
  const heads = [say("rooms"), say("adults"), say("children")];
  const byPlan = table(say("by_plan", { title }), [say("plan"), ...heads], [
    ...plans.map(({ plan, rooms, adults, children }) => [planName(hotel, plan), rooms, adults, children]),
    [say("in_all"), sum("rooms"), sum("adults"), sum("children")].map((cell) => h("strong", {}, cell)),
  ], [1, 2, 3]);
  const extraRows = extras.map(({ code, count, rooms, adults, children }) => {
    return [hotel.itemName("charges", code), count, rooms, adults, children];
  });
  const byExtra = extras.length > 0 &&
    table(say("by_extra", { title }), [say("extra"), say("booked"), ...heads], extraRows, [1, 2, 3, 4]);
  return card(title, about, h("div", { class: "stack totals" }, byPlan, byExtra));
}

/**
 * @param {Hotel} hotel
 * @param {string} title
 * @param {Sitting} sitting
 * @param {Map<string, Booking>} bookings
 */
function guestsCard(hotel, title, { guests }, bookings) {
  const rows = guests.flatMap((guest) => {
    const booking = bookings.get(guest.booking);
    const room = booking?.rooms.find(({ id }) => id === guest.room_id);
    if (!booking || !room) return [];
    const place = listText(guest.units) || hotel.roomName(room.room);
    const notes = notesOf(booking).map((note) => h("p", {}, note));
    const cells = [guestName(booking), headsText(guest), planName(hotel, room.plan), extrasText(hotel, [room]), notes];
    return [{ place, cells: [h("strong", {}, place), ...cells] }];
  }).sort((one, other) => compareNames(one.place, other.place));
  const titles = [say("room"), say("guest"), say("party"), say("plan"), say("extras"), say("notes")];
  const list = table(say("guests_caption", { title }), titles, rows.map((row) => row.cells));
  return rows.length > 0 && card(title, null, h("div", { class: "lines" }, list));
}

/**
 * @param {Hotel} hotel
 * @param {string | null} plan
 */
function planName(hotel, plan) {
  return plan ? hotel.planName(plan) : say("no_plan");
}
