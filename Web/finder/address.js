// @ts-check
// The search lives in the page's address, under the names that the API has for it.
/** @import { Party, Query } from "../booking/address.js" */
import { integer, knownAges, MAX, readSearch } from "../booking/address.js";
import { amenityName } from "../booking/language.js";
import { daysBetween, isDay, parseDay } from "../common/days.js";

/**
 * @typedef {object} Wishes
 * @property {string} checkIn It and `checkOut` are "" until they are chosen, and count only without a month.
 * @property {string} checkOut
 * @property {number} flex The days by which the stay may move.
 * @property {string} month
 * @property {number} nights
 * @property {Party} party
 * @property {number} bedrooms
 * @property {string[]} amenities
 */

export const MAX_NIGHTS = 30;
export const USUAL_FLEX = 3;
const MAX_FLEX = 7;
const USUAL_NIGHTS = 7;

/**
 * What cannot be read is left out, and the form shows what was understood.
 * @returns {Wishes}
 */
export function readWishes() {
  const query = new URLSearchParams(location.search);
  const month = query.get("month") ?? "";
  const amenities = query.getAll("amenities").flatMap((list) => list.split(","));
  return {
    checkIn: parseDay(query.get("check_in")) ?? "",
    checkOut: parseDay(query.get("check_out")) ?? "",
    flex: integer(query.get("flex"), 0, MAX_FLEX) ?? 0,
    month: isDay(`${month}-01`) ? month : "",
    nights: integer(query.get("nights"), 1, MAX_NIGHTS) ?? USUAL_NIGHTS,
    party: readSearch().guests.parties[0],
    bedrooms: integer(query.get("min_bedrooms"), 0, MAX.adults) ?? 0,
    amenities: [...new Set(amenities)].filter(amenityName),
  };
}

/**
 * The length of the stay, or 0 if it has none that can be booked.
 * @param {Wishes} wishes
 */
export function nightsOf({ month, nights, checkIn, checkOut }) {
  if (month) return nights;
  const length = daysBetween(checkIn, checkOut);
  return length >= 1 && length <= MAX_NIGHTS ? length : 0;
}

/** @type {(wishes: Wishes) => Query} */
export function dateQuery({ month, nights, checkIn, checkOut, flex }) {
  if (month) return /** @type {Query} */ ({ month, nights: String(nights) });
  return { check_in: checkIn, check_out: checkOut, flex: flex ? String(flex) : "" };
}

/** @type {(wishes: Wishes) => Query} */
export const partyQuery = ({ party }) => ({ adults: String(party.adults), child_ages: knownAges(party).join(",") });

/**
 * All but the dates.
 * @type {(wishes: Wishes) => Query}
 */
export const placeQuery = (wishes) => ({
  ...partyQuery(wishes),
  min_bedrooms: wishes.bedrooms ? String(wishes.bedrooms) : "",
  amenities: wishes.amenities.join(","),
});
