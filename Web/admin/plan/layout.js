// @ts-check
// The room plan as rows of bars: a heading for each room type, and under it a row for each of its units.

import { addDays, daysFrom } from "../../common/days.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { allBookings } from "../desk/bookings.js";
import { blockBars, bookingBars, intoLanes, markMoves, outageBar, stayBar } from "./bars.js";
/** @import { Booking, RateTable, RoomPlan } from "api" */
/** @import { Hotel, RoomType } from "../core/hotel.js" */
/** @import { RoomRates } from "../core/shapes.js" */
/** @import { Bar } from "./bars.js" */

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {"heading" | "unit" | "lane" | "unplaced"} kind A lane is a line of a room type that names no units.
 * @property {string} room
 * @property {Bar[]} bars
 * @property {string} [unit]
 * @property {boolean} [isClean]
 * @property {boolean} [standsAlone] Its room type is one room, such as a let, and so needs no heading.
 * @property {number[]} [free] On a type's first row, its rooms free each night. It is below zero where oversold.
 */

/** @typedef {{ days: string[], rows: Row[] }} Layout */

export const DAYS_IN_PLAN = 21;

/**
 * @param {Hotel} hotel
 * @param {string} from
 * @returns {Promise<Layout>}
 */
export async function loadLayout(hotel, from) {
  const to = addDays(from, DAYS_IN_PLAN - 1);
  const types = hotel.settings.rooms;
  /** @type {[RateTable, RoomPlan | null, Booking[]]} */
  const [rates, plan, bookings] = await Promise.all([
    get(`${hotel.path}/rates`, { from, to }),
    types.some(hasUnits) ? get(`${hotel.path}/room-plan`, { from, to }) : null,
    types.every(hasUnits) ? [] : allBookings(hotel, { from: addDays(from, -1), to }),
  ]);
  const rows = rates.rooms.flatMap((room) => {
    const type = types.find((type) => isSameCode(type.code, room.code));
    const lines = plan && type && hasUnits(type) ? unitRows(plan, room.code) : laneRows(room, type, bookings, from);
    const unplaced = plan ? unplacedRows(plan, room.code) : [];
    return headed(room, [...unplaced, ...lines], type?.count === 1);
  });
  markMoves(rows.flatMap((row) => row.bars));
  return { days: daysFrom(from, to), rows };
}

/** @type {(row: Row, night: string) => Bar | undefined} */
export const barOn = (row, night) => row.bars.find((bar) => bar.from <= night && night < bar.to);

/** @param {RoomType} type */
const hasUnits = (type) => Boolean(type.units?.length);

/**
 * @param {RoomRates} room
 * @param {Row[]} rows
 * @param {boolean} isOneRoom
 * @returns {Row[]}
 */
function headed({ code, stock }, rows, isOneRoom) {
  const free = stock.free.map((count, index) => count - stock.oversold[index]);
  if (isOneRoom && rows.length === 1) return [{ ...rows[0], free, standsAlone: true }];
  return [{ key: code, kind: "heading", room: code, bars: [], free }, ...rows];
}

/** @type {(plan: RoomPlan, room: string) => Row[]} */
function unitRows(plan, room) {
  return plan.units.filter((unit) => isSameCode(unit.room, room)).map(({ unit, clean, stays, outages }) => {
    const bars = [...outages.map(outageBar), ...stays.map(stayBar)];
    return { key: `${room}/unit/${unit}`, kind: "unit", room, unit, isClean: clean, bars };
  });
}

/** @type {(plan: RoomPlan, room: string) => Row[]} */
function unplacedRows(plan, room) {
  const stays = plan.unplaced.filter((stay) => isSameCode(stay.room, room));
  const lanes = intoLanes(stays.map((stay) => ({ ...stayBar(stay), mend: stay.mend })));
  return lanes.map((bars, index) => ({ key: `${room}/unplaced/${index}`, kind: "unplaced", room, bars }));
}

/**
 * As few lanes as hold the bars, and an empty one to book in while the type has more rooms.
 * @param {RoomRates} room
 * @param {RoomType | undefined} type
 * @param {Booking[]} bookings
 * @param {string} firstDay
 * @returns {Row[]}
 */
function laneRows(room, type, bookings, firstDay) {
  const lanes = intoLanes([...bookingBars(bookings, room.code), ...blockBars(room, firstDay)]);
  if (lanes.length < Math.max(1, type?.count ?? 1)) lanes.push([]);
  return lanes.map((bars, index) => ({ key: `${room.code}/lane/${index}`, kind: "lane", room: room.code, bars }));
}
