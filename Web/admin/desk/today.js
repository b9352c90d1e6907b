// @ts-check
// One day at the desk: who arrives, who leaves and who stays.

import { h } from "../../common/dom.js";
import { balanceCards } from "../account/lists.js";
import { compareNames } from "../core/language.js";
import { get, send } from "../core/server.js";
import { badge, button, card, empty } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/desk.js";
import { attentionCard } from "./attention.js";
import { allBookings, guestName } from "./bookings.js";
import { bookingList } from "./list.js";
import { askToCheckOut } from "./steps.js";
/** @import { Booking, RateTable } from "api" */
/** @import { Content } from "../../common/dom.js" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {string} day
 */
export async function dayView(desk, day) {
  const { hotel } = desk;

  const isToday = day === hotel.today;
  /** @type {[Booking[], Booking[], Booking[], Booking[], Booking[], RateTable, Content, Content]} */
  const [arrivals, leaving, staying, checkedIn, holds, rates, attention, balances] = await Promise.all([
    allBookings(hotel, { arriving: day }),
    allBookings(hotel, { departing: day }),
    allBookings(hotel, { staying: day }),
    isToday ? allBookings(hotel, { status: "checked_in" }) : [],
    allBookings(hotel, { status: "held" }),
    get(`${hotel.path}/rates`, { from: day, to: day }),
    attentionCard(desk),
    balanceCards(desk),
  ]);
  // A guest whom nobody checked out would otherwise be on no list.
  const overdue = checkedIn.filter((booking) => booking.check_out < day);
  const departures = [...leaving, ...overdue];
  // An arrival joins the house when it is checked in.
  const inHouse = staying.filter((booking) => booking.check_in !== day || booking.status === "checked_in")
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
      if (result) toast(say.forCode("now", result.status, { name }));
    };
    return button(label, press, { "aria-label": say("action_on", { action: label, name }) });
  };
  const checkIn = step(
    "check-in",
    say("check_in_label"),
    (booking) => send("POST", `${pathOf(booking)}/check-in`),
  );
  // The list may be half a minute old.
  const checkOut = step(
    "check-out",
    say("check_out_label"),
    async (booking) => askToCheckOut(hotel, await get(pathOf(booking))),
  );
  const heldUntil = (/** @type {Booking} */ { expires_at: end }) => {
    return end ? badge(say("until", { time: hotel.time(end) }), "warning") : null;
  };
  const free = rates.rooms.map((room) =>
    badge(
      say("free_rooms", { room: hotel.roomName(room.code), n: room.stock.free[0] }),
      room.stock.free[0] > 0 ? "good" : "",
    )
  );
  return [
    attention,
    requests.length > 0 && card(say("requests"), null, bookingList(desk, requests, heldUntil)),
    figures([
      [say("arrivals"), arrivals.length, say("to_come", { n: withStatus(arrivals, "confirmed") })],
      [say("departures"), departures.length, say("to_go", { n: withStatus(departures, "checked_in") })],
      [say("in_house"), inHouse.length, say("in_house_unit", { n: inHouse.length })],
    ]),
    h(
      "p",
      { class: "badges" },
      h("span", { class: "muted" }, isToday ? say("free_tonight") : say("free_that_night")),
      free,
    ),
    h(
      "div",
      { class: "columns" },
      listCard(desk, say("arrivals"), arrivals, say("nobody_arrives"), checkIn),
      listCard(desk, say("departures"), departures, say("nobody_leaves"), checkOut),
      listCard(desk, say("in_the_house"), inHouse, say("nobody_is_staying"), checkIn),
    ),
    balances,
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
  const byName = bookings.toSorted((one, other) => compareNames(guestName(one), guestName(other)));
  return card(
    title,
    null,
    bookings.length > 0 ? bookingList(desk, byName, nextStep) : empty(ifNone),
  );
}
