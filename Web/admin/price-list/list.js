// @ts-check
// One plan's price list: what is loaded, how it is laid out, and what has been typed over it.

import { BadValue } from "../core/amounts.js";
import { listText } from "../core/language.js";
import { isSameCode } from "../core/text.js";
import { say } from "../words/price-list.js";
import { cellText, parseCell } from "./cell-text.js";
import { storedLayout, storeLayout } from "./layout.js";
import { linesOf, MAIN, SUPPLEMENT } from "./lines.js";
import { Loaded } from "./loaded.js";
import { columnName, columnOf, periodsOf, WHOLE_WEEK } from "./periods.js";
/** @import { Answer } from "api" */
/** @import { Hotel, RoomType } from "../core/hotel.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Line } from "./lines.js" */
/** @import { Summary } from "./loaded.js" */
/** @import { Column, Period } from "./periods.js" */

/** @typedef {{ id: string, name: string, line: Line, room: RoomType, column: Column, loaded: Summary }} Cell */

/**
 * What has been typed, by property and plan and then by cell. It outlasts a visit to another page.
 * @type {Map<string, Map<string, string>>}
 */
const drafts = new Map();

addEventListener("beforeunload", (event) => {
  if ([...drafts.values()].some((draft) => draft.size > 0)) event.preventDefault();
});

export class PriceList {
  /** @type {Map<string, Cell>} */
  #cells = new Map();

  /**
   * @param {Hotel} hotel
   * @param {Answer<"getPriceList">} answer
   */
  constructor(hotel, answer) {
    this.hotel = hotel;
    this.answer = answer;
    this.key = `${hotel.code}.${answer.plan}`;
    this.layout = storedLayout(this.key);
    this.loaded = new Loaded(answer);
    this.typed = drafts.get(this.key) ?? new Map();
    drafts.set(this.key, this.typed);

    this.basis = this.layout.basis ?? (answer.looks_weekly ? "week" : "room");
    const rooms = hotel.settings.rooms.filter(({ code }) => answer.rooms.some(({ room }) => isSameCode(room, code)));
    this.lines = linesOf(rooms, this.basis);
    this.periods = periodsOf(hotel, answer, this.layout.periods);
    this.columns = this.periods.flatMap((period) => this.#groups(period).map((days) => columnOf(period, days)));
    for (const line of this.lines) {
      for (const room of line.rooms) this.columnsOf(line).forEach((column) => this.#addCell(line, room, column));
    }
    for (const id of this.typed.keys()) if (!this.#cells.has(id)) this.typed.delete(id);
  }

  /** @param {Partial<Layout>} change Gives the list as it is then. A column that is split hands on what was typed. */
  laidOut(change) {
    const carried = this.edited.map((cell) => ({ cell, text: this.text(cell) }));
    storeLayout(this.key, { ...this.layout, ...change });
    const list = new PriceList(this.hotel, this.answer);
    for (const { cell: { line, room, column }, text } of carried) {
      const heirs = list.columnsOf(line).filter(({ period, weekdays }) => {
        return period.id === column.period.id && weekdays.every((day) => column.weekdays.includes(day));
      });
      for (const heir of heirs) {
        const cell = list.#cells.get(cellId(line.id, room, heir));
        if (cell) list.type(cell, text);
      }
    }
    return list;
  }

  /** @param {Line} line Arrival days name their own weekdays, so their periods are never split. */
  columnsOf(line) {
    return line.kind === "arrivals" ? this.periods.map((period) => columnOf(period, WHOLE_WEEK)) : this.columns;
  }

  /**
   * @param {string} lineId
   * @param {RoomType} room
   * @param {Column} column
   */
  cell(lineId, room, column) {
    return /** @type {Cell} */ (this.#cells.get(cellId(lineId, room, column)));
  }

  get cells() {
    return [...this.#cells.values()];
  }

  get edited() {
    return this.cells.filter((cell) => this.typed.has(cell.id));
  }

  /** @param {Cell} cell */
  text(cell) {
    return this.typed.get(cell.id) ?? cellText(cell.loaded.value, cell.line.kind);
  }

  /** @param {Cell} cell Throws `BadValue` if what was typed cannot be read. */
  value(cell) {
    const text = this.typed.get(cell.id);
    return text === undefined ? cell.loaded.value : parseCell(text, cell.line.kind, this.hotel);
  }

  /**
   * Typing what is loaded is an edit only where some nights differ, which it evens out.
   * @param {Cell} cell
   * @param {string} text
   */
  type(cell, text) {
    this.typed.set(cell.id, text);
    const isAsLoaded = !this.#misreading(cell) && this.value(cell) === cell.loaded.value;
    if (isAsLoaded && cell.loaded.differing.length === 0) this.typed.delete(cell.id);
  }

  /** @param {Cell} cell Gives why it cannot be saved, if it cannot. */
  fault(cell) {
    if (!this.typed.has(cell.id)) return null;
    const misreading = this.#misreading(cell);
    if (misreading || cell.line.id !== SUPPLEMENT || this.value(cell) === null) return misreading;
    const price = this.cell(MAIN, cell.room, cell.column);
    return !this.#misreading(price) && this.value(price) === null ? say("supplement_needs_price") : null;
  }

  /** @param {Cell} cell */
  #misreading(cell) {
    try {
      this.value(cell);
      return null;
    } catch (error) {
      if (error instanceof BadValue) return error.message;
      throw error;
    }
  }

  /** @param {Period} period */
  #groups(period) {
    // A week's price is for all its days.
    if (this.basis === "week") return [WHOLE_WEEK];
    const lines = this.lines.filter((line) => line.kind !== "arrivals" && this.loaded.has(line));
    return this.layout.splits[period.id] ?? this.loaded.weekdayGroups(period, lines);
  }

  /**
   * @param {Line} line
   * @param {RoomType} room
   * @param {Column} column
   */
  #addCell(line, room, column) {
    const id = cellId(line.id, room, column);
    const name = listText([line.title, this.hotel.nameOf(room), columnName(column)]);
    const loaded = line.kind === "arrivals"
      ? this.loaded.arrivals(room.code, column.nights)
      : this.loaded.summary(room.code, line.field, column.nights);
    this.#cells.set(id, { id, name, line, room, column, loaded });
  }
}

/**
 * @param {string} lineId
 * @param {RoomType} room
 * @param {Column} column
 */
const cellId = (lineId, room, column) => `${lineId} ${room.code} ${column.id}`;
