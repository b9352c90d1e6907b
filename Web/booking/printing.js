// @ts-check
// A booking prints as a confirmation or as a statement of account. print.css has what each leaves out.
import { button } from "./parts.js";

/** @typedef {"confirmation" | "statement"} Printout */

/**
 * Sets what the browser's own Print gives.
 * @param {Printout} printout
 */
export function printAs(printout) {
  document.body.dataset.prints = printout;
}

/**
 * @param {Printout} printout
 * @param {string} words
 */
export function printButton(printout, words) {
  const press = () => {
    printAs(printout);
    print();
  };
  return button({ id: `print-${printout}`, class: "quiet" }, press, words);
}
