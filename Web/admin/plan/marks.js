// @ts-check
// What lies over the plan: the keyboard's cursor, and the outline of what is being dragged.

import { daysBetween } from "../../common/days.js";
import { h, styled } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { nightsText } from "./describe.js";
/** @import { Board } from "./board.js" */

/** Under this many rows there is no room above the outline for its note. */
const ROWS_FOR_NOTE = 3;

/**
 * The styles that lay something over these nights, in days from the plan's left edge.
 * @param {string[]} days
 * @param {string} from
 * @param {string} to
 */
export function span(days, from, to) {
  const noon = (/** @type {string} */ day) => Math.min(days.length, Math.max(0, daysBetween(days[0], day) + 0.5));
  return { "--start": noon(from), "--end": noon(to) };
}

/** @param {Board} board */
export function marksView(board) {
  const { gesture, price, cursor } = board.hand;
  if (!gesture) {
    const place = { "--index": cursor.row, "--start": cursor.column, "--end": cursor.column + 1 };
    return styled(h("div", { class: cursor.column < 0 ? "plan-cursor on-name" : "plan-cursor" }), place);
  }
  const index = board.indexOf(gesture.row);
  const nights = span(board.days, gesture.from, gesture.to);
  const sides = [index < ROWS_FOR_NOTE ? "below" : "above", nights["--start"] > board.days.length / 2 ? "left" : ""];
  const note = h(
    "div",
    { class: `plan-note ${sides.join(" ")}` },
    h("span", {}, factsText([gesture.row.unit, nightsText(gesture)])),
    price && h("b", {}, price),
  );
  const ghost = h("div", { class: "plan-ghost" }, h("span", {}, gesture.bar?.text), note);
  return styled(ghost, { "--index": index, ...nights });
}
