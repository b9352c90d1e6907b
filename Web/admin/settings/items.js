// @ts-check
// One of the property file's lists, as cards that open for editing.

import { h } from "../../common/dom.js";
import { button, empty, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/settings.js";
import { dropMentionsOf, newItem } from "./codes.js";
import { row } from "./groups.js";
import { assign, pathTo } from "./inputs.js";
import { titleOf } from "./texts.js";
/** @import { Draft, Form } from "./inputs.js" */
/** @import { Section } from "./section.js" */

/** The items whose cards are open. @type {WeakSet<Draft>} */
const openItems = new WeakSet();

/** @param {Draft} item */
export function openItem(item) {
  openItems.add(item);
}

/**
 * @param {Section} section
 * @param {Form} form
 */
export function sectionView(section, form) {
  const items = itemsOf(section, form.settings);

  function add() {
    const item = newItem(section, [...items, ...itemsOf(section, form.hotel.settings)]);
    setItems(section, form.settings, [...items, item]);
    openItem(item);
    form.redraw();
    const name = document.querySelector(`input[data-path^="${listPath(section)}[${items.length}]"]`);
    if (!(name instanceof HTMLInputElement)) return;
    name.focus();
    name.select();
  }

  return [
    h("p", { class: "muted" }, section.about),
    ...items.map((_, index) => itemCard(section, form, index)),
    items.length === 0 && empty(say.forCode("none_yet", section.key)),
    h("p", {}, button([icon("plus"), say.forCode("add_to", section.key)], add, { "data-path": section.key })),
  ];
}

/**
 * @param {Section} section
 * @param {Form} form
 * @param {number} index
 */
function itemCard(section, form, index) {
  const items = itemsOf(section, form.settings);
  const item = items[index];
  const path = `${listPath(section)}[${index}]`;
  const title = h("strong");
  const summary = h("small");
  const card = h(
    "details",
    { class: "card item", open: openItems.has(item) },
    h("summary", { "data-path": path }, title, summary),
  );

  function describe() {
    title.textContent = titleOf(item, form.settings);
    summary.textContent = section.summary(item, form.settings);
  }

  /** @param {Draft[]} changed */
  function replace(changed) {
    setItems(section, form.settings, changed);
    form.redraw();
  }

  function remove() {
    dropMentionsOf(form.settings, section.key, item);
    replace(items.toSpliced(index, 1));
  }

  /** A card is filled when it first opens, since a property can have hundreds of them. */
  function fillIn() {
    if (card.children.length > 1) return;
    const move = (/** @type {number} */ by) => () => replace(items.toSpliced(index, 1).toSpliced(index + by, 0, item));
    const tools = h(
      "p",
      { class: "item-tools" },
      index > 0 && iconButton("up", say("move_up"), move(-1)),
      index < items.length - 1 && iconButton("down", say("move_down"), move(1)),
      button(say.forCode("remove_from", section.key), remove, { class: "small" }),
    );
    card.append(row(section.inputs)(item, form, path), tools);
  }

  card.addEventListener("input", describe);
  card.addEventListener("toggle", () => {
    if (!card.open) return void openItems.delete(item);
    openItems.add(item);
    fillIn();
    form.markFaults();
  });
  describe();
  if (card.open) fillIn();
  return card;
}

/** @param {Section} section */
export const listPath = (section) => pathTo(section.parent ?? "", section.key);

/** @type {(section: Section, settings: Draft) => Draft[]} */
export const itemsOf = (section, settings) =>
  (section.parent ? settings[section.parent] : settings)?.[section.key] ?? [];

/**
 * @param {Section} section
 * @param {Draft} settings
 * @param {Draft[]} items
 */
function setItems(section, settings, items) {
  const owner = section.parent ? settings[section.parent] ??= {} : settings;
  assign(owner, section.key, items.length > 0 ? items : undefined);
  if (section.parent && Object.keys(owner).length === 0) delete settings[section.parent];
}
