// @ts-check
// What changes make of cells. The server works out each rise and fall, as it does those of a sheet.

import { send } from "../core/server.js";
/** @import { Answer, DatedValue } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Change } from "./values.js" */

/** @typedef {{ old: DatedValue, change: Change }} Cell */

/**
 * Each cell's new value. A rise or a fall passes over a cell that has no price.
 * @param {Hotel} hotel
 * @param {Cell[]} cells
 */
export async function newValues(hotel, cells) {
  const sums = cells.map(({ old, change }) => "by" in change && old !== null && `${old} ${change.by}`);
  // Only a bulk change rounds, and it makes the same change to all its cells.
  const [roundTo] = cells.flatMap(({ change }) => "by" in change ? change.roundTo ?? [] : []);
  const results = await workOut(hotel, [...new Set(sums)].filter((sum) => sum !== false), roundTo);
  return cells.map(({ old, change }, index) => "value" in change ? change.value : results.get(sums[index]) ?? old);
}

/**
 * @param {Hotel} hotel
 * @param {string[]} sums Such as "100.00 +10%".
 * @param {string} [roundTo]
 * @returns {Promise<Map<string | false, string>>}
 */
async function workOut(hotel, sums, roundTo) {
  if (sums.length === 0) return new Map();
  const changes = sums.map((sum) => sum.split(" ")).map(([price, change]) => ({ price, change }));
  /** @type {Answer<"workOutPriceChanges">} */
  const { prices } = await send("POST", `${hotel.path}/price-changes`, { body: { changes, round_to: roundTo } });
  return new Map(sums.map((sum, index) => [sum, prices[index]]));
}
