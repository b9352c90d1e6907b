// @ts-check

import { h } from "../../common/dom.js";
import { sum } from "../../common/money.js";
import { moneyText } from "../core/text.js";
import { say } from "../words/shared.js";
/** @import { Price } from "api" */

/**
 * The lines of an offer or a booked room, down to its total.
 * @param {Price} bill
 * @param {string} currency
 */
export function billView(bill, currency) {
  const money = (/** @type {string} */ amount) => moneyText(amount, currency);
  const prices = bill.nights.map((night) => night.price);
  const n = prices.length;
  const isLevel = prices.every((price) => price === prices[0]);
  const nights = isLevel && n > 1 ? say("nights_at_price", { n, price: money(prices[0]) }) : say("nights", { n });
  return h(
    "div",
    { class: "bill" },
    n > 0 && line(nights, money(sum(prices))),
    bill.promotions.map((promotion) => line(promotion.name, `−${money(promotion.amount)}`)),
    bill.charges.map(({ name, amount, included }) =>
      included ? line(say("included_charge", { name }), money(amount), "muted") : line(name, money(amount))
    ),
    line(say("total"), money(bill.total), "total"),
  );
}

/**
 * @param {string} label
 * @param {string} amount
 */
function line(label, amount, className = "") {
  return h("p", { class: `pair ${className}` }, h("span", {}, label), h("span", {}, amount));
}
