// @ts-check
/** @import { Spell } from "./arrivals.js" */
/** @import { Page, Pager } from "./pager.js" */
/** @import { Selection } from "./selection.js" */
/** @import { Wording } from "./wording.js" */
import { describeDay } from "./captions.js";
import { add, setAttributes, setText } from "../common/dom.js";

/**
 * @typedef {object} Scene Everything that a drawing depends on.
 * @property {Selection} selection
 * @property {Selection} banded The selection, or the one that a tap under the pointer would make.
 * @property {Wording} wording
 * @property {Pager | undefined} pager Unknown until the property has told its dates.
 * @property {Spell[]} spells Where the pages have fixed arrival days.
 * @property {string} focus The day that Tab reaches.
 */

/** The most characters of a weekday's name that fit a column. */
const WEEKDAY_CHARACTERS = 5;

/**
 * The day of the cell that holds `node`, or "".
 * @param {EventTarget | null} node
 */
export function dayIn(node) {
  if (!(node instanceof Element)) return "";
  return node.closest("td")?.dataset.date ?? "";
}

/** @param {HTMLElement} row */
function addCell(row) {
  const node = add(row, "td", { role: "gridcell" });
  const face = add(node, "div");
  const label = add(face, "span", { part: "label", dir: "auto" });
  const number = add(face, "span", { part: "number" });
  const price = add(face, "span", { part: "price" });
  return { node, face, label, number, price };
}

/** One page's table. Its 42 cells are made once, and given other days as the pages turn. */
export class Grid {
  /**
   * @param {HTMLElement} parent
   * @param {string} id
   */
  constructor(parent, id) {
    this.node = add(parent, "div", { part: "month" });
    this.title = add(this.node, "div", { part: "title", id });
    const table = add(this.node, "table", { role: "grid", "aria-labelledby": id, "aria-multiselectable": "true" });
    const head = add(add(table, "thead"), "tr");
    const body = add(table, "tbody");
    this.weekdays = Array.from({ length: 7 }, () => add(head, "th", { part: "weekday", scope: "col" }));
    this.rows = Array.from({ length: 6 }, () => add(body, "tr"));
    this.cells = this.rows.flatMap((row) => Array.from({ length: 7 }, () => addCell(row)));
  }

  /** Takes the page off show, and its days with it. */
  hide() {
    this.node.hidden = true;
    for (const { node } of this.cells) node.removeAttribute("data-date");
  }

  /**
   * Holds the place of a page whose dates are not known yet.
   * @param {number} rowCount
   */
  drawPlaceholder(rowCount) {
    this.#show(rowCount);
    this.node.inert = true;
    for (const { node } of this.cells) setAttributes(node, { part: "loading" });
    for (const node of this.weekdays) setText(node, "\u00a0");
  }

  /**
   * @param {Page} page
   * @param {Pager} pager
   * @param {Scene} scene
   */
  draw(page, pager, scene) {
    const { selection, banded, wording, focus } = scene;
    this.#show(page.cells.length / 7);
    this.node.inert = false;
    this.#drawHeadings(page, pager.settings.weekly, wording);

    // A day that the other page shows is left blank here, so that each day has one cell.
    const otherPages = pager.pages.filter((other) => other !== page);
    const dates = page.cells.map((date) => otherPages.some((other) => isOnPage(date, other)) ? "" : date);
    const { problem } = selection;
    const isInvalid = problem !== undefined && problem.code !== "loading";

    this.cells.forEach((cell, index) => {
      const date = dates[index];
      cell.face.hidden = !date;
      if (!date) return makeBlank(cell.node);

      const day = describeDay(date, scene);
      const column = index % 7;
      const band = banded.spans(date);
      const selected = selection.days.includes(date);
      const isInSelection = selected || selection.spans(date);
      const parts = {
        today: date === pager.horizon.today,
        outside: !isOnPage(date, page),
        disabled: day.refused,
        few: day.few,
        selected,
        invalid: isInvalid && isInSelection,
        band,
        "band-start": band && (column === 0 || !banded.spans(dates[index - 1])),
        "band-end": band && (column === 6 || !banded.spans(dates[index + 1])),
      };
      const partNames = Object.entries(parts).filter(([, applies]) => applies).map(([name]) => name);
      setAttributes(cell.node, {
        part: ["day", day.state.replaceAll("_", "-"), ...partNames].join(" "),
        "data-date": date,
        tabindex: date === focus ? 0 : -1,
        "aria-label": [wording.fullDate.format(new Date(date)), ...day.hints].join(". "),
        "aria-selected": String(isInSelection),
        "aria-disabled": String(day.refused),
        "aria-current": parts.today ? "date" : undefined,
      });
      setText(cell.label, day.label);
      setText(cell.number, wording.number.format(Number(date.slice(8))));
      setText(cell.price, day.price);
    });
  }

  /** @param {number} rowCount */
  #show(rowCount) {
    this.node.hidden = false;
    for (const [index, row] of this.rows.entries()) row.hidden = index >= rowCount;
  }

  /**
   * @param {Page} page
   * @param {boolean} weekly
   * @param {Wording} wording
   */
  #drawHeadings(page, weekly, wording) {
    const first = new Date(page.first);
    setText(this.title, weekly ? wording.span.formatRange(first, new Date(page.last)) : wording.month.format(first));

    const week = page.cells.slice(0, 7).map((day) => new Date(day));
    const shortNamesFit = week.every((date) => wording.shortWeekday.format(date).length <= WEEKDAY_CHARACTERS);
    const names = shortNamesFit ? wording.shortWeekday : wording.narrowWeekday;
    this.weekdays.forEach((node, column) => {
      setText(node, names.format(week[column]));
      setAttributes(node, { abbr: wording.weekday.format(week[column]) });
    });
  }
}

/** @type {(date: string, page: Page) => boolean} */
const isOnPage = (date, page) => date >= page.first && date <= page.last;

/** @param {HTMLElement} cell */
function makeBlank(cell) {
  for (const name of cell.getAttributeNames()) {
    if (name !== "role") cell.removeAttribute(name);
  }
}
