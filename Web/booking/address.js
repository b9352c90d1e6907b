// @ts-check
// The page's state lives in its address: the search in the query, and a booking's key in the fragment, which
// browsers send to no server.
/** @import { BookingKey } from "./requests.js" */
import { queryText } from "../common/api.js";
import { REQUESTED_TAG } from "./language.js";

/** @typedef {Record<string, string>} Query */
/** @typedef {{ adults: number, ages: (number | null)[] }} Party One room's guests. Null is an age not yet given. */

/**
 * @typedef {object} Guests Who is searching.
 * @property {Party[]} parties One for each room.
 * @property {boolean} alike Whether all rooms have the same party, and will have the same product.
 * @property {string} promoCode
 */

/** The API's limits. `parties` is the most rooms that can each have a party of their own. */
export const MAX = { adults: 20, children: 10, rooms: 20, parties: 5, age: 17 };

/**
 * @param {string | null} text
 * @param {number} min
 * @param {number} max
 */
export function integer(text, min, max) {
  const isWhole = /^\d+$/.test(text?.trim() ?? "");
  return isWhole && Number(text) >= min && Number(text) <= max ? Number(text) : null;
}

/**
 * An age that cannot be read is asked for again, rather than priced as some other child's.
 * @param {string | null} adults
 * @param {string[]} ages
 * @returns {Party}
 */
function readParty(adults, ages) {
  return {
    adults: integer(adults, 1, MAX.adults) ?? 2,
    ages: ages.filter(Boolean).slice(0, MAX.children).map((age) => integer(age, 0, MAX.age)),
  };
}

/** @returns {{ guests: Guests, stay: string }} */
export function readSearch() {
  const query = new URLSearchParams(location.search);
  const partyTexts = query.getAll("parties").join().split(",").filter(Boolean).slice(0, MAX.parties);
  let parties = partyTexts.map((text) => {
    const [adults, ...ages] = text.split("-");
    return readParty(adults, ages);
  });
  let alike = false;
  if (!parties.length) {
    const party = readParty(query.get("adults"), query.getAll("child_ages").join().split(","));
    parties = Array(integer(query.get("rooms"), 1, MAX.rooms) ?? 1).fill(party);
    alike = parties.length > 1;
  }
  return {
    guests: { parties, alike, promoCode: query.get("promo_code")?.trim() ?? "" },
    stay: `${query.get("check_in")}/${query.get("check_out")}`,
  };
}

/** The code of the room type that the page is to sell alone, or "". */
export const readRoom = () => new URLSearchParams(location.search).get("room") ?? "";

/** @param {Party} party */
export const knownAges = (party) => /** @type {number[]} */ (party.ages.filter((age) => age !== null));

/** @param {Guests} guests */
export const hasPartyForEachRoom = ({ parties, alike }) => parties.length > 1 && !alike;

/**
 * The parameters for the guests and a stay, which are the same for this page and for the API. Some may be empty.
 * @param {Guests} guests
 * @param {string} stay The picker's value.
 * @returns {Query}
 */
export function searchQuery(guests, stay) {
  const { parties, promoCode } = guests;
  const [check_in, check_out = ""] = stay.split("/");
  if (hasPartyForEachRoom(guests)) {
    const partyTexts = parties.map((party) => [party.adults, ...knownAges(party)].join("-"));
    return { check_in, check_out, parties: partyTexts.join(","), promo_code: promoCode };
  }
  return {
    check_in,
    check_out,
    adults: String(parties[0].adults),
    child_ages: knownAges(parties[0]).join(","),
    rooms: parties.length > 1 ? String(parties.length) : "",
    promo_code: promoCode,
  };
}

/**
 * This page's path with `query`, for the room type and in the language that were asked for.
 * @param {Query} [query]
 */
export function pageAddress(query = {}) {
  return location.pathname + queryText({ room: readRoom(), ...query, lang: REQUESTED_TAG });
}

/** @param {Query} query */
export function writeSearch(query) {
  history.replaceState(null, "", pageAddress(query));
}

/** @returns {BookingKey | undefined} */
export function readBookingKey() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const id = fragment.get("booking");
  // The token goes into a header, which takes only printable ASCII.
  const token = fragment.get("token")?.replace(/[^\x21-\x7e]/g, "") ?? "";
  return id ? { id, token } : undefined;
}

/** @param {BookingKey} key */
export const bookingFragment = ({ id, token }) => `#${new URLSearchParams({ booking: id, token })}`;
