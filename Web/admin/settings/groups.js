// @ts-check
// Controls that hold other controls: lists, nested objects, and choices between sets of keys.

import { h } from "../../common/dom.js";
import { button, card, field, iconButton, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { assign, pathTo } from "./inputs.js";
/** @import { Draft, Form, Input } from "./inputs.js" */

/**
 * @param {Input[]} inputs
 * @param {"" | "narrow"} [width] Of each control.
 * @returns {(owner: Draft, form: Form, path: string) => HTMLElement}
 */
export function row(inputs, width = "") {
  return (owner, form, path) => {
    return h("div", { class: `fields long ${width}` }, inputs.map((input) => input(owner, form, path)));
  };
}

/**
 * A tab's view, with a card for each group of the property's own keys.
 * @param {[title: string, inputs: Input[]][]} groups
 * @returns {(form: Form) => HTMLElement[]}
 */
export function cards(groups) {
  return (form) => groups.map(([title, inputs]) => card(title, null, row(inputs)(form.settings, form, "")));
}

/**
 * Controls that most properties never need, folded away.
 * @param {string} title
 * @param {Input[]} inputs
 * @returns {Input}
 */
export function folded(title, inputs) {
  return (owner, form, path) => {
    const attributes = { class: "long", "data-fold": `${path} ${title}` };
    return h("details", attributes, h("summary", {}, title), row(inputs)(owner, form, path));
  };
}

/**
 * The keys of an object within the owner. It exists only while it has some.
 * @param {string} key
 * @param {Input[]} inputs
 * @returns {Input}
 */
export function within(key, inputs) {
  return (owner, form, path) => {
    const part = owner[key] ?? {};
    const attach = () => assign(owner, key, Object.keys(part).length > 0 ? part : undefined);
    const redraw = () => {
      attach();
      form.redraw();
    };
    const element = row(inputs)(part, { ...form, redraw }, pathTo(path, key));
    element.addEventListener("input", attach);
    element.classList.add("inline");
    return element;
  };
}

/**
 * A list of small objects, such as the steps of a cancellation policy.
 * @param {string} key
 * @param {{ title: string, add: string, remove: (n: number) => string }} words
 * @param {Draft} blank What a new item starts as.
 * @param {Input[]} inputs
 * @returns {Input}
 */
export function list(key, words, blank, inputs) {
  return (owner, form, path) => {
    /** @type {Draft[]} */
    const items = owner[key] ?? [];
    const replace = (/** @type {Draft[]} */ changed) => {
      assign(owner, key, changed.length > 0 ? changed : undefined);
      form.redraw();
    };
    const lines = items.map((item, index) => {
      const remove = iconButton("close", words.remove(index + 1), () => replace(items.toSpliced(index, 1)));
      return h("div", { class: "list-line" }, row(inputs)(item, form, `${pathTo(path, key)}[${index}]`), remove);
    });
    const attributes = { class: "small", "data-path": pathTo(path, key) };
    const add = button([icon("plus"), words.add], () => replace([...items, structuredClone(blank)]), attributes);
    return h("fieldset", { class: "long list" }, h("legend", {}, words.title), lines, h("p", {}, add));
  };
}

/**
 * @typedef {object} Variant
 * @property {string} label
 * @property {Draft} blank The keys that it starts with. An owner that has the first of them is of this variant.
 * @property {string[]} [alsoOwns] Other keys that go when another variant is chosen.
 * @property {Input[]} inputs
 * @property {() => void} [onChosen] Called once the owner has its keys.
 */

/** The variant chosen for each owner, which its keys cannot tell while a field is empty. @type {WeakMap<Draft, Variant>} */
const chosenVariants = new WeakMap();

/**
 * A choice between sets of keys that exclude each other, such as a percent or an amount.
 * @param {string} label
 * @param {Variant[]} variants The first is the default.
 * @returns {Input}
 */
export function either(label, variants) {
  return (owner, form, path) => {
    const byKeys = variants.find((variant) => Object.keys(variant.blank)[0] in owner);
    const remembered = variants.find((variant) => variant === chosenVariants.get(owner));
    const current = byKeys ?? remembered ?? variants[0];
    chosenVariants.set(owner, current);
    const options = variants.map((variant, index) => /** @type {[string, string]} */ ([String(index), variant.label]));
    const attributes = { "data-path": `${path} ${label}`, "data-chooses-for": path };
    const chooser = select(options, String(variants.indexOf(current)), attributes);
    chooser.addEventListener("change", () => {
      for (const key of [...Object.keys(current.blank), ...current.alsoOwns ?? []]) delete owner[key];
      const variant = variants[Number(chooser.value)];
      chosenVariants.set(owner, variant);
      Object.assign(owner, structuredClone(variant.blank));
      variant.onChosen?.();
      form.redraw();
    });
    const inputs = current.inputs.map((input) => input(owner, form, path));
    return h("div", { class: "inline" }, field(label, chooser), inputs);
  };
}

/**
 * Controls that depend on the rest of the settings, such as one for each room type.
 * @param {(settings: Draft, owner: Draft) => Input[]} inputsFor
 * @returns {Input}
 */
export function each(inputsFor) {
  return (owner, form, path) => {
    return h("div", { class: "inline" }, inputsFor(form.settings, owner).map((input) => input(owner, form, path)));
  };
}
