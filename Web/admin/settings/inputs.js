// @ts-check
// The controls of the settings forms. Each reads and writes one key of the property file's draft.

import { h } from "../../common/dom.js";
import { boundsOf } from "../core/schema.js";
import { textIn } from "../core/text.js";
import { checkbox, chips, field, select } from "../ui/controls.js";

/** @typedef {Record<string, any>} Draft A part of the property file, which may be incomplete while it is edited. */
/** @typedef {[value: string, label: string][]} Options */
/**
 * @typedef {object} Form
 * @property {import("../core/hotel.js").Hotel} hotel As it is saved.
 * @property {Draft} settings The whole draft.
 * @property {() => void} redraw Needed when a change alters which controls there are.
 */
/**
 * Draws the control for a part of the draft, or nothing if it does not apply.
 * @typedef {(owner: Draft, form: Form, path: string) => HTMLElement | null} Input
 */

/**
 * An empty value takes the key away, so that its default applies.
 * @param {Draft} owner
 * @param {string} key
 * @param {unknown} value
 */
export function assign(owner, key, value) {
  if (value === "" || value === undefined) delete owner[key];
  else owner[key] = value;
}

/**
 * Where a key lies in the property file, as the server's faults name it.
 * @param {string} path
 * @param {string} key
 */
export function pathTo(path, key) {
  return path ? `${path}.${key}` : key;
}

/**
 * @param {import("../../common/dom.js").Attributes} attributes
 * @param {(text: string) => unknown} read
 * @returns {(key: string, label: string, hint?: string) => Input}
 */
function typed(attributes, read) {
  return (key, label, hint) => (owner, _form, path) => {
    const place = pathTo(path, key);
    const { min, max } = attributes.type === "number" ? boundsOf(place) : {};
    const input = h("input", { ...attributes, min, max, value: owner[key], "data-path": place });
    input.addEventListener("input", () => {
      // The browser keeps back what it cannot read as a number. Leaving the key out would choose its default.
      const text = input.type === "number" && input.validity.badInput ? "?" : input.value.trim();
      assign(owner, key, text && read(text));
    });
    return field(label, input, hint);
  };
}

export const text = typed({ autocomplete: "off" }, String);
export const day = typed({ type: "date" }, String);
export const webAddress = typed({ inputmode: "url" }, (typed) => typed.includes("://") ? typed : `https://${typed}`);
// What is not a number is sent as it is, and the server says what is wrong with it.
export const whole = typed({ type: "number" }, (typed) => /^\d+$/.test(typed) ? Number(typed) : typed);
export const decimal = typed({ inputmode: "decimal" }, (typed) => typed.replace(/^(-?\d+),(\d{1,2})$/, "$1.$2"));

/**
 * A text whose translations into other languages are kept.
 * @param {(text: string) => HTMLInputElement | HTMLTextAreaElement} makeControl
 * @returns {(key: string, label: string, hint?: string) => Input}
 */
function translated(makeControl) {
  return (key, label, hint) => (owner, { settings }, path) => {
    const language = settings.language ?? "en";
    const control = makeControl(textIn(owner[key], language));
    control.dataset.path = pathTo(path, key);
    control.addEventListener("input", () => {
      if (typeof owner[key] === "object") owner[key][language] = control.value;
      else assign(owner, key, control.value.trim());
    });
    const element = field(label, control, hint);
    element.classList.toggle("long", control instanceof HTMLTextAreaElement || key === "description");
    return element;
  };
}

export const wording = translated((value) => h("input", { value }));
export const prose = translated((value) => h("textarea", { rows: 3 }, value));

/**
 * @param {string} key
 * @param {string} label
 * @param {Options | ((settings: Draft, owner: Draft) => Options)} options
 * @returns {Input}
 */
export function choice(key, label, options) {
  return (owner, form, path) => {
    const choices = typeof options === "function" ? options(form.settings, owner) : options;
    const chooser = select(choices, owner[key], { "data-path": pathTo(path, key) });
    chooser.addEventListener("change", () => {
      assign(owner, key, chooser.value);
      form.redraw();
    });
    return field(label, chooser);
  };
}

/**
 * @param {string} key
 * @param {string} label
 * @param {unknown} ticked The key's value while the box is ticked.
 * @returns {Input}
 */
export function flag(key, label, ticked = true) {
  return (owner, form, path) => {
    const { input, element } = checkbox(label, Boolean(owner[key]), { "data-path": pathTo(path, key) });
    input.addEventListener("change", () => {
      assign(owner, key, input.checked ? structuredClone(ticked) : undefined);
      form.redraw();
    });
    return h("div", { class: "long" }, element);
  };
}

/**
 * Any of some options. With none ticked, the key is left out.
 * @param {string} key
 * @param {string} label
 * @param {(settings: Draft, owner: Draft) => Options} options
 * @returns {Input}
 */
export function several(key, label, options) {
  return (owner, form, path) => {
    const choices = options(form.settings, owner);
    if (choices.length === 0) return null;
    const { element, chosen } = chips(label, choices, (value) => owner[key]?.includes(value) ?? false);
    element.addEventListener("input", () => assign(owner, key, chosen().length > 0 ? chosen() : undefined));
    element.classList.add("long");
    element.dataset.path = pathTo(path, key);
    return element;
  };
}

/**
 * @param {(owner: Draft, settings: Draft) => unknown} applies
 * @param {Input} input
 * @returns {Input}
 */
export function when(applies, input) {
  return (owner, form, path) => applies(owner, form.settings) ? input(owner, form, path) : null;
}
