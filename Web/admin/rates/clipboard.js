// @ts-check
// Copies and pastes cells as spreadsheets do: lines of text, with tabs between the cells.

import { addDays } from "../../common/days.js";
import { BadValue } from "../core/amounts.js";
import { dayText } from "../core/dates.js";
import { spreadsheetCell } from "../core/text.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/rates.js";
import { cellText } from "./values.js";
/** @import { Editor } from "./editor.js" */
/** @import { Row } from "./rows.js" */
/** @import { Sheet, Stroke } from "./sheet.js" */

/**
 * @param {Editor} editor
 * @param {AbortSignal} signal
 */
export function listenToClipboard(editor, signal) {
  const { grid, sheet } = editor;
  // Browsers send these events to the document when the focus is not in a text field.
  document.addEventListener("copy", (event) => {
    if (document.activeElement !== grid.element) return;
    event.preventDefault();
    const days = sheet.selectedDays;
    if (days.some((day) => sheet.store.value(sheet.activeRow, day) === undefined)) {
      sheet.store.load(days[0], days[days.length - 1]).catch(grid.onError);
      return toast(say("some_those_days_still"), { isError: true });
    }
    const lines = sheet.selectedRows.map((row) => days.map((day) => copiedText(sheet, row, day)).join("\t"));
    event.clipboardData?.setData("text/plain", lines.join("\n"));
  }, { signal });

  document.addEventListener("paste", (event) => {
    if (document.activeElement !== grid.element) return;
    event.preventDefault();
    const block = parseBlock(event.clipboardData?.getData("text/plain") ?? "");
    if (block.flat().every((text) => text.trim() === "")) return;
    if (block.length === 1 && block[0].length === 1) editor.fillSelection(block[0][0]);
    else editor.stage(() => pastedStrokes(sheet, block));
  }, { signal });
}

/**
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 */
function copiedText(sheet, row, day) {
  return spreadsheetCell(cellText(sheet.value(row, day), row.kind));
}

/**
 * @param {string} text
 * @returns {string[][]}
 */
export function parseBlock(text) {
  /** @type {string[][]} */
  const lines = [[]];
  const cells = text.replace(/\r\n?/g, "\n").replace(/\n+$/, "") + "\n";
  for (const [, quoted, plain, end] of cells.matchAll(/(?:"((?:[^"]|"")*)"|([^\t\n]*))([\t\n])/g)) {
    const cell = quoted?.replaceAll('""', '"') ?? plain;
    lines[lines.length - 1].push(cell.replace(/^'(?=[=+\-@])/, ""));
    if (end === "\n") lines.push([]);
  }
  return lines.slice(0, -1);
}

/**
 * Lays a block on the sheet from the selection's corner. As in a rate sheet, an empty cell changes nothing and `-` clears.
 * @param {Sheet} sheet
 * @param {string[][]} block
 * @returns {Stroke[]}
 */
function pastedStrokes(sheet, block) {
  const { top, from } = sheet.selection;
  const width = block.reduce((widest, line) => Math.max(widest, line.length), 0);
  const to = addDays(from, width - 1);
  if (top + block.length > sheet.rows.length || to > sheet.lastDay) {
    const days = say("day_count", { n: width });
    throw new BadValue(say("block_does_not_fit", { n: block.length, days }));
  }
  const strokes = block.flatMap((line, down) => {
    const row = sheet.rows[top + down];
    if (!sheet.isEditable(row)) return [];
    return line.flatMap((text, across) =>
      text.trim() === "" ? [] : [pastedStroke(sheet, row, addDays(from, across), text)]
    );
  });
  sheet.select({ row: top, day: from }, { row: top + block.length - 1, day: to });
  return strokes;
}

/**
 * @param {Sheet} sheet
 * @param {Row} row
 * @param {string} day
 * @param {string} text
 */
function pastedStroke(sheet, row, day, text) {
  try {
    return { row, days: [day], change: sheet.parse(text, row) };
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    throw new BadValue(say("nothing_pasted", { row: row.fullTitle, day: dayText(day), reason: error.message }));
  }
}
