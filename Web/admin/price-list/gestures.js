// @ts-check
// Moves about a table by the keys, and pastes into it, as in a spreadsheet.

import { parseBlock } from "../rates/clipboard.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/price-list.js";
/** @import { PriceList } from "./list.js" */
/** @import { Box } from "./table.js" */

/**
 * @param {HTMLElement} table
 * @param {Box[][]} boxes
 * @param {PriceList} list
 * @param {() => void} onEdit
 */
export function listenToKeys(table, boxes, list, onEdit) {
  table.addEventListener("keydown", (event) => {
    const place = placeOf(event, boxes);
    if (!place || event.isComposing) return;
    const { row, column } = place;
    const { cell, input } = boxes[row][column];
    const step = stepOf(event, input);
    if (step) {
      boxes[row + step.down]?.[column + step.across]?.input.focus();
    } else if (event.key === "Escape") {
      list.typed.delete(cell.id);
      input.value = list.text(cell);
      input.select();
      onEdit();
    } else if (event.key === "d" && (event.ctrlKey || event.metaKey)) {
      for (const below of boxes.slice(row + 1)) list.type(below[column].cell, input.value);
      onEdit();
    } else {
      return;
    }
    event.preventDefault();
  });
}

/**
 * As in a rate sheet, an empty cell of the block changes nothing, and `-` clears.
 * @param {HTMLElement} table
 * @param {Box[][]} boxes
 * @param {PriceList} list
 * @param {() => void} onEdit
 */
export function listenToPaste(table, boxes, list, onEdit) {
  table.addEventListener("paste", (event) => {
    const place = placeOf(event, boxes);
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!place || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const block = parseBlock(text);
    const width = block.reduce((widest, line) => Math.max(widest, line.findLastIndex((each) => each.trim()) + 1), 0);
    if (place.row + block.length > boxes.length || place.column + width > boxes[0].length) {
      return toast(say("block_does_not_fit", { rows: block.length, columns: width }), { isError: true });
    }
    block.forEach((line, down) => {
      line.forEach((pasted, across) => {
        if (pasted.trim() === "") return;
        const { cell, input } = boxes[place.row + down][place.column + across];
        input.value = pasted.trim();
        list.type(cell, input.value);
      });
    });
    onEdit();
  });
}

/**
 * @param {Event} event
 * @param {Box[][]} boxes
 */
function placeOf(event, boxes) {
  const isTarget = (/** @type {Box} */ box) => box.input === event.target;
  const row = boxes.findIndex((line) => line.some(isTarget));
  return row < 0 ? null : { row, column: boxes[row].findIndex(isTarget) };
}

/**
 * Left and right leave a cell only from that end of its text.
 * @param {KeyboardEvent} event
 * @param {HTMLInputElement} input
 */
function stepOf({ key, shiftKey, altKey, ctrlKey, metaKey }, input) {
  if (key === "Enter") return { down: shiftKey ? -1 : 1, across: 0 };
  if (shiftKey || altKey || ctrlKey || metaKey) return null;
  if (key === "ArrowDown") return { down: 1, across: 0 };
  if (key === "ArrowUp") return { down: -1, across: 0 };
  if (key === "ArrowLeft" && input.selectionStart === 0) return { down: 0, across: -1 };
  if (key === "ArrowRight" && input.selectionEnd === input.value.length) return { down: 0, across: 1 };
  return null;
}
