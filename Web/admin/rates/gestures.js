// @ts-check
// The grid's keys and pointer, which work as a spreadsheet's do.

import { addDays } from "../../common/days.js";
import { announce } from "../ui/toast.js";
import { say } from "../words/rates.js";
import { ROW_HEIGHT } from "./grid.js";
/** @import { Editor } from "./editor.js" */
/** @import { Grid } from "./grid.js" */
/** @import { Position } from "./sheet.js" */

/**
 * @param {Grid} grid
 * @param {Editor} editor
 */
export function listenToKeys(grid, editor) {
  grid.element.addEventListener("keydown", (event) => {
    if (editor.isOpen) return;
    if (move(grid, event) || command(grid, editor, event)) event.preventDefault();
  });
}

/**
 * @param {Grid} grid
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was one that moves.
 */
function move(grid, event) {
  const { sheet } = grid;
  if (event.altKey) return false;
  const { row, day } = event.shiftKey ? sheet.corner : sheet.active;
  const days = event.ctrlKey || event.metaKey ? 7 : 1;
  /** @type {Record<string, Position | undefined>} */
  const targets = {
    ArrowLeft: { row, day: addDays(day, -days) },
    ArrowRight: { row, day: addDays(day, days) },
    ArrowUp: { row: row - 1, day },
    ArrowDown: { row: row + 1, day },
    PageUp: { row: row - grid.rowsInView, day },
    PageDown: { row: row + grid.rowsInView, day },
    Home: { row, day: sheet.hotel.today },
    End: { row, day: sheet.lastDay },
  };
  const target = targets[event.key];
  if (!target) return false;
  sheet.select(event.shiftKey ? sheet.active : target, target);
  grid.reveal(sheet.corner);
  return true;
}

/**
 * @param {Grid} grid
 * @param {Editor} editor
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key did something.
 */
function command(grid, editor, event) {
  const { sheet } = grid;
  const { key } = event;
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.getModifierState("AltGraph");
  if (isShortcut) {
    const letter = key.toLowerCase();
    if (letter !== "z" && letter !== "y") return false;
    const isRedo = letter === "y" || event.shiftKey;
    editor.afterEdits(() => isRedo ? sheet.draft.redo() : sheet.draft.undo());
  } else if (event.altKey && (key === "ArrowDown" || key === "ArrowUp")) {
    sheet.setOpen([sheet.mainRowOf(sheet.activeRow)], key === "ArrowDown");
    announce(key === "ArrowDown" ? say("details_shown") : say("details_hidden"));
  } else if (key === "Delete" || key === "Backspace") {
    editor.clearSelection();
  } else if (key === "Escape") {
    sheet.select(sheet.active);
  } else if (key === "Enter" || key === "F2" || key === " ") {
    activate(grid, editor);
  } else if ([...key].length === 1) {
    editor.open(key);
  } else {
    return false;
  }
  return true;
}

/**
 * Flips a yes or no, and opens any other cell for editing.
 * @param {Grid} grid
 * @param {Editor} editor
 */
function activate({ sheet }, editor) {
  if (sheet.activeRow.kind !== "flag") return editor.open();
  const isUsuallyOn = sheet.activeRow.fallback === true;
  const isFlipped = sheet.value(sheet.activeRow, sheet.active.day) === !isUsuallyOn;
  const flipped = isUsuallyOn ? "no" : "yes";
  editor.fillSelection(isFlipped ? "-" : flipped);
}

/**
 * @param {Grid} grid
 * @param {Editor} editor
 */
export function listenToPointer(grid, editor) {
  const { sheet, element } = grid;
  const isOn = (/** @type {Event} */ event, /** @type {string} */ selector) => {
    return event.target instanceof Element && event.target.closest(selector) !== null;
  };

  element.addEventListener("mousedown", (event) => {
    if (event.button !== 0 || !isOn(event, ".cell, .day, [role=rowheader]")) return;
    event.preventDefault();
    if (!editor.commit()) return;
    element.focus({ preventScroll: true });
    const position = grid.positionAt(event);
    if (isOn(event, "[role=rowheader]")) {
      const row = sheet.rows[position.row];
      return sheet.setOpen([row], !sheet.isOpen(row));
    }
    // A day's heading selects its whole column.
    const isColumn = isOn(event, ".day");
    const start = event.shiftKey ? sheet.active : { row: isColumn ? 0 : position.row, day: position.day };
    const extend = (/** @type {Position} */ to) => {
      sheet.select(start, { row: isColumn ? sheet.rows.length : to.row, day: to.day });
    };
    extend(position);
    followDrag(grid, extend);
  });

  element.addEventListener("dblclick", (event) => {
    if (isOn(event, ".cell") && !editor.isOpen) activate(grid, editor);
  });
}

/**
 * Reports the cell under the pointer until the button is let go, and scrolls while the pointer is past an edge.
 * @param {Grid} grid
 * @param {(position: Position) => void} onMove
 */
function followDrag(grid, onMove) {
  const drag = new AbortController();
  /** @type {MouseEvent | undefined} */
  let latest;
  const scroller = setInterval(() => {
    if (!latest) return;
    const box = grid.element.getBoundingClientRect();
    const across = Number(latest.clientX > box.right) - Number(latest.clientX < box.left + grid.titleWidth);
    const down = Number(latest.clientY > box.bottom) - Number(latest.clientY < box.top);
    if (across === 0 && down === 0) return;
    grid.element.scrollBy(across * grid.dayWidth, down * ROW_HEIGHT);
    onMove(grid.positionAt(latest));
  }, 60);

  addEventListener("mousemove", (event) => {
    latest = event;
    onMove(grid.positionAt(event));
  }, { signal: drag.signal });
  addEventListener("mouseup", () => {
    clearInterval(scroller);
    drag.abort();
  }, { signal: drag.signal });
}
