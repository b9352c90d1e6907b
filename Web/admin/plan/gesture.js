// @ts-check
// A stay that is being moved, or nights that are being picked. The pointer and the keys share these.

import { addDays, earlierDay, laterDay } from "../../common/days.js";
import { barOn } from "./layout.js";
/** @import { Bar } from "./bars.js" */
/** @import { Row } from "./layout.js" */

/** @typedef {{ row: Row, from: string, to: string }} Place `to` is the day after the last night. */
/** @typedef {Place & { bar: Bar, origin: Row }} Move */
/** @typedef {Place & { bar?: undefined, anchor: string }} Selection `anchor` is the night that was picked first. */
/** @typedef {Move | Selection} Gesture */

/** @param {Bar} bar */
export const canDrag = (bar) => Boolean(bar.booking) && bar.kind !== "checked_out";

/** @type {(bar: Bar, row: Row) => Move} */
export const pickUp = (bar, row) => ({ bar, origin: row, row, from: bar.from, to: bar.to });

/** @param {Move} move */
export const hasNewDates = ({ bar, from, to }) => from !== bar.from || to !== bar.to;

/** @param {Move} move */
export const hasNewType = ({ row, origin }) => row.room !== origin.room;

/** @param {Move} move One lane of a room type is as good as another. */
export const changesAnything = (move) => {
  return hasNewDates(move) || hasNewType(move) || Boolean(move.row.unit && move.row.unit !== move.origin.unit);
};

/**
 * Moves one end of a stay, or both, by some days. An end stays where the guest has arrived or changes rooms.
 * @param {Move} move
 * @param {"from" | "to" | "both"} edge
 * @param {number} days
 * @returns {Move}
 */
export function shifted(move, edge, days) {
  const { bar } = move;
  const holdsStart = bar.kind === "checked_in" || bar.movesIn;
  if ((edge !== "to" && holdsStart) || (edge !== "from" && bar.movesOn)) return move;
  const from = addDays(move.from, days);
  const to = addDays(move.to, days);
  if (edge === "from") return { ...move, from: earlierDay(from, addDays(move.to, -1)) };
  if (edge === "to") return { ...move, to: laterDay(to, addDays(move.from, 1)) };
  return { ...move, from, to };
}

/**
 * The free nights of a row from one towards another, as far as the first that is taken.
 * @param {Row} row
 * @param {string} anchor
 * @param {string} target
 * @returns {Selection}
 */
export function selected(row, anchor, target) {
  const step = target < anchor ? -1 : 1;
  let reached = anchor;
  while (reached !== target && !barOn(row, addDays(reached, step))) reached = addDays(reached, step);
  return { row, anchor, from: earlierDay(anchor, reached), to: addDays(laterDay(anchor, reached), 1) };
}
