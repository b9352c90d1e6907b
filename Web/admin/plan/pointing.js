// @ts-check
// The plan by mouse or pen. A finger scrolls it, and so only taps.

import { addDays } from "../../common/days.js";
import { canDrag, pickUp, selected, shifted } from "./gesture.js";
import { barOn } from "./layout.js";
/** @import { Board } from "./board.js" */
/** @import { Gesture } from "./gesture.js" */

/**
 * @typedef {object} Press
 * @property {Gesture} start
 * @property {"from" | "to" | "both"} edge
 * @property {number} days How far from the left edge it came down.
 * @property {{ x: number, y: number }} point
 * @property {boolean} isDrag
 */

const PIXELS_OF_A_DRAG = 4;
/** Dragging this near the top or the bottom scrolls the plan. */
const PIXELS_OF_EDGE = 44;
const PIXELS_OF_SCROLL = 14;

/** @param {Board} board */
export function pointerListeners(board) {
  const { hand } = board;

  /** @param {PointerEvent} event */
  function onpointerdown(event) {
    hand.press = null;
    if (event.button !== 0 || event.pointerType === "touch") return;
    const start = gestureAt(board, event);
    if (!start || (start.bar && !canDrag(start.bar))) return;
    const grip = closest(event, ".grip")?.dataset.edge;
    const edge = grip === "from" || grip === "to" ? grip : "both";
    const point = { x: event.clientX, y: event.clientY };
    hand.press = { start, edge, point, days: positionOf(board, event).days, isDrag: false };
  }

  /** @param {PointerEvent} event */
  function onpointermove(event) {
    const { press } = hand;
    if (!press || event.buttons !== 1) return;
    if (!press.isDrag) {
      if (Math.hypot(event.clientX - press.point.x, event.clientY - press.point.y) < PIXELS_OF_A_DRAG) return;
      press.isDrag = true;
      planOf(event).setPointerCapture(event.pointerId);
    } else if (!hand.gesture) return; // Escape has ended it.
    if (press.start.bar) scrollAtEdge(event);
    board.show(dragged(board, press, event));
  }

  function onpointerup() {
    if (hand.press?.isDrag) board.finish();
  }

  /** @param {MouseEvent} event */
  function onclick(event) {
    const endsDrag = hand.press?.isDrag;
    hand.press = null;
    if (endsDrag) return;
    const row = rowAt(board, event);
    if (!row) return;
    if (closest(event, ".plan-name")) return row.unit && board.open(row);
    const gesture = gestureAt(board, event);
    if (gesture?.bar) return board.open(row, gesture.bar);
    hand.gesture = gesture;
    board.finish();
  }

  return { onpointerdown, onpointermove, onpointerup, onclick, onpointercancel: () => board.show(null) };
}

/** @type {(board: Board, press: Press, event: MouseEvent) => Gesture} */
function dragged(board, { start, edge, days }, event) {
  const now = positionOf(board, event);
  if (!start.bar) return selected(start.row, start.anchor, board.days[now.column]);
  const row = edge === "both" && board.rows[now.row].kind !== "unplaced" ? board.rows[now.row] : start.row;
  return { ...shifted(start, edge, Math.round(now.days - days)), row };
}

/**
 * The stay or the free night that is under the pointer. The keyboard's cursor goes there too.
 * @type {(board: Board, event: MouseEvent) => Gesture | null}
 */
function gestureAt(board, event) {
  const row = rowAt(board, event);
  if (!row || !closest(event, ".plan-track")) return null;
  const { column } = positionOf(board, event);
  board.hand.cursor = { row: board.indexOf(row), column };
  const bar = row.bars[Number(closest(event, ".bar")?.dataset.bar)];
  if (bar) return pickUp(bar, row);
  // The morning of a day on which somebody arrives belongs to the night before.
  const day = board.days[column];
  const night = barOn(row, day) ? addDays(day, -1) : day;
  return row.kind === "unplaced" || barOn(row, night) ? null : selected(row, night, night);
}

/** @type {(board: Board, event: MouseEvent) => { row: number, column: number, days: number }} */
function positionOf({ rows, days }, event) {
  const box = /** @type {Element} */ (planOf(event).querySelector(".plan-days")).getBoundingClientRect();
  const across = (event.clientX - box.left) / box.width * days.length;
  const down = (event.clientY - box.top) / box.height * rows.length;
  return { row: indexWithin(down, rows), column: indexWithin(across, days), days: across };
}

/** @param {MouseEvent} event */
function scrollAtEdge(event) {
  const plan = planOf(event);
  const { top, bottom } = plan.getBoundingClientRect();
  if (event.clientY < top + PIXELS_OF_EDGE) plan.scrollTop -= PIXELS_OF_SCROLL;
  if (event.clientY > bottom - PIXELS_OF_EDGE / 2) plan.scrollTop += PIXELS_OF_SCROLL;
}

/** @type {(position: number, list: unknown[]) => number} */
const indexWithin = (position, list) => Math.max(0, Math.min(list.length - 1, Math.floor(position)));

/** @param {Event} event */
const planOf = (event) => /** @type {HTMLElement} */ (event.currentTarget);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closest = (event, selector) => /** @type {Element} */ (event.target).closest(selector);

/**
 * @param {Board} board
 * @param {Event} event
 */
const rowAt = (board, event) => board.rows.find(({ key }) => key === closest(event, ".plan-row")?.dataset.key);
