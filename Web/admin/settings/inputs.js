// @ts-check
// The controls of the settings forms. Each reads and writes one key of the property file's draft.

import { h } from "../../common/dom.js";
import { BadValue, parseAmount } from "../core/amounts.js";
import { decimalText } from "../core/language.js";
import { boundsOf } from "../core/schema.js";
import { checkbox, chips, field, select } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { moneyOf } from "./choices.js";

/** @typedef {Record<string, any>} Draft A part of the property file, which may be incomplete while it is edited. */
/** @typedef {[value: string, label: string][]} Options */
/**
 * @typedef {object} Form
 * @property {import("../core/hotel.js").Hotel} hotel As it is saved.
 * @property {Draft} settings The whole draft.
 * @property {() => void} redraw Needed when a change alters which controls there are.
 * @property {() => void} markFaults Needed when controls are drawn at another time.
 */
/**
 * Draws the control for a part of the draft, or nothing if it does not apply.
 * @typedef {(owner: Draft, form: Form, path: string) => HTMLElement | null} Input
 */

/**
 * What was typed and cannot be read. Leaving its key out would choose the default, so it is sent as a value that the
 * server refuses, and the fault is then given in these words.
 */
export class Unreadable {
  #typed;
  #reason;

  /**
   * @param {string} typed
   * @param {string} reason
   */
  constructor(typed, reason) {
    this.#typed = typed;
    this.#reason = reason;
  }

  get reason() {
    return this.#reason;
  }

  toString() {
    return this.#typed;
  }

  toJSON() {
    return false;
  }
}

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
 * @param {(text: string, form: Form) => unknown} read
 * @returns {(key: string, label: string, hint?: string) => Input}
 */
export function typed(attributes, read) {
  return (key, label, hint) => (owner, form, path) => {
    const place = pathTo(path, key);
    const { min, max } = attributes.type === "number" ? boundsOf(place) : {};
    const isDecimal = attributes.inputmode === "decimal" && /^-?[\d.]+$/.test(owner[key]);
    const value = isDecimal && !(owner[key] instanceof Unreadable) ? decimalText(String(owner[key])) : owner[key];
    const input = h("input", { ...attributes, min, max, value, "data-path": place });
    input.addEventListener("input", () => {
      const text = input.value.trim();
      // The browser keeps back what it cannot read as a number, a day or a time.
      if (input.validity.badInput) owner[key] = new Unreadable("", say.forCode("unreadable", input.type));
      else assign(owner, key, text && read(text, form));
    });
    return field(label, input, hint);
  };
}

export const text = typed({ autocomplete: "off" }, String);
export const day = typed({ type: "date" }, String);
export const time = typed({ type: "time" }, String);
export const webAddress = typed({ inputmode: "url" }, (typed) => typed.includes("://") ? typed : `https://${typed}`);
// What is not a number is sent as it is, and the server says what is wrong with it.
export const whole = typed({ type: "number" }, (typed) => /^\d+$/.test(typed) ? Number(typed) : typed);
/** A percent or a size. Neither comes to thousands, so a comma is the decimal mark. */
export const decimal = typed({ inputmode: "decimal" }, (typed) => {
  return typed.replace(/\s*%$/, "").replace("−", "-").replace(/^([-+]?\d+),(\d+)$/, "$1.$2");
});

/** Money, read as the grid reads it, and perhaps with a sign. */
export const amount = typed({ inputmode: "decimal", autocomplete: "off" }, (typed, { hotel, settings }) => {
  const money = settings.currency === hotel.currency ? hotel : moneyOf(settings.currency);
  const sign = /^[-−]/.test(typed) ? "-" : "";
  try {
    return sign + parseAmount(typed.replace(/^[-−+]/, ""), money);
  } catch (error) {
    if (!(error instanceof BadValue)) throw error;
    return new Unreadable(typed, error.message);
  }
});

/**
 * @typedef {object} Choosing
 * @property {string} [hint]
 * @property {string} [byDefault] What a key that is left out stands for, unless it is the first option.
 * @property {(chosen: string) => unknown} [read] Gives the key's value, unless it is the option's own.
 * @property {boolean} [redraws] False where no other control depends on it. A redraw ends a search by typing.
 * @property {(former: string, settings: Draft) => void} [onChosen] Called before the form is redrawn.
 */

/**
 * @param {string} key
 * @param {string} label
 * @param {Options | ((settings: Draft, owner: Draft) => Options)} options
 * @param {Choosing} [choosing]
 * @returns {Input}
 */
export function choice(key, label, options, { hint, byDefault, read = String, redraws = true, onChosen } = {}) {
  return (owner, form, path) => {
    const choices = typeof options === "function" ? options(form.settings, owner) : options;
    const current = String(owner[key] ?? byDefault ?? choices[0]?.[0] ?? "");
    const chooser = select(withRemoved(choices, [current]), current, { "data-path": pathTo(path, key) });
    chooser.addEventListener("input", () => assign(owner, key, read(chooser.value)));
    chooser.addEventListener("change", () => {
      if (!redraws) return;
      onChosen?.(current, form.settings);
      form.redraw();
    });
    return field(label, chooser, hint);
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
    return h("div", { class: "field long flag" }, element);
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
    const choices = withRemoved(options(form.settings, owner), owner[key] ?? []);
    if (choices.length === 0) return null;
    const { element, chosen } = chips(label, choices, (value) => owner[key]?.includes(value) ?? false);
    element.addEventListener("input", () => assign(owner, key, chosen().length > 0 ? chosen() : undefined));
    element.classList.add("long");
    element.dataset.path = pathTo(path, key);
    return element;
  };
}

/**
 * What is chosen stays on show after it has been removed, or nobody could take the choice back.
 * @param {Options} options
 * @param {string[]} chosen
 * @returns {Options}
 */
function withRemoved(options, chosen) {
  const removed = chosen.filter((value) => !options.some(([each]) => each === value));
  return [...options, ...removed.map((value) => /** @type {Options[0]} */ ([value, say("no_longer_there")]))];
}

/**
 * @param {(owner: Draft, settings: Draft) => unknown} applies
 * @param {Input} input
 * @returns {Input}
 */
export function when(applies, input) {
  return (owner, form, path) => applies(owner, form.settings) ? input(owner, form, path) : null;
}

/**
 * A line of explanation among the controls.
 * @param {string} words
 * @returns {Input}
 */
export function note(words) {
  return () => h("p", { class: "long muted" }, words);
}
