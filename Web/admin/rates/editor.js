// @ts-check

import { ApiError } from "../../common/api.js";
import { addDays } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { BadValue } from "../core/amounts.js";
import { dayText } from "../core/dates.js";
import { listText } from "../core/language.js";
import { announce, clearToasts, toast } from "../ui/toast.js";
import { say } from "../words/rates.js";
import { cellText, isRelative } from "./values.js";
/** @import { Grid } from "./grid.js" */
/** @import { Row } from "./rows.js" */
/** @import { Stroke } from "./sheet.js" */

/** Takes what is typed into the grid, in an input that lies over the active cell. */
export class Editor {
  /** @type {HTMLInputElement | null} */
  #input = null;
  /** Settles once the last edit is in the draft. An edit waits for its days to be fetched, or its rise to be worked out. */
  settled = Promise.resolve();

  /** @param {Grid} grid */
  constructor(grid) {
    this.grid = grid;
    this.sheet = grid.sheet;
  }

  get isOpen() {
    return this.#input !== null;
  }

  /** @param {string} [typed] The first character. Without it, the cell's value is offered for editing. */
  open(typed) {
    const { sheet, grid } = this;
    const { row, day } = sheet.active;
    const { activeRow } = sheet;
    if (!sheet.isEditable(activeRow)) return toast(sheet.whyLocked(activeRow));

    const label = listText([activeRow.fullTitle, dayText(day)]);
    const input = h("input", { class: `editor ${activeRow.kind}`, "aria-label": label, autocomplete: "off" });
    input.value = typed ?? cellText(sheet.value(activeRow, day), activeRow.kind);
    input.addEventListener("keydown", (event) => this.#onKey(event, typed !== undefined));
    input.addEventListener("blur", () => this.commit());
    this.#input = input;
    grid.reveal(sheet.active);
    grid.cover(input, { top: row, bottom: row, from: day, to: day });
    grid.canvas.append(input);
    input.focus({ preventScroll: true });
    if (typed === undefined) input.select();
  }

  /** Puts what was typed in every selected cell of the same kind. Returns false if it is no such value. */
  commit() {
    if (!this.#input) return true;
    const isValid = this.fillSelection(this.#input.value);
    if (isValid) this.#close();
    else this.#input.setAttribute("aria-invalid", "true");
    return isValid;
  }

  /** @param {string} text */
  fillSelection(text) {
    const { sheet } = this;
    const { activeRow, selectedDays: days } = sheet;
    return this.stage(() => {
      const change = sheet.parse(text, activeRow);
      const rows = isRelative(text) ? this.#withHiddenPrices(sheet.selectedRows) : sheet.selectedRows;
      return rows.filter((row) => row.kind === activeRow.kind).map((row) => ({ row, days, change }));
    });
  }

  clearSelection() {
    const days = this.sheet.selectedDays;
    const rows = this.#withHiddenPrices(this.sheet.selectedRows);
    this.stage(() => rows.map((row) => ({ row, days, change: { value: null } })));
  }

  /** @param {Row[]} rows A folded plan stands for all its prices, so that none is left behind out of sight. */
  #withHiddenPrices(rows) {
    return rows.flatMap((row) => {
      const hidden = this.sheet.isOpen(row) ? [] : row.details.filter((detail) => detail.kind === "price");
      return [row, ...hidden];
    });
  }

  /** @param {() => void} step Changes the draft, once the edits that were typed before it are in. */
  afterEdits(step) {
    this.settled = this.settled.then(() => {
      step();
      this.sheet.notify("values");
    });
  }

  /**
   * Stages some changes, or says why not. Returns false if they could not even be read.
   * @param {() => Stroke[]} makeStrokes
   */
  stage(makeStrokes) {
    try {
      const strokes = makeStrokes();
      clearToasts();
      this.settled = this.settled
        .then(() => this.sheet.stage(strokes))
        .then((count) => announce(say("cells_changed", { n: count })), explain);
      return true;
    } catch (error) {
      explain(error);
      return false;
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} leavesByArrows As in a spreadsheet, arrows move within a value only if it was opened for editing.
   */
  #onKey(event, leavesByArrows) {
    if (event.isComposing || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    if (event.key === "Escape") return this.#close();

    const back = event.shiftKey ? -1 : 1;
    /** @type {Record<string, number[] | undefined>} */
    const moves = { Enter: [0, 0], Tab: [0, back], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
    if (leavesByArrows) Object.assign(moves, { ArrowLeft: [0, -1], ArrowRight: [0, 1] });
    const move = moves[event.key];
    if (!move) return;
    event.preventDefault();
    if (!this.commit() || event.key === "Enter") return;
    const { row, day } = this.sheet.active;
    this.sheet.select({ row: row + move[0], day: addDays(day, move[1]) });
    this.grid.reveal(this.sheet.active);
  }

  #close() {
    const input = this.#input;
    // Cleared first, since the input commits when it loses the focus.
    this.#input = null;
    if (document.activeElement === input) this.grid.element.focus({ preventScroll: true });
    input?.remove();
  }
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof BadValue || error instanceof ApiError)) throw error;
  toast(error.message, { isError: true });
}
