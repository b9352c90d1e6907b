// @ts-check
// A group is a plan that has allotments. This fetches them, and adds up their nights.

import { addDays } from "../../common/days.js";
import { dayText } from "../core/dates.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { say } from "../words/groups.js";
/** @import { Allotment, Answer } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {ReturnType<typeof summed>} Group */

const DAYS_LOOKED_BACK = 730;

/**
 * By their first nights.
 * @param {Hotel} hotel
 * @param {string} [plan] Only this one.
 */
export async function loadGroups(hotel, plan) {
  /** @type {Answer<"listAllotments">} */
  const { allotments } = await get(`${hotel.path}/allotments`, { plan, from: addDays(hotel.today, -DAYS_LOOKED_BACK) });
  const byPlan = Map.groupBy(allotments, (allotment) => allotment.plan);
  return [...byPlan.values()].map(summed).sort((one, other) => one.days[0].localeCompare(other.days[0]));
}

/** @param {Allotment[]} products One plan's. The counts are of room-nights. */
function summed(products) {
  const nights = products.flatMap((product) => product.nights);
  /** @type {(count: "allotment" | "picked_up" | "left") => number} */
  const total = (count) => nights.reduce((sum, night) => sum + night[count], 0);
  const standing = nights.filter((night) => !night.released);
  return {
    plan: products[0].plan,
    products,
    days: [...new Set(nights.map((night) => night.date))].sort(),
    size: total("allotment"),
    pickedUp: total("picked_up"),
    left: total("left"),
    isReleased: standing.length === 0,
    nextRelease: standing.flatMap((night) => night.release_on ?? []).sort().at(0),
  };
}

/** @param {Group} group */
export function releaseText({ isReleased, nextRelease }) {
  if (isReleased) return say("released");
  return nextRelease ? dayText(nextRelease) : say("never");
}

/** @param {Group} group */
export const lastNight = ({ days }) => days[days.length - 1];

/**
 * The booking page with the group's code and its next nights, or null if its plan is public.
 * @param {Hotel} hotel
 * @param {Group} group
 */
export function bookingLink(hotel, group) {
  const code = hotel.settings.plans.find((plan) => isSameCode(plan.code, group.plan))?.promo_code;
  if (!code) return null;
  const query = new URLSearchParams({ promo_code: code, ...nextStay(hotel, group) });
  return { code, url: `${location.origin}/book/${hotel.code}?${query}` };
}

/** A group with more nights than this is a season's contract, whose guests each stay for only some. */
const NIGHTS_OF_ONE_STAY = 7;

/**
 * @param {Hotel} hotel
 * @param {Group} group
 */
export function nextStay(hotel, group) {
  const nights = group.days.filter((day) => day >= hotel.today);
  const first = nights[0] ?? hotel.today;
  const isOneStay = nights.length > 0 && lastNight(group) < addDays(first, NIGHTS_OF_ONE_STAY);
  return { check_in: first, check_out: addDays(isOneStay ? lastNight(group) : first, 1) };
}
