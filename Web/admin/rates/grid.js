// @ts-check

import { addDays, dayOfMonth, daysBetween, earlierDay } from "../../common/days.js";
import { h, setText, styled } from "../../common/dom.js";
import { dayText, isWeekend, monthText, weekdayText } from "../core/dates.js";
import { listText } from "../core/language.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/rates.js";
import { lookOf } from "./looks.js";
import { Strip } from "./strip.js";
/** @import { Row } from "./rows.js" */
/** @import { Position, Sheet } from "./sheet.js" */

/** @typedef {{ element: HTMLElement, day: string, painted: string }} Cell */
/** @typedef {{ element: HTMLElement, index: number, cells: Strip<Cell> }} Line */

export const ROW_HEIGHT = 38;
const HEADER_HEIGHT = 68;
/** How many rows and days beyond the edges are drawn, so that scrolling uncovers no blank. */
const MARGIN = 2;
const DAYS_FETCHED_AHEAD = 14;
/** How wide a character of a cell's second line is, beside one of its first. */
const ASIDE_SIZE = 0.75;

/** Draws the part of a sheet that is in view. Its cost depends on the size of the window, not of the hotel. */
export class Grid {
  /**
   * @param {Sheet} sheet
   * @param {(error: unknown) => void} onError Told when rates cannot be fetched.
   */
  constructor(sheet, onError) {
    this.sheet = sheet;
    this.onError = onError;
    this.dayWidth = 64;
    this.titleWidth = matchMedia("(max-width: 720px)").matches ? 132 : 224;
    /** The widest price so far, in characters. */
    this.longestPrice = 0;

    this.month = h("div", { class: "title", role: "columnheader", "aria-colindex": 1 });
    const header = h("div", { class: "line days", role: "row", "aria-rowindex": 1 }, this.month);
    const body = h("div", { role: "rowgroup" });
    this.outline = h("div", { class: "outline" });
    this.canvas = h("div", { class: "canvas" }, header, body, this.outline);
    this.element = h("div", {
      class: "grid",
      role: "grid",
      tabindex: 0,
      "aria-label": say("rates_and_availability"),
      "aria-description": sheet.canEdit ? say("editing_help") : say("reading_help"),
      "aria-multiselectable": "true",
      "aria-colcount": this.#columnOf(sheet.lastDay),
    }, this.canvas);
    this.headings = new Strip(header, (offset) => this.#makeHeading(this.#dayAt(offset)));
    this.lines = new Strip(body, (index) => this.#makeLine(index));

    this.element.addEventListener("scroll", () => this.draw(), { passive: true });
    new ResizeObserver(() => this.draw()).observe(this.element);
    sheet.addEventListener("rows", () => this.#rebuild());
    sheet.addEventListener("values", () => this.#repaint());
    sheet.addEventListener("selection", () => this.#repaint());
    this.#rebuild();
  }

  get firstDayInView() {
    return this.#dayAt(Math.round(this.element.scrollLeft / this.dayWidth));
  }

  get daysInView() {
    return Math.max(1, Math.floor((this.element.clientWidth - this.titleWidth) / this.dayWidth));
  }

  get rowsInView() {
    return Math.max(1, Math.floor((this.element.clientHeight - HEADER_HEIGHT) / ROW_HEIGHT));
  }

  /** @param {string} day */
  scrollToDay(day) {
    this.element.scrollLeft = this.#offsetOf(day) * this.dayWidth;
    this.draw();
  }

  /** @param {Position} position Scrolled to, by as little as brings it into view. */
  reveal({ row, day }) {
    const { element } = this;
    const left = this.#offsetOf(day) * this.dayWidth;
    const top = row * ROW_HEIGHT;
    const minLeft = left + this.dayWidth + this.titleWidth - element.clientWidth;
    const minTop = top + ROW_HEIGHT + HEADER_HEIGHT - element.clientHeight;
    element.scrollLeft = Math.min(left, Math.max(minLeft, element.scrollLeft));
    element.scrollTop = Math.min(top, Math.max(minTop, element.scrollTop));
    this.draw();
  }

  /** @param {MouseEvent} event Gives the cell under the pointer, which may lie outside the sheet. */
  positionAt(event) {
    const box = this.canvas.getBoundingClientRect();
    return {
      row: Math.floor((event.clientY - box.top - HEADER_HEIGHT) / ROW_HEIGHT),
      day: this.#dayAt(Math.floor((event.clientX - box.left - this.titleWidth) / this.dayWidth)),
    };
  }

  /**
   * Lays an element of the canvas over a range of cells.
   * @param {HTMLElement} element
   * @param {{ top: number, bottom: number, from: string, to: string }} range
   */
  cover(element, { top, bottom, from, to }) {
    styled(element, {
      top: `${HEADER_HEIGHT + top * ROW_HEIGHT}px`,
      left: `${this.#leftOf(from)}px`,
      width: `${(daysBetween(from, to) + 1) * this.dayWidth}px`,
      height: `${(bottom - top + 1) * ROW_HEIGHT}px`,
    });
  }

  /** Draws what has come into view, and fetches its rates. */
  draw() {
    const { sheet, firstDayInView, daysInView, rowsInView } = this;
    if (!this.element.isConnected) return;
    const topRow = Math.floor(this.element.scrollTop / ROW_HEIGHT);
    const leftmost = this.#offsetOf(firstDayInView);
    const first = Math.max(0, leftmost - MARGIN);
    const last = Math.min(this.#offsetOf(sheet.lastDay), leftmost + daysInView + MARGIN);
    this.headings.show(first, last);
    this.lines.show(Math.max(0, topRow - MARGIN), Math.min(sheet.rows.length - 1, topRow + rowsInView + MARGIN));
    for (const line of this.lines.items) line.cells.show(first, last);

    setText(this.month, monthText(firstDayInView));
    this.#widenForPrices();
    const lastFetched = earlierDay(sheet.lastDay, this.#dayAt(last + DAYS_FETCHED_AHEAD));
    sheet.store.load(this.#dayAt(first), lastFetched).catch(this.onError);
    const roomRows = this.lines.items.map(({ index }) => sheet.rows[index]).filter((row) => row.level === "room");
    sheet.forecasts.want(roomRows.map((row) => row.room), this.#dayAt(first), this.#dayAt(last));
  }

  #rebuild() {
    const { sheet } = this;
    this.element.setAttribute("aria-rowcount", String(sheet.rows.length + 1));
    styled(this.canvas, {
      width: `${this.#leftOf(addDays(sheet.lastDay, 1))}px`,
      height: `${HEADER_HEIGHT + sheet.rows.length * ROW_HEIGHT}px`,
      "--day-width": `${this.dayWidth}px`,
      "--title-width": `${this.titleWidth}px`,
      "--row-height": `${ROW_HEIGHT}px`,
      "--header-height": `${HEADER_HEIGHT}px`,
    });
    this.headings.clear();
    this.lines.clear();
    this.cover(this.outline, sheet.selection);
    this.draw();
  }

  #repaint() {
    const { sheet } = this;
    for (const heading of this.headings.items) this.#paintHeading(heading);
    for (const line of this.lines.items) {
      for (const cell of line.cells.items) this.#paint(cell, line.index);
    }
    this.cover(this.outline, sheet.selection);
    this.element.setAttribute("aria-activedescendant", cellId(sheet.active.row, sheet.active.day));
    this.#widenForPrices();
  }

  /** A price must never be cut short, and some currencies need many digits. */
  #widenForPrices() {
    const needed = this.longestPrice * 8 + 16;
    if (needed <= this.dayWidth) return;
    const day = this.firstDayInView;
    this.dayWidth = needed;
    this.#rebuild();
    this.scrollToDay(day);
  }

  /** @param {string} day */
  #makeHeading(day) {
    const startsMonth = dayOfMonth(day) === 1;
    const element = h(
      "div",
      {
        role: "columnheader",
        "aria-colindex": this.#columnOf(day),
        "aria-label": dayText(day),
        "data-day": day,
      },
      startsMonth && h("em", {}, monthText(day)),
      h("small", {}, weekdayText(day)),
      h("b", {}, dayOfMonth(day)),
    );
    element.style.left = `${this.#leftOf(day)}px`;
    const heading = { element, day, painted: "" };
    this.#paintHeading(heading);
    return heading;
  }

  /** @param {Cell} heading */
  #paintHeading({ element, day }) {
    const { hotel, store, selection } = this.sheet;
    const seasons = hotel.settings.seasons ?? [];
    const season = seasons.findIndex((season) => season.code === store.season(day));
    const classes = ["day", ...this.#dayClasses(day)];
    if (day === hotel.today) classes.push("today");
    if (selection.from <= day && day <= selection.to) classes.push("chosen");
    if (season >= 0) classes.push(`season-${season % 4}`);
    element.className = classes.join(" ");
    element.title = season >= 0 ? hotel.nameOf(seasons[season]) : "";
  }

  /**
   * @param {number} index
   * @returns {Line}
   */
  #makeLine(index) {
    const row = this.sheet.rows[index];
    const attributes = { class: `line ${row.level} ${row.source}`, role: "row", "aria-rowindex": index + 2 };
    const element = h("div", { ...attributes, "data-row": row.id }, this.#makeTitle(row));
    element.style.top = `${HEADER_HEIGHT + index * ROW_HEIGHT}px`;
    return { element, index, cells: new Strip(element, (offset) => this.#makeCell(index, this.#dayAt(offset))) };
  }

  /** @param {Row} row */
  #makeTitle(row) {
    const opens = row.details.length > 0;
    const isOpen = this.sheet.isOpen(row);
    const attributes = { class: "title", role: "rowheader", "aria-colindex": 1, "aria-label": row.fullTitle };
    return h(
      "div",
      { ...attributes, "aria-expanded": opens && String(isOpen), title: row.fullTitle },
      opens && icon(isOpen ? "down" : "right"),
      h("span", {}, row.title),
      row.level === "room" && h("small", {}, say("free_unit")),
      row.source === "derived" && h("small", {}, icon("lock")),
    );
  }

  /**
   * @param {number} index
   * @param {string} day
   */
  #makeCell(index, day) {
    const element = document.createElement("div");
    element.id = cellId(index, day);
    element.setAttribute("role", "gridcell");
    element.setAttribute("aria-colindex", String(this.#columnOf(day)));
    if (!this.sheet.isEditable(this.sheet.rows[index])) element.setAttribute("aria-readonly", "true");
    element.style.left = `${this.#leftOf(day)}px`;
    const cell = { element, day, painted: "" };
    this.#paint(cell, index);
    return cell;
  }

  /**
   * @param {Cell} cell
   * @param {number} index
   */
  #paint(cell, index) {
    const { element, day } = cell;
    const row = this.sheet.rows[index];
    const { top, bottom, from, to } = this.sheet.selection;
    const isSelected = top <= index && index <= bottom && from <= day && day <= to;
    const look = lookOf(this.sheet, row, day);
    const className = ["cell", ...this.#dayClasses(day), ...look.classes].join(" ");
    const painted = `${isSelected} ${className} ${look.mark} ${look.text} ${look.aside}`;
    if (painted === cell.painted) return;

    cell.painted = painted;
    element.className = className;
    element.textContent = look.text;
    if (look.aside) element.append(h("small", { "data-text": look.aside }));
    element.setAttribute("aria-selected", String(isSelected));
    element.ariaLabel = look.notes.length > 0 ? listText([look.text, ...look.notes.map((note) => note.text)]) : null;
    if (look.mark) element.dataset.mark = look.mark;
    else delete element.dataset.mark;
    if (row.kind === "text" || row.kind === "lengths") element.title = look.text;
    if (row.kind !== "price") return;
    const asideLength = Math.ceil((look.aside?.length ?? 0) * ASIDE_SIZE);
    this.longestPrice = Math.max(this.longestPrice, look.text.length, asideLength);
  }

  /** @param {string} day */
  #dayClasses(day) {
    const classes = [];
    if (isWeekend(day)) classes.push("weekend");
    if (dayOfMonth(day) === 1) classes.push("month-start");
    if (day < this.sheet.hotel.today) classes.push("past");
    return classes;
  }

  /** @param {string} day */
  #leftOf(day) {
    return this.titleWidth + this.#offsetOf(day) * this.dayWidth;
  }

  /** @param {string} day */
  #columnOf(day) {
    return this.#offsetOf(day) + 2;
  }

  /** @param {string} day */
  #offsetOf(day) {
    return daysBetween(this.sheet.firstDay, day);
  }

  /** @param {number} offset */
  #dayAt(offset) {
    return addDays(this.sheet.firstDay, offset);
  }
}

/**
 * @param {number} row
 * @param {string} day
 */
function cellId(row, day) {
  return `cell-${row}-${day}`;
}
