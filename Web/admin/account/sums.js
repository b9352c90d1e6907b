// @ts-check
// What a booking's account comes to, in few words.

import { h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { moneyText } from "../core/text.js";
import { badge } from "../ui/controls.js";
import { say } from "../words/account.js";
/** @import { Booking } from "api" */

/** @typedef {Pick<Booking, "paid" | "balance" | "due" | "currency">} Sums */

/** @param {string} amount */
export const withoutSign = (amount) => amount.replace("-", "");

/** @param {string} method */
export const methodName = (method) => say.forCode("method", method);

/**
 * "€90.00 due · €300.00 to pay", or nothing for a booking on which no money is owed or paid.
 * @param {Sums} sums
 */
export function sumsText(sums) {
  return factsText(standing(sums).map(([text]) => text));
}

/** @param {Sums} sums The same for a line of a list, with what needs the desk set off. */
export function sumsLine(sums) {
  const parts = standing(sums).map(([text, tone]) => tone ? badge(text, tone) : h("span", {}, text));
  return parts.length > 0 && h("small", { class: "badges sums" }, parts);
}

/** @param {Sums} sums */
export function sumsView({ paid, balance, due, currency }) {
  /** @type {(label: string, amount: string, look: string) => HTMLElement} */
  const line = (label, amount, look) => {
    return h("p", { class: `pair ${look}` }, label, h("b", {}, moneyText(withoutSign(amount), currency)));
  };
  return h(
    "div",
    { class: "bill" },
    line(say("paid"), paid, "muted"),
    line(Number(balance) < 0 ? say("to_return") : say("balance"), balance, "lead"),
    Number(due) > 0 && line(say("due_now"), due, "due"),
  );
}

/**
 * @param {Sums} sums
 * @returns {[text: string, tone?: string][]}
 */
function standing({ paid, balance, due, currency }) {
  const amount = moneyText(withoutSign(balance), currency);
  if (Number(balance) < 0) return [[say("amount_to_return", { amount }), "info"]];
  if (Number(balance) === 0) return Number(paid) > 0 ? [[say("paid_in_full"), "good"]] : [];

  /** @type {[string, string?][]} */
  const parts = [];
  if (Number(due) > 0) parts.push([say("amount_due", { amount: moneyText(due, currency) }), "warning"]);
  if (due !== balance) parts.push([say("amount_to_pay", { amount })]);
  if (Number(paid) > 0) parts.push([say("amount_paid", { amount: moneyText(paid, currency) })]);
  return parts;
}
