// @ts-check

import { h } from "../../common/dom.js";
import { BadValue, parseAmount } from "../core/amounts.js";
import { decimalText } from "../core/language.js";
/** @import { Money } from "../core/amounts.js" */
/** @import { Attributes } from "../../common/dom.js" */

/** An input that reads an amount as the grid does. Its form cannot be sent while it holds anything else. */
export class AmountInput {
  /**
   * @param {() => Money} money Asked at each reading, since a form may also choose the currency.
   * @param {Attributes} [attributes]
   */
  constructor(money, attributes = {}) {
    this.money = money;
    this.element = h("input", { inputmode: "decimal", autocomplete: "off", ...attributes });
    this.element.value = decimalText(this.element.value);
    this.element.addEventListener("input", () => this.read());
  }

  /** Gives the amount as the API takes it, or undefined if there is none. */
  read() {
    const text = this.element.value.trim();
    this.element.setCustomValidity("");
    try {
      return text ? parseAmount(text, this.money()) : undefined;
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      this.element.setCustomValidity(error.message);
      return undefined;
    }
  }
}
