// @ts-check
// Buttons, inputs and the other small parts that pages are made of.

import { asRefusal } from "../../common/api.js";
import { whileBusy } from "../../common/busy.js";
import { h, uniqueId } from "../../common/dom.js";
import { say } from "../words/shared.js";
import { icon } from "./icons.js";
import { toast } from "./toast.js";
/** @import { Attributes, Content } from "../../common/dom.js" */
/** @import { ApiError } from "../../common/api.js" */
/** @import { IconName } from "./icons.js" */

/**
 * A button that ignores clicks while its action runs, and shows the server's refusal if there is one.
 * @param {Content} label
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(label, action, attributes = {}) {
  /** @param {Event} event */
  function onclick(event) {
    const element = /** @type {Element} */ (event.currentTarget);
    attempt(element, action, (error) => toast(error.message, { isError: true }));
  }
  return h("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
export function iconButton(name, label, action) {
  return button(icon(name), action, { class: "quiet square", "aria-label": label, title: label });
}

/**
 * Runs an action unless one is already running on this element.
 * @param {Element} element
 * @param {() => unknown} action
 * @param {(error: ApiError) => void} onRefusal
 */
export function attempt(element, action, onRefusal) {
  return whileBusy(element, action).catch((error) => onRefusal(asRefusal(error)));
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id ||= uniqueId();
  const hintElement = hint ? h("small", { id: uniqueId() }, hint) : null;
  if (hintElement) control.setAttribute("aria-describedby", hintElement.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, hintElement);
}

/**
 * @param {[value: string, label: string][]} options
 * @param {string} [chosen]
 * @param {Attributes} [attributes]
 */
export function select(options, chosen, attributes = {}) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * @param {Content} label
 * @param {boolean} checked
 * @param {Attributes} [attributes]
 */
export function checkbox(label, checked, attributes = {}) {
  const input = h("input", { type: "checkbox", checked, ...attributes });
  return { input, element: h("label", { class: "check" }, input, h("span", {}, label)) };
}

/**
 * A set of choices, of which any number can be on.
 * @param {string} legend
 * @param {[value: string, label: string][]} options
 * @param {(value: string) => boolean} isChosen
 */
export function chips(legend, options, isChosen, { offersAll = false } = {}) {
  const boxes = options.map(([value, label]) => checkbox(label, isChosen(value), { value }));
  function toggleAll() {
    const isOn = !boxes.every((box) => box.input.checked);
    for (const box of boxes) box.input.checked = isOn;
  }
  const toggle = offersAll && boxes.length > 2 && button(say("all_or_none"), toggleAll, { class: "link" });
  const list = h("div", {}, boxes.map((box) => box.element), toggle);
  return {
    element: h("fieldset", { class: "chips" }, h("legend", {}, legend), list),
    chosen: () => boxes.filter((box) => box.input.checked).map((box) => box.input.value),
  };
}

/**
 * @param {string} text
 * @param {string} [tone] good, warning, danger or info
 */
export function badge(text, tone = "") {
  return h("span", { class: `badge ${tone}` }, text);
}

/**
 * @param {"info" | "warning" | "danger"} tone
 * @param {Content[]} content
 */
export function notice(tone, ...content) {
  return h("div", { class: `notice ${tone}`, role: tone === "danger" ? "alert" : null }, ...content);
}

/** @param {Content[]} content What to say where a list has nothing in it. */
export function empty(...content) {
  return h("p", { class: "empty" }, ...content);
}

/**
 * @param {string} title
 * @param {Content[]} tools
 */
export function pageHeader(title, ...tools) {
  return h("header", { class: "page-header" }, h("h1", { tabindex: -1 }, title), ...tools);
}

/**
 * A card under a heading, which names it for screen readers too.
 * @param {string} title
 * @param {Content} tools
 * @param {Content[]} content
 */
export function card(title, tools, ...content) {
  const heading = h("h2", { id: uniqueId() }, title);
  return h(
    "section",
    { class: "card", "aria-labelledby": heading.id, "data-key": title },
    h("header", {}, heading, tools),
    ...content,
  );
}

/**
 * @param {string} caption
 * @param {string[]} titles
 * @param {Content[][]} rows
 * @param {number[]} [numeric] The columns that are set to the right.
 */
export function table(caption, titles, rows, numeric = []) {
  const align = (/** @type {number} */ column) => numeric.includes(column) ? "number" : null;
  const head = h("tr", {}, titles.map((title, column) => h("th", { scope: "col", class: align(column) }, title)));
  const body = rows.map((cells) => h("tr", {}, cells.map((cell, column) => h("td", { class: align(column) }, cell))));
  const element = h(
    "table",
    {},
    h("caption", { class: "unseen" }, caption),
    h("thead", {}, head),
    h("tbody", {}, body),
  );
  return h("div", { class: "table", tabindex: 0, role: "group", "aria-label": caption }, element);
}
