// @ts-check

import { h, uniqueId } from "../common/dom.js";

/** A number between a minus and a plus. It keeps no count: its owner hears of a press, and shows the new one. */
export class Stepper {
  #title = h("span", { id: uniqueId() });
  #output = h("output", {});

  /** @param {{ min: number, max: number, fewer: string, more: string, step: (by: number) => void }} options */
  constructor({ min, max, fewer, more, step }) {
    this.min = min;
    this.max = max;
    this.fewer = stepButton("−", fewer, () => step(-1));
    this.more = stepButton("+", more, () => step(1));
    const controls = h("div", {}, this.fewer, this.#output, this.more);
    const attributes = { class: "stepper", role: "group", "aria-labelledby": this.#title.id };
    this.node = h("div", attributes, this.#title, controls);
  }

  /**
   * @param {string} title
   * @param {number} count
   */
  show(title, count) {
    this.#title.textContent = title;
    // A screen reader says an output whenever it is set.
    if (this.#output.value !== String(count)) this.#output.value = String(count);
    this.fewer.ariaDisabled = String(count <= this.min);
    this.more.ariaDisabled = String(count >= this.max);
  }
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {() => void} press
 */
function stepButton(sign, label, press) {
  const node = h("button", { type: "button", "aria-label": label }, sign);
  node.addEventListener("click", () => {
    if (node.ariaDisabled !== "true") press();
  });
  return node;
}
