// @ts-check
// The page's state lives in its address: the search in the query, and a booking's key in the fragment, which
// browsers send to no server.
/** @import { Query } from "../api-types.js" */
/** @import { BookingKey } from "./api.js" */

/** @typedef {{ adults: number, ages: (number | null)[], rooms: number, promoCode: string }} Party */

export const MOST = { adults: 20, children: 10, rooms: 20, age: 17 };

/** @type {(text: string | null, least: number, most: number) => number | null} */
function integer(text, least, most) {
  return /^\d+$/.test(text?.trim() ?? "") && Number(text) >= least && Number(text) <= most ? Number(text) : null;
}

/**
 * An age that cannot be read is asked for again, rather than priced as some other child.
 * @returns {{ party: Party, stay: string }}
 */
export function readSearch() {
  const query = new URLSearchParams(location.search);
  const ages = query.get("child_ages")?.split(",") ?? [];
  return {
    party: {
      adults: integer(query.get("adults"), 1, MOST.adults) ?? 2,
      ages: ages.filter(Boolean).slice(0, MOST.children).map((age) => integer(age, 0, MOST.age)),
      rooms: integer(query.get("rooms"), 1, MOST.rooms) ?? 1,
      promoCode: query.get("promo_code")?.trim() ?? "",
    },
    stay: `${query.get("check_in")}/${query.get("check_out")}`,
  };
}

/**
 * The parameters for a party and a stay, which are the same for this page and for the API.
 * @param {Party} party
 * @param {string} [stay] The picker's value.
 * @returns {Query}
 */
export function searchQuery({ adults, ages, rooms, promoCode }, stay = "") {
  const [check_in, check_out] = stay.split("/");
  const query = {
    check_in,
    check_out,
    adults: String(adults),
    child_ages: ages.filter((age) => age !== null).join(","),
    rooms: rooms > 1 ? String(rooms) : "",
    promo_code: promoCode,
  };
  return Object.fromEntries(Object.entries(query).filter(([, value]) => value));
}

/** @param {Query} query */
export function writeSearch(query) {
  history.replaceState(null, "", `?${new URLSearchParams(query)}`.replaceAll("%2C", ","));
}

/** @returns {BookingKey | undefined} */
export function readBookingKey() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const id = fragment.get("booking");
  return id ? { id, token: fragment.get("token")?.replace(/[^\x21-\x7e]/g, "") ?? "" } : undefined;
}

/** @param {BookingKey} key */
export const bookingFragment = ({ id, token }) => `#${new URLSearchParams({ booking: id, token })}`;
