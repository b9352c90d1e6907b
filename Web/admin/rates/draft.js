// @ts-check

import { addDays } from "../../common/days.js";
/** @import { DatedValue } from "api" */
/** @import { Row } from "./rows.js" */

/** @typedef {{ value: DatedValue, was: DatedValue }} Edit `was` is what the cell held when it was first edited. */
/** @typedef {{ row: Row, day: string, edit: Edit | undefined }} Entry An undefined edit takes the cell's edit away. */

const STEPS_REMEMBERED = 100;

/** @type {Map<string, Draft>} */
const drafts = new Map();

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.size > 0)) event.preventDefault();
});

/** The edits that have not been saved. They outlast a visit to another page. */
export class Draft {
  /** @type {Map<string, { row: Row, days: Map<string, Edit> }>} */
  #rows = new Map();
  /** @type {Entry[][]} */
  #undoSteps = [];
  /** @type {Entry[][]} */
  #redoSteps = [];
  /** How many cells are edited. */
  size = 0;

  /** @param {string} propertyCode */
  static of(propertyCode) {
    const draft = drafts.get(propertyCode) ?? new Draft();
    drafts.set(propertyCode, draft);
    return draft;
  }

  /**
   * @param {string} rowId
   * @param {string} day
   */
  get(rowId, day) {
    return this.#rows.get(rowId)?.days.get(day);
  }

  /** @param {Entry[]} entries Taken as one step, which `undo` takes back whole. */
  apply(entries) {
    if (entries.length === 0) return;
    this.#undoSteps.push(this.#write(entries));
    if (this.#undoSteps.length > STEPS_REMEMBERED) this.#undoSteps.shift();
    this.#redoSteps = [];
  }

  undo() {
    const step = this.#undoSteps.pop();
    if (step) this.#redoSteps.push(this.#write(step));
  }

  redo() {
    const step = this.#redoSteps.pop();
    if (step) this.#undoSteps.push(this.#write(step));
  }

  /** Takes every edit away, as a step that can be undone. */
  discard() {
    this.apply(this.entries().map((entry) => ({ ...entry, edit: undefined })));
  }

  /** Forgets the edits and their history, once they have been saved. */
  reset() {
    this.#rows.clear();
    this.#undoSteps = [];
    this.#redoSteps = [];
    this.size = 0;
  }

  /** Every edit, row by row and in order of day. */
  entries() {
    return [...this.#rows.values()].flatMap(({ row, days }) => {
      const inOrder = [...days].sort(([one], [other]) => one < other ? -1 : 1);
      return inOrder.map(([day, edit]) => ({ row, day, edit }));
    });
  }

  /** The edits as the API takes them, with equal neighbours joined into ranges. */
  toRequest() {
    /** @type {{ row: Row, from: string, to: string, edit: Edit }[]} */
    const runs = [];
    for (const { row, day, edit } of this.entries()) {
      const last = runs.at(-1);
      const isAlike = last?.row === row && last.edit.value === edit.value && last.edit.was === edit.was;
      if (isAlike && addDays(last.to, 1) === day) last.to = day;
      else runs.push({ row, from: day, to: day, edit });
    }
    return runs.map(({ row, from, to, edit }) => ({
      room: row.room || undefined,
      plan: row.plan || undefined,
      field: row.field,
      from,
      to,
      value: edit.value,
      seen: edit.was,
    }));
  }

  /**
   * @param {Entry[]} entries
   * @returns {Entry[]} The step that reverses them.
   */
  #write(entries) {
    const reverse = [];
    for (const { row, day, edit } of entries) {
      const edited = this.#rows.get(row.id) ?? { row, days: new Map() };
      this.#rows.set(row.id, edited);
      reverse.push({ row, day, edit: edited.days.get(day) });
      this.size -= edited.days.size;
      if (edit) edited.days.set(day, edit);
      else edited.days.delete(day);
      this.size += edited.days.size;
    }
    return reverse.reverse();
  }
}
