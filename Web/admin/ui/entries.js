// @ts-check
// A line of a list of things that can be managed, such as connections or people.

import { h } from "../../common/dom.js";
import { say } from "../words/shared.js";
import { button } from "./controls.js";
/** @import { Content } from "../../common/dom.js" */

/** @type {(heading: string, badges: Content, facts: string, tools: Content) => HTMLElement} */
export function entryView(heading, badges, facts, tools) {
  const title = h("p", { class: "badges" }, h("strong", {}, heading), badges);
  const about = h("div", {}, title, h("p", { class: "muted" }, facts));
  return h("div", { class: "entry" }, about, h("span", { class: "tools" }, tools));
}

/**
 * @param {string} label
 * @param {string} subject Tells it from the same button on other lines.
 * @param {() => unknown} action
 */
export function entryButton(label, subject, action) {
  return button(label, action, { class: "small", "aria-label": say("action_on", { action: label, name: subject }) });
}

/**
 * A line's button that opens a dialog, and redraws the list after it.
 * @param {{ refresh: () => Promise<void> }} list
 * @param {string} label
 * @param {string} subject
 * @param {() => Promise<unknown>} openDialog
 */
export function tool(list, label, subject, openDialog) {
  return entryButton(label, subject, () => void openDialog().then(() => list.refresh()));
}
