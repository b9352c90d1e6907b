// @ts-check
// The list of all bookings, with its filters.

import { debounced } from "../../common/busy.js";
import { parseDay } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { sumsLine } from "../account/sums.js";
import { rangeText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { optionsOf, requestBounds } from "../core/schema.js";
import { get } from "../core/server.js";
import { button, card, empty, field, select, table } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/lists.js";
import { guestName, roomsText, statusBadge, statusName, totalText } from "./bookings.js";
import { openBooking } from "./details.js";
import { downloadBookings } from "./download.js";
import { headCount, headsText, plansText, unitsText } from "./particulars.js";
/** @import { Booking, BookingList } from "api" */
/** @import { Desk } from "./bookings.js" */

const BOOKINGS_IN_PAGE = 50;

/**
 * Gives the filters, which stay as they are, and the function that draws what they and a search find.
 * @param {Desk} desk
 * @param {URLSearchParams} parameters The filters to begin with.
 */
export function bookingsView(desk, parameters) {
  const controls = filterControls(desk, parameters);
  /** Where each page up to the one on show begins. @type {string[]} */
  let cursors = [];
  let lastFilter = "";

  const turnTo = (/** @type {string[]} */ path) => async () => {
    cursors = path;
    await desk.refresh();
    document.getElementById("all-bookings")?.focus();
  };

  /** @param {string} search */
  async function draw(search) {
    const chosen = controls.map(({ name, control }) => {
      return [name, control.type === "date" ? parseDay(control.value) : control.value.trim()];
    });
    const filter = { ...Object.fromEntries(chosen), search };
    if (JSON.stringify(filter) !== lastFilter) cursors = [];
    lastFilter = JSON.stringify(filter);
    if (filter.from && filter.to && filter.to < filter.from) return empty(say("dates_out_of_order"));

    /** @type {BookingList} */
    const { bookings, next } = await get(`${desk.hotel.path}/bookings`, {
      ...filter,
      limit: BOOKINGS_IN_PAGE,
      cursor: cursors.at(-1),
    });
    const before = cursors.length * BOOKINGS_IN_PAGE;
    const title = next || before > 0
      ? say("bookings_from_to", { first: before + 1, last: before + bookings.length })
      : say("booking_count", { n: bookings.length });
    const download = bookings.length > 0 &&
      button([icon("download"), say("download")], () => downloadBookings(desk.hotel, filter), { class: "unprinted" });
    const pager = h(
      "p",
      { class: "tools pager unprinted" },
      cursors.length > 0 && button(say("newer"), turnTo(cursors.slice(0, -1))),
      next && button(say("older"), turnTo([...cursors, next])),
    );
    const list = bookings.length > 0 ? tableOf(desk, bookings) : empty(say("no_booking_matches"));
    return h("div", { id: "all-bookings", class: "day-list", tabindex: -1 }, card(title, download, list, pager));
  }

  const fields = controls.map(({ label, control }) => field(label, control));
  const attributes = { role: "group", "aria-label": say("filters"), oninput: debounced(200, desk.refresh) };
  return { controls: h("div", { class: "fields filters unprinted", ...attributes }, fields), draw };
}

/**
 * @param {Desk} desk
 * @param {URLSearchParams} parameters
 */
function filterControls({ hotel }, parameters) {
  /** @type {(name: string, label: string, options: [string, string][]) => Filter} */
  const choice = (name, label, options) => {
    return { name, label, control: select([["", say("any")], ...options], parameters.get(name) ?? "") };
  };
  /** @type {(name: string, label: string, attributes: object) => Filter} */
  const input = (name, label, attributes) => {
    return { name, label, control: h("input", { value: parameters.get(name), ...attributes }) };
  };
  const statuses = optionsOf("BookingStatus").filter((status) => status !== "removed");
  return [
    input("from", say("nights_from"), { type: "date" }),
    input("to", say("nights_to"), { type: "date" }),
    choice("status", say("status"), statuses.map((status) => [status, statusName(status)])),
    choice("plan", say("plan"), hotel.settings.plans.map((plan) => [plan.code, hotel.nameOf(plan)])),
    choice("balance", say("balance"), [["due", say("overdue")], ["credit", say("to_be_returned")]]),
    input("source", say("source"), requestBounds("BookingChange", "source")),
  ];
}

/** @typedef {{ name: string, label: string, control: HTMLInputElement | HTMLSelectElement }} Filter */

/**
 * @param {Desk} desk
 * @param {Booking[]} bookings
 */
function tableOf(desk, bookings) {
  const { hotel } = desk;
  const rows = bookings.map((booking) => {
    const open = {
      type: "button",
      class: "link",
      "data-key": booking.id,
      onclick: () => openBooking(desk, booking.id),
    };
    return [
      [h("button", open, guestName(booking)), h("small", {}, factsText([booking.reference, booking.source]))],
      [rangeText(booking.check_in, booking.check_out), h("small", {}, headsText(headCount(booking)))],
      [
        factsText([unitsText(booking, hotel.today), roomsText(hotel, booking)]),
        h("small", {}, plansText(hotel, booking)),
      ],
      statusBadge(booking.status),
      [totalText(booking), sumsLine(booking)],
    ];
  });
  const titles = [say("guest"), say("stay"), say("rooms"), say("status"), say("total")];
  return h("div", { class: "printout lines" }, table(say("newest_first"), titles, rows, [4]));
}
