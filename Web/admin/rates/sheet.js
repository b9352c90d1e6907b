// @ts-check

import { clampDay, daysFrom, earlierDay, laterDay } from "../../common/days.js";
import { BadValue } from "../core/amounts.js";
import { say } from "../words/rates.js";
import { Draft } from "./draft.js";
import { ForecastStore } from "./forecasts.js";
import { newValues } from "./outcomes.js";
import { mainRows } from "./rows.js";
import { RateStore } from "./store.js";
import { parseChange } from "./values.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Entry } from "./draft.js" */
/** @import { Row } from "./rows.js" */
/** @import { Change } from "./values.js" */

/** @typedef {{ row: number, day: string }} Position */
/** @typedef {{ row: Row, days: string[], change: Change }} Stroke A change to some days of one row. */

/** What the grid shows and edits: rows, saved values, the draft and the selection. It touches no element. */
export class Sheet extends EventTarget {
  /** The ids of the rows that show their details. @type {Set<string>} */
  #open = new Set();
  /** The one room type shown, or empty for all. */
  #roomFilter = "";
  /** The rows on show. @type {Row[]} */
  rows = [];

  /**
   * @param {Hotel} hotel
   * @param {boolean} canEdit
   * @param {string} firstDay
   * @param {string} lastDay
   */
  constructor(hotel, canEdit, firstDay, lastDay) {
    super();
    this.hotel = hotel;
    this.canEdit = canEdit;
    this.firstDay = firstDay;
    this.lastDay = lastDay;
    this.mainRows = mainRows(hotel);
    this.rows = this.mainRows;
    this.store = new RateStore(hotel, firstDay, () => this.notify("values"));
    this.forecasts = new ForecastStore(hotel, () => this.notify("values"));
    this.draft = Draft.of(hotel.code);
    /** The cell that typing goes to. The selection reaches from it to `corner`. @type {Position} */
    this.active = { row: 0, day: firstDay };
    this.corner = this.active;
  }

  /** @param {"rows" | "values" | "selection"} what */
  notify(what) {
    this.dispatchEvent(new Event(what));
  }

  get activeRow() {
    return this.rows[this.active.row];
  }

  get selection() {
    return {
      top: Math.min(this.active.row, this.corner.row),
      bottom: Math.max(this.active.row, this.corner.row),
      from: earlierDay(this.active.day, this.corner.day),
      to: laterDay(this.active.day, this.corner.day),
    };
  }

  get selectedRows() {
    return this.rows.slice(this.selection.top, this.selection.bottom + 1);
  }

  get selectedDays() {
    return daysFrom(this.selection.from, this.selection.to);
  }

  /**
   * @param {Position} active
   * @param {Position} [corner]
   */
  select(active, corner = active) {
    this.active = this.#clamped(active);
    this.corner = this.#clamped(corner);
    this.notify("selection");
  }

  /** @param {Row} row */
  isOpen(row) {
    return this.#open.has(row.id);
  }

  /**
   * @param {Row[]} rows
   * @param {boolean} isOpen
   */
  setOpen(rows, isOpen) {
    for (const row of rows) {
      if (isOpen) this.#open.add(row.id);
      else this.#open.delete(row.id);
    }
    this.#listRows();
  }

  /** @param {string} room */
  showOnly(room) {
    this.#roomFilter = room;
    this.#listRows();
  }

  /** @param {Row} row Gives the row that it opens under, or itself. */
  mainRowOf(row) {
    return this.mainRows.find((main) => main.details.includes(row)) ?? row;
  }

  /** @param {Row} row */
  isEditable(row) {
    return this.canEdit && row.source === "stored";
  }

  /**
   * A cell's own value, as it will be once the draft is saved.
   * @param {Row} row
   * @param {string} day
   */
  value(row, day) {
    const edit = this.draft.get(row.id, day);
    return edit ? edit.value : this.store.value(row, day);
  }

  /**
   * @param {string} text
   * @param {Row} row
   */
  parse(text, row) {
    return parseChange(text, row.kind, this.hotel);
  }

  /**
   * Puts changes in the draft: all of them or, if one is refused, none.
   * @param {Stroke[]} strokes
   * @returns {Promise<number>} How many cells changed.
   */
  async stage(strokes) {
    const editable = strokes.filter((stroke) => this.isEditable(stroke.row) && stroke.days.length > 0);
    if (editable.length === 0) throw new BadValue(this.whyLocked(strokes[0]?.row ?? this.activeRow));
    const from = editable.map((stroke) => stroke.days[0]).reduce(earlierDay);
    const to = editable.map((stroke) => stroke.days[stroke.days.length - 1]).reduce(laterDay);
    await this.store.load(from, to);

    const cells = editable.flatMap(({ row, days, change }) => {
      return days.map((day) => ({ row, day, change, old: this.value(row, day) ?? null }));
    });
    const values = await newValues(this.hotel, cells);

    /** @type {Entry[]} */
    const entries = cells.flatMap(({ row, day, old }, index) => {
      const value = values[index];
      if (value === old) return [];
      const earlier = this.draft.get(row.id, day);
      const was = earlier ? earlier.was : old;
      return [{ row, day, edit: value === was ? undefined : { value, was } }];
    });
    this.draft.apply(entries);
    this.notify("values");
    return entries.length;
  }

  /** @param {Row} row */
  whyLocked(row) {
    if (!this.canEdit) return say("desk_key_can_read");
    if (row.parent) return say("price_follows", { plan: this.hotel.planName(row.parent) });
    return say("count_worked_out_from");
  }

  #listRows() {
    const before = this.activeRow;
    this.rows = this.mainRows
      .filter((row) => !this.#roomFilter || !row.room || row.room === this.#roomFilter)
      .flatMap((row) => this.isOpen(row) ? [row, ...row.details] : [row]);
    const kept = this.rows.includes(before) ? before : this.mainRowOf(before);
    this.active = { row: Math.max(0, this.rows.indexOf(kept)), day: this.active.day };
    this.corner = { row: this.active.row, day: this.corner.day };
    this.notify("rows");
    this.notify("selection");
  }

  /** @param {Position} position */
  #clamped({ row, day }) {
    return {
      row: Math.max(0, Math.min(this.rows.length - 1, row)),
      day: clampDay(day, this.firstDay, this.lastDay),
    };
  }
}
