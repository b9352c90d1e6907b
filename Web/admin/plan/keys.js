// @ts-check
// The plan by keyboard.

import { addDays } from "../../common/days.js";
import { factsText } from "../core/language.js";
import { announce } from "../ui/toast.js";
import { say } from "../words/plan.js";
import { nightText, rowText } from "./describe.js";
import { canDrag, pickUp, selected, shifted } from "./gesture.js";
import { barOn } from "./layout.js";
/** @import { Board } from "./board.js" */
/** @import { Move } from "./gesture.js" */

/** @type {Record<string, [rows: number, days: number]>} */
const STEPS = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/** @type {(board: Board, event: KeyboardEvent) => void} */
export function onKey(board, event) {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const step = STEPS[event.key];
  if (step) takeStep(board, step, event.shiftKey);
  else if (event.key === "Enter") enter(board);
  else if (event.key === " ") pickUpOrPutDown(board);
  else if (event.key === "Escape") board.show(null);
  else return;
  event.preventDefault();
  document.querySelector(".plan-cursor, .plan-ghost")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @type {(board: Board, step: [number, number], stretches: boolean) => void} */
function takeStep(board, [rows, days], stretches) {
  const { gesture, cursor } = board.hand;
  const { row, night, bar } = underCursor(board);
  if (gesture?.bar) return carry(board, gesture, rows, days, stretches);
  if (stretches && days !== 0 && bar) {
    if (canDrag(bar)) carry(board, pickUp(bar, row), 0, days, true);
    return;
  }

  const selects = stretches && days !== 0 && night && row.kind !== "unplaced";
  cursor.row = clamp(cursor.row + rows, 0, board.rows.length - 1);
  cursor.column = clamp(cursor.column + days, selects ? 0 : -1, board.days.length - 1);
  if (selects) {
    const selection = selected(row, gesture?.anchor ?? night, board.days[cursor.column]);
    const reached = selection.from < selection.anchor ? selection.from : addDays(selection.to, -1);
    cursor.column = board.days.indexOf(reached);
    return board.show(selection);
  }
  board.show(null);
  const reached = board.rows[cursor.row];
  const name = (rows !== 0 || cursor.column < 0) && rowText(board.desk.hotel, reached);
  announce(factsText([name, cursor.column >= 0 && nightText(reached, board.days, cursor.column)]));
}

/** @type {(board: Board, move: Move, rows: number, days: number, stretches: boolean) => void} */
function carry(board, move, rows, days, stretches) {
  const index = clamp(board.indexOf(move.row) + rows, 0, board.rows.length - 1);
  const carried = shifted(move, stretches ? "to" : "both", Math.sign(days));
  board.hand.cursor.row = index;
  board.show({ ...carried, row: board.rows[index] });
}

/** @param {Board} board */
function enter(board) {
  const { row, night, bar } = underCursor(board);
  if (board.hand.gesture) return board.finish();
  if (bar || (!night && row.unit)) return board.open(row, bar);
  if (!night || row.kind === "unplaced") return;
  board.hand.gesture = selected(row, night, night);
  return board.finish();
}

/** @param {Board} board */
function pickUpOrPutDown(board) {
  const { row, bar } = underCursor(board);
  if (board.hand.gesture || !bar || !canDrag(bar)) return enter(board);
  board.show(pickUp(bar, row));
  announce(say("picked_up", { name: bar.text }));
}

/** @param {Board} board */
function underCursor({ hand: { cursor }, rows, days }) {
  const row = rows[cursor.row];
  const night = cursor.column < 0 ? null : days[cursor.column];
  return { row, night, bar: night ? barOn(row, night) : undefined };
}

/** @type {(value: number, lowest: number, highest: number) => number} */
const clamp = (value, lowest, highest) => Math.max(lowest, Math.min(highest, value));
