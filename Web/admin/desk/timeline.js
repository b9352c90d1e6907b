// @ts-check
// Bookings and blocks as bars, by room type. Vacancy does not assign rooms, so a lane is not a particular room.

import { addDays, dayOfMonth, daysBetween, daysFrom, earlierDay } from "../../common/days.js";
import { h, styled } from "../../common/dom.js";
import { sumsText } from "../account/sums.js";
import { dayText, isWeekend, rangeText, weekdayText } from "../core/dates.js";
import { listText } from "../core/language.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { say } from "../words/desk.js";
import { allBookings, guestName, statusName, timesText } from "./bookings.js";
import { openBooking } from "./details.js";
import { openBookingForm } from "./form.js";
/** @import { Booking, RateTable } from "api" */
/** @import { RoomRates } from "../core/shapes.js" */
/** @import { Desk } from "./bookings.js" */

/** @typedef {{ from: string, to: string, text: string, kind: string, booking?: Booking }} Bar `to` is the day it ends. */

export const DAYS_IN_TIMELINE = 21;
const STATUSES_SHOWN = ["held", "confirmed", "checked_in", "checked_out"];

/**
 * @param {Desk} desk
 * @param {string} firstDay
 */
export async function timelineView(desk, firstDay) {
  const { hotel } = desk;
  const to = addDays(firstDay, DAYS_IN_TIMELINE - 1);
  const days = daysFrom(firstDay, to);
  /** @type {[Booking[], RateTable]} */
  const [bookings, rates] = await Promise.all([
    allBookings(hotel, { from: addDays(firstDay, -1), to }),
    get(`${hotel.path}/rates`, { from: firstDay, to }),
  ]);
  const dayClass = (/** @type {string} */ day) => day === hotel.today ? "today" : isWeekend(day) ? "weekend" : "";
  const headings = days.map((day) => {
    return h(
      "div",
      { class: dayClass(day) },
      h("small", {}, weekdayText(day)),
      h("b", {}, dayOfMonth(day)),
    );
  });

  const sections = rates.rooms.map((room) => {
    const name = hotel.roomName(room.code);
    const counts = days.map((day, index) => {
      const free = room.stock.free[index] - room.stock.oversold[index];
      return h("button", {
        type: "button",
        class: free > 0 ? "" : "none",
        // These would be hundreds of stops for the Tab key, and "New booking" does the same job.
        tabindex: -1,
        "aria-label": say("free_on_day", { n: free, day: dayText(day) }),
        onclick: () => openBookingForm(desk, { room: room.code, day }),
      }, free);
    });
    const bars = [...bookingBars(bookings, room.code), ...blockBars(room, firstDay)];
    const lanes = intoLanes(bars).flatMap((lane, index) => lane.map((bar) => barView(desk, bar, index, firstDay)));
    const title = h("h2", {}, h("span", {}, name));
    return h(
      "section",
      { "aria-label": name, "data-key": room.code },
      title,
      h("div", { class: "free" }, counts),
      h("div", { class: "lanes" }, lanes),
    );
  });
  const chart = h("div", {}, h("div", { class: "dates", "aria-hidden": "true" }, headings), sections);
  return h(
    "div",
    { class: "timeline", tabindex: 0, role: "group", "aria-label": say("timeline") },
    styled(chart, { "--days": days.length }),
  );
}

/** Says what the bars' colours mean. Screen readers get that from each bar. */
export function timelineKey() {
  const kinds = [...STATUSES_SHOWN.map((status) => [status, statusName(status)]), ["block", say("blocked")]];
  const items = kinds.map(([kind, name]) => h("li", {}, h("i", { class: kind }), name));
  return h("ul", { class: "legend", "aria-hidden": "true" }, items);
}

/**
 * @param {Booking[]} bookings
 * @param {string} roomCode
 * @returns {Bar[]}
 */
function bookingBars(bookings, roomCode) {
  return bookings.filter((booking) => STATUSES_SHOWN.includes(booking.status)).flatMap((booking) => {
    return booking.rooms.filter((room) => isSameCode(room.room, roomCode)).map((room) => {
      const text = timesText(room.count, guestName(booking));
      const to = earlierDay(room.check_out, booking.left_on ?? room.check_out);
      return { from: room.check_in, to, text, kind: booking.status, booking };
    });
  });
}

/**
 * A bar for each run of nights on which a feed blocks the same number of rooms, or the same number is out of order.
 * @param {RoomRates} room
 * @param {string} firstDay
 */
function blockBars(room, firstDay) {
  const sources = [...room.feeds, { feed: say("out_of_order"), blocked: room.values.out_of_order ?? [] }];
  /** @type {Bar[]} */
  const bars = [];
  for (const { feed, blocked } of sources) {
    blocked.forEach((count, index) => {
      if (!count) return;
      const day = addDays(firstDay, index);
      if (count === blocked[index - 1]) bars[bars.length - 1].to = addDays(day, 1);
      else bars.push({ from: day, to: addDays(day, 1), text: timesText(Number(count), feed), kind: "block" });
    });
  }
  return bars;
}

/** @param {Bar[]} bars Each goes in the first lane that is free by then, which takes the fewest lanes. */
function intoLanes(bars) {
  /** @type {Bar[][]} */
  const lanes = [];
  const inOrder = bars.filter((bar) => bar.to > bar.from)
    .sort((one, other) => daysBetween(other.from, one.from) || daysBetween(one.to, other.to));
  for (const bar of inOrder) {
    const lane = lanes.find((lane) => lane[lane.length - 1].to <= bar.from);
    if (lane) lane.push(bar);
    else lanes.push([bar]);
  }
  return lanes;
}

/**
 * @param {Desk} desk
 * @param {Bar} bar
 * @param {number} lane
 * @param {string} firstDay
 */
function barView(desk, { from, to, text, kind, booking }, lane, firstDay) {
  const state = booking ? [statusName(kind), sumsText(booking)] : [say("bar_is_blocked")];
  const title = listText([text, rangeText(from, to), ...state]);
  const attributes = { class: `bar ${kind}`, title, "aria-label": title };
  const element = booking
    ? h("button", {
      ...attributes,
      type: "button",
      "data-key": booking.id,
      onclick: () => openBooking(desk, booking.id),
    }, text)
    : h("span", { ...attributes, role: "img" }, text);
  // A day has two columns, so that a stay runs from the middle of one day to the middle of another.
  const start = Math.max(1, daysBetween(firstDay, from) * 2 + 2);
  const end = Math.min(DAYS_IN_TIMELINE * 2 + 1, daysBetween(firstDay, to) * 2 + 2);
  element.hidden = end <= start;
  return styled(element, { "grid-row": lane + 1, "grid-column": `${start} / ${end}` });
}
