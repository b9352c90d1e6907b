// @ts-check
// Says in the API's terms what a drag asks for. All of it is one change, so it is made whole or not at all.

import { addDays, daysBetween, earlierDay, laterDay } from "../../common/days.js";
import { isSameCode } from "../core/text.js";
import { firstChangeableNight, roomsToChange } from "../desk/bookings.js";
import { hasNewDates, hasNewType } from "./gesture.js";
/** @import { Booking } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Move } from "./gesture.js" */

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Move} move
 * @param {string} [plan] For a new room type.
 */
export function moveRequest(hotel, booking, move, plan = planAfter(hotel, booking, move)) {
  const stay = hasNewDates(move) || hasNewType(move) ? stayChange(hotel, booking, move, plan) : {};
  return { ...stay, unit: unitChoice(hotel, move) };
}

/**
 * The plan that the room has, if the new room type is sold under it.
 * @type {(hotel: Hotel, booking: Booking, move: Move) => string}
 */
export function planAfter(hotel, booking, { bar, row }) {
  const present = booking.rooms.find((room) => room.id === bar.roomId)?.plan;
  const plans = hotel.plansOf(row.room);
  return plans.find((plan) => isSameCode(plan, present)) ?? plans[0];
}

/**
 * A stay that only gets other dates is still left to Vacancy, unless it was fixed.
 * @param {Hotel} hotel
 * @param {Move} move
 */
function unitChoice(hotel, { bar, row, origin }) {
  if (!row.unit || (row.unit === origin.unit && !bar.isFixed)) return undefined;
  const from = bar.movesIn ? laterDay(bar.from, hotel.today) : undefined;
  return { unit: row.unit, room_id: bar.roomId, from };
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Move} move
 * @param {string} plan
 */
function stayChange(hotel, booking, move, plan) {
  const rooms = roomsToChange(booking).map((room) => ({
    id: room.id,
    room: room.room,
    plan: room.plan,
    adults: room.adults,
    child_ages: room.child_ages,
    extras: room.extras?.length ? room.extras.map(({ code, count }) => ({ code, count })) : undefined,
    check_in: room.check_in ?? booking.check_in,
    check_out: room.check_out ?? booking.check_out,
  }));
  const moved = rooms.find((room) => room.id === latestPart(booking, move.bar.roomId)) ?? rooms[0];
  moved.check_in = addDays(moved.check_in, daysBetween(move.bar.from, move.from));
  moved.check_out = addDays(moved.check_out, daysBetween(move.bar.to, move.to));
  const checkIn = rooms.map((room) => room.check_in).reduce(earlierDay);
  const checkOut = rooms.map((room) => room.check_out).reduce(laterDay);
  const dates = { check_in: checkIn, check_out: checkOut };
  if (rooms.length === 1 && !hasNewType(move)) return dates;

  if (hasNewType(move)) Object.assign(moved, { room: move.row.room, plan });
  const earliest = firstChangeableNight(booking, hotel.today);
  const from = move.bar.movesIn && rooms.length === 1 ? laterDay(move.bar.from, earliest ?? "") : earliest;
  const remaining = rooms.filter((room) => !from || room.check_out > from).map((room) => ({
    ...room,
    check_in: room.check_in === checkIn ? undefined : room.check_in,
    check_out: room.check_out === checkOut ? undefined : room.check_out,
  }));
  return { ...dates, from, rooms: remaining };
}

/**
 * A room whose guests changed type or party lives on under another id.
 * @type {(booking: Booking, id: number | undefined) => number | undefined}
 */
function latestPart({ rooms }, id) {
  let index = rooms.findIndex((room) => room.id === id);
  while (rooms[index + 1]?.continues) index += 1;
  return rooms[index]?.id;
}
