// @ts-check
/** @import { Wording } from "./wording.js" */
/** @import { Page, Pager } from "./pager.js" */
/** @import { Selection } from "./selection.js" */
import { describeDay } from "./captions.js";

/**
 * @typedef {object} Scene Everything that a drawing depends on.
 * @property {Selection} selection
 * @property {Selection} banded The selection, or the one that a tap under the pointer would make.
 * @property {Wording} wording
 * @property {Pager | undefined} pager Unknown until the property has told its dates.
 * @property {string} focus The day that Tab reaches.
 */

/**
 * Sets attributes, and removes those that are undefined.
 * @param {Element} node
 * @param {Record<string, string | number | boolean | undefined>} attributes
 */
export function assign(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined) node.removeAttribute(name);
    else if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
  }
}

/**
 * Text only ever enters as text. Equal text is left alone, or a live region would say it again.
 * @type {(node: Element, text: string) => void}
 */
export const write = (node, text) => {
  if (node.textContent !== text) node.textContent = text;
};

/** @type {(parent: ParentNode, tag: string, attributes?: Record<string, string>) => HTMLElement} */
export const add = (parent, tag, attributes = {}) => {
  const node = parent.appendChild(document.createElement(tag));
  assign(node, attributes);
  return node;
};

/** One page's table. Its 42 cells are made once, and given other days as the pages turn. */
export class Grid {
  /**
   * @param {HTMLElement} parent
   * @param {string} id
   */
  constructor(parent, id) {
    this.node = add(parent, "div", { part: "month" });
    this.title = add(this.node, "div", { part: "title", id });
    this.table = add(this.node, "table", { role: "grid", "aria-labelledby": id, "aria-multiselectable": "true" });
    const head = add(add(this.table, "thead"), "tr");
    const body = add(this.table, "tbody");
    this.weekdays = Array.from({ length: 7 }, () => add(head, "th", { part: "weekday", scope: "col" }));
    this.rows = Array.from({ length: 6 }, () => add(body, "tr"));
    this.cells = Array.from({ length: 42 }, (_, index) => {
      const node = add(this.rows[Math.floor(index / 7)], "td", { role: "gridcell" });
      const face = add(node, "div");
      const [label, number, price] = ["label", "number", "price"].map((part) => add(face, "span", { part }));
      label.dir = "auto";
      return { node, face, label, number, price };
    });
  }

  /**
   * Holds the place of a page whose dates are not known yet.
   * @param {number} rows
   */
  drawPlaceholder(rows) {
    this.node.inert = true;
    this.rows.forEach((row, index) => row.hidden = index >= rows);
    for (const { node } of this.cells) assign(node, { part: "loading" });
    for (const node of this.weekdays) write(node, "\u00a0");
  }

  /**
   * @param {Page} page
   * @param {Pager} pager
   * @param {Scene} scene
   */
  draw(page, pager, { selection, banded, wording, focus }) {
    const [first, last] = [new Date(page.first), new Date(page.last)];
    this.node.inert = false;
    write(this.title, pager.settings.weekly ? wording.span.formatRange(first, last) : wording.month.format(first));
    const week = page.cells.slice(0, 7).map((day) => new Date(day));
    const fit = week.every((date) => wording.shortWeekday.format(date).length <= 5);
    this.weekdays.forEach((node, column) => {
      write(node, (fit ? wording.shortWeekday : wording.narrowWeekday).format(week[column]));
      assign(node, { abbr: wording.weekday.format(week[column]) });
    });

    // A day that the other page shows is left blank here, so that each day has one cell.
    const dates = page.cells.map((date) =>
      pager.pages.some((other) => other !== page && date >= other.first && date <= other.last) ? "" : date
    );
    /** @type {(stay: Selection, date: string) => boolean} */
    const within = ({ separate, days }, date) => !separate && date >= days[0] && date <= days[1];
    const invalid = (selection.problem?.code ?? "loading") !== "loading";

    this.rows.forEach((row, index) => row.hidden = index * 7 >= dates.length);
    this.cells.forEach((cell, index) => {
      const date = dates[index];
      cell.face.hidden = !date;
      if (!date) {
        for (const name of cell.node.getAttributeNames()) if (name !== "role") cell.node.removeAttribute(name);
        return;
      }
      const day = describeDay(date, selection, wording);
      const band = within(banded, date);
      const selected = selection.days.includes(date);
      const chosen = selected || within(selection, date);
      const parts = {
        today: date === pager.horizon.today,
        outside: date < page.first || date > page.last,
        disabled: day.refused,
        few: day.few,
        selected,
        invalid: invalid && chosen,
        band,
        "band-start": band && (index % 7 === 0 || !within(banded, dates[index - 1])),
        "band-end": band && (index % 7 === 6 || !within(banded, dates[index + 1])),
      };
      const names = Object.entries(parts).filter(([, holds]) => holds).map(([name]) => name);
      assign(cell.node, {
        part: ["day", day.state.replaceAll("_", "-"), ...names].join(" "),
        "data-date": date,
        tabindex: date === focus ? 0 : -1,
        "aria-label": [wording.fullDate.format(new Date(date)), ...day.hints].join(". "),
        "aria-selected": chosen,
        "aria-disabled": day.refused,
        "aria-current": parts.today ? "date" : undefined,
      });
      write(cell.label, day.label);
      write(cell.number, wording.number.format(Number(date.slice(8))));
      write(cell.price, day.price);
    });
  }
}
