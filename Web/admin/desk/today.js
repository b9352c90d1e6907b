// @ts-check
// One day at the desk: who arrives, who leaves and who stays.

import { get, send } from "../core/api.js";
import { isoOf } from "../core/days.js";
import { h } from "../core/dom.js";
import { badge, button, card, empty } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { toast } from "../ui/toast.js";
import { allBookings, guestName } from "./bookings.js";
import { bookingList } from "./list.js";
/** @import { Booking, Rates } from "../core/types.js" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {number} day
 */
export async function dayView(desk, day) {
  const { hotel } = desk;
  const date = isoOf(day);
  const isToday = day === hotel.today;
  /** @type {[Booking[], Booking[], Booking[], Booking[], Rates]} */
  const [arrivals, leaving, staying, checkedIn, rates] = await Promise.all([
    allBookings(hotel, { arriving: date }),
    allBookings(hotel, { departing: date }),
    allBookings(hotel, { staying: date }),
    isToday ? allBookings(hotel, { status: "checked_in" }) : [],
    get(`${hotel.path}/rates`, { from: date, to: date }),
  ]);
  // A guest whom nobody checked out would otherwise be on no list.
  const overdue = checkedIn.filter((booking) => booking.check_out < date);
  const departures = [...leaving, ...overdue];
  // An arrival joins the house when it is checked in.
  const inHouse = staying.filter((booking) => booking.check_in !== date || booking.status === "checked_in")
    .filter((booking) => !isToday || booking.status !== "checked_out");
  const withStatus = (/** @type {Booking[]} */ bookings, /** @type {string} */ status) => {
    return bookings.filter((booking) => booking.status === status).length;
  };

  /** @type {(status: string, step: string, label: string, done: string) => (booking: Booking) => HTMLElement | null} */
  const stepFrom = (status, step, label, done) => (booking) => {
    if (booking.status !== status || day > hotel.today) return null;
    const take = async () => {
      await send("POST", `${hotel.path}/bookings/${booking.id}/${step}`).finally(desk.refresh);
      toast(`${guestName(booking)} is ${done}.`);
    };
    return button(label, take, { "aria-label": `${label}: ${guestName(booking)}`, "data-focus": booking.id });
  };
  const checkIn = stepFrom("confirmed", "check-in", "Check in", "checked in");
  const checkOut = stepFrom("checked_in", "check-out", "Check out", "checked out");
  const free = rates.rooms.map((room) =>
    badge(`${hotel.roomName(room.code)}: ${room.stock.free[0]}`, room.stock.free[0] > 0 ? "good" : "")
  );
  return [
    figures([
      ["Arrivals", arrivals.length, `${withStatus(arrivals, "confirmed")} to come`],
      ["Departures", departures.length, `${withStatus(departures, "checked_in")} to go`],
      ["In house", inHouse.length, "bookings"],
    ]),
    h("p", { class: "badges" }, h("span", { class: "muted" }, isToday ? "Free tonight" : "Free that night"), free),
    h(
      "div",
      { class: "columns" },
      listCard(desk, "Arrivals", arrivals, "Nobody arrives.", checkIn),
      listCard(desk, "Departures", departures, "Nobody leaves.", checkOut),
      listCard(desk, "In the house", inHouse, "Nobody is staying.", checkIn),
    ),
  ];
}

/**
 * @param {Desk} desk
 * @param {string} title
 * @param {Booking[]} bookings
 * @param {string} ifNone
 * @param {(booking: Booking) => HTMLElement | null} [nextStep]
 */
function listCard(desk, title, bookings, ifNone, nextStep) {
  const byName = bookings.toSorted((one, other) =>
    guestName(one).localeCompare(guestName(other), "en", { numeric: true })
  );
  return card(title, null, bookings.length > 0 ? bookingList(desk, byName, nextStep) : empty(ifNone));
}
