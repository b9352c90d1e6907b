// @ts-check
// All that takes a room for some nights, in one shape: a stay, a calendar's block or an outage.

import { addDays, daysBetween, earlierDay } from "../../common/days.js";
import { listText } from "../core/language.js";
import { isSameCode } from "../core/text.js";
import { guestName } from "../desk/bookings.js";
import { say } from "../words/plan.js";
/** @import { Booking, RoomPlan } from "api" */
/** @import { RoomRates } from "../core/shapes.js" */

/** @typedef {RoomPlan["units"][number]} PlannedUnit */
/** @typedef {RoomPlan["unplaced"][number]["mend"]} Mend */

/**
 * @typedef {object} Bar
 * @property {string} kind A booking's status, "block" or "outage".
 * @property {string} text
 * @property {string} from
 * @property {string} to The day after its last night.
 * @property {string} [booking]
 * @property {number} [roomId]
 * @property {boolean} [isFixed]
 * @property {boolean} [movesIn] Its guest comes from another room.
 * @property {boolean} [movesOn] Its guest goes on to another room.
 * @property {number} [turnoverNights]
 * @property {{ amount: string, currency: string }} [balance]
 * @property {number} [outage] Its id, if it is one unit's.
 * @property {Mend} [mend] What would give it a unit, if it has none.
 */

export const STATUSES_SHOWN = ["held", "confirmed", "checked_in", "checked_out"];

/** @type {(stay: PlannedUnit["stays"][number]) => Bar} */
export function stayBar(stay) {
  const nights = { from: stay.check_in, to: stay.check_out, turnoverNights: stay.turnover_nights };
  if (!stay.booking) return { ...nights, kind: "block", text: stay.feed ?? "" };
  return {
    ...nights,
    kind: stay.status ?? "confirmed",
    text: stay.guest ?? stay.reference ?? say("no_name"),
    booking: stay.booking,
    roomId: stay.room_id ?? undefined,
    isFixed: stay.fixed,
    balance: stay.balance && stay.currency ? { amount: stay.balance, currency: stay.currency } : undefined,
  };
}

/** @type {(outage: PlannedUnit["outages"][number]) => Bar} */
export function outageBar({ id, from, to, reason }) {
  return { kind: "outage", text: reason ?? say("out_of_order"), from, to: addDays(to, 1), outage: id };
}

/**
 * A bar for each room of one type that these bookings have.
 * @param {Booking[]} bookings
 * @param {string} roomCode
 * @returns {Bar[]}
 */
export function bookingBars(bookings, roomCode) {
  return bookings.filter((booking) => STATUSES_SHOWN.includes(booking.status)).flatMap((booking) => {
    return booking.rooms.filter((room) => isSameCode(room.room, roomCode)).flatMap((room) => {
      return Array.from({ length: room.count }, () => ({
        kind: booking.status,
        text: guestName(booking),
        from: room.check_in,
        to: earlierDay(room.check_out, booking.left_on ?? room.check_out),
        booking: booking.id,
        roomId: room.id,
        balance: { amount: booking.balance, currency: booking.currency },
      }));
    });
  });
}

/**
 * For a room type without units, a bar for each room that is blocked or out of order.
 * @param {RoomRates} room
 * @param {string} firstDay
 */
export function blockBars({ feeds, stock, values }, firstDay) {
  const blockers = stock.blocked.map((count, night) => {
    const names = feeds.flatMap(({ feed, blocked }) => Array(blocked[night] ?? 0).fill(feed));
    // Calendars that repeat each other block one room between them.
    return names.length === count ? names : Array(count).fill(listText([...new Set(names)]));
  });
  const outages = (values.out_of_order ?? []).map((count) => Array(Number(count)).fill(say("out_of_order")));
  return [...runs("block", blockers, firstDay), ...runs("outage", outages, firstDay)];
}

/**
 * Joins the nights that have the same text into bars.
 * @param {string} kind
 * @param {string[][]} textsByNight
 * @param {string} firstDay
 */
function runs(kind, textsByNight, firstDay) {
  /** @type {Bar[]} */
  const bars = [];
  textsByNight.forEach((texts, index) => {
    const night = addDays(firstDay, index);
    for (const text of texts) {
      const begun = bars.find((bar) => bar.text === text && bar.to === night);
      if (begun) begun.to = addDays(night, 1);
      else bars.push({ kind, text, from: night, to: addDays(night, 1) });
    }
  });
  return bars;
}

/** @param {Bar[]} bars Each goes in the first lane that is free by then, which takes the fewest lanes. */
export function intoLanes(bars) {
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

/** @param {Bar[]} bars Notes where one bar of a booking begins as another ends. */
export function markMoves(bars) {
  const byBooking = Map.groupBy(bars.filter((bar) => bar.booking), (bar) => bar.booking);
  for (const parts of byBooking.values()) {
    for (const bar of parts) {
      bar.movesIn = parts.some((other) => other !== bar && other.to === bar.from);
      bar.movesOn = parts.some((other) => other !== bar && other.from === bar.to);
    }
  }
}
