// @ts-check
// One day at the desk: who arrives, who leaves and who stays.

import { get, send } from "../core/api.js";
import { isoOf } from "../core/days.js";
import { h } from "../core/dom.js";
import { badge, button, card, empty } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { toast } from "../ui/toast.js";
import { attentionCard } from "./attention.js";
import { allBookings, guestName } from "./bookings.js";
import { bookingList } from "./list.js";
import { askToCheckOut } from "./steps.js";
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
  /** @type {[Booking[], Booking[], Booking[], Booking[], Booking[], Rates, HTMLElement | null]} */
  const [arrivals, leaving, staying, checkedIn, holds, rates, attention] = await Promise.all([
    allBookings(hotel, { arriving: date }),
    allBookings(hotel, { departing: date }),
    allBookings(hotel, { staying: date }),
    isToday ? allBookings(hotel, { status: "checked_in" }) : [],
    allBookings(hotel, { status: "held" }),
    get(`${hotel.path}/rates`, { from: date, to: date }),
    attentionCard(desk),
  ]);
  // A guest whom nobody checked out would otherwise be on no list.
  const overdue = checkedIn.filter((booking) => booking.check_out < date);
  const departures = [...leaving, ...overdue];
  // An arrival joins the house when it is checked in.
  const inHouse = staying.filter((booking) => booking.check_in !== date || booking.status === "checked_in")
    .filter((booking) => !isToday || booking.status !== "checked_out");
  // A hold with no guest is someone still filling in the booking page.
  const requests = holds.filter((hold) => hold.guest?.name);
  const withStatus = (/** @type {Booking[]} */ bookings, /** @type {string} */ status) => {
    return bookings.filter((booking) => booking.status === status).length;
  };

  const pathOf = (/** @type {Booking} */ booking) => `${hotel.path}/bookings/${booking.id}`;
  /**
   * @param {string} action
   * @param {string} label
   * @param {(booking: Booking) => Promise<Booking | null>} take
   */
  const step = (action, label, take) => (/** @type {Booking} */ booking) => {
    if (!booking.actions.includes(action) || day > hotel.today) return null;
    const name = guestName(booking);
    const press = async () => {
      const result = await take(booking).finally(desk.refresh);
      if (result) toast(`${name} is ${result.status.replace("_", " ")}.`);
    };
    return button(label, press, { "aria-label": `${label}: ${name}`, "data-focus": booking.id });
  };
  const checkIn = step(
    "check-in",
    "Check in",
    (booking) => send("POST", `${pathOf(booking)}/check-in`),
  );
  // The list may be half a minute old.
  const checkOut = step(
    "check-out",
    "Check out",
    async (booking) => askToCheckOut(hotel, await get(pathOf(booking))),
  );
  const heldUntil = (/** @type {Booking} */ { expires_at: end }) => {
    return end ? badge(`Until ${hotel.time(end)}`, "warning") : null;
  };
  const free = rates.rooms.map((room) =>
    badge(
      `${hotel.roomName(room.code)}: ${room.stock.free[0]}`,
      room.stock.free[0] > 0 ? "good" : "",
    )
  );
  return [
    attention,
    requests.length > 0 && card("Requests", null, bookingList(desk, requests, heldUntil)),
    figures([
      ["Arrivals", arrivals.length, `${withStatus(arrivals, "confirmed")} to come`],
      ["Departures", departures.length, `${withStatus(departures, "checked_in")} to go`],
      ["In house", inHouse.length, "bookings"],
    ]),
    h(
      "p",
      { class: "badges" },
      h("span", { class: "muted" }, isToday ? "Free tonight" : "Free that night"),
      free,
    ),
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
  return card(
    title,
    null,
    bookings.length > 0 ? bookingList(desk, byName, nextStep) : empty(ifNone),
  );
}
