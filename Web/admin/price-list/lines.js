// @ts-check
// What a price list can state for a room type. Each line is a table of its own.

import { say } from "../words/price-list.js";
/** @import { RoomType } from "../core/hotel.js" */

/** @typedef {"room" | "person" | "week"} Basis */
/**
 * @typedef {object} Line
 * @property {string} id The main price keeps its own on every basis, so that what is typed stays.
 * @property {string} field As an edit names it.
 * @property {"price" | "supplement" | "nights" | "arrivals"} kind
 * @property {string} title
 * @property {string} hint
 * @property {RoomType[]} rooms Those that it applies to.
 */

export const MAIN = "main";
export const SUPPLEMENT = "single_supplement";
const MAIN_FIELDS = { room: "price", person: "price_per_person", week: "price_per_week" };

/**
 * @param {RoomType[]} rooms
 * @param {Basis} basis
 * @returns {Line[]}
 */
export function linesOf(rooms, basis) {
  const largestParty = Math.max(...rooms.map((room) => room.max_guests));
  const parties = Array.from({ length: largestParty }, (_, index) => index + 1);
  const lines = [
    { ...line(MAIN_FIELDS[basis], "price", rooms), id: MAIN },
    ...parties.map((guests) => guests === 1 && basis === "person" ? supplementLine(rooms) : partyLine(guests, rooms)),
    line("min_stay_arrival", "nights", rooms),
    line("min_stay_through", "nights", rooms),
    line("closed_to_arrival", "arrivals", rooms),
  ];
  return lines.filter((each) => each.rooms.length > 0);
}

/**
 * The field in which a line's values end up.
 * @param {Line} line
 */
export function storedField({ id, field }) {
  if (id === MAIN) return MAIN_FIELDS.room;
  return id === SUPPLEMENT ? "price_1" : field;
}

/**
 * @param {string} field
 * @param {Line["kind"]} kind
 * @param {RoomType[]} rooms
 * @returns {Line}
 */
function line(field, kind, rooms) {
  return { id: field, field, kind, rooms, title: say.forCode("line", field), hint: say.forCode("hint", field, {}, "") };
}

/** @param {RoomType[]} rooms */
function supplementLine(rooms) {
  return line(SUPPLEMENT, "supplement", rooms.filter((room) => room.standard_guests > 1));
}

/**
 * @param {number} guests
 * @param {RoomType[]} rooms
 */
function partyLine(guests, rooms) {
  const fitting = rooms.filter((room) => guests <= room.max_guests && guests !== room.standard_guests);
  const words = { title: say("price_for_guests", { n: guests }), hint: say("hint_party") };
  return { ...line(`price_${guests}`, "price", fitting), ...words };
}
