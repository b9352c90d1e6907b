// @ts-check

import { sum } from "../../common/money.js";
import { h } from "../core/dom.js";
import { counted, moneyText } from "../core/text.js";
/** @import { Bill } from "../core/types.js" */

/**
 * The lines of an offer or a booked room, down to its total.
 * @param {Bill} bill
 * @param {string} currency
 */
export function billView(bill, currency) {
  const money = (/** @type {string} */ amount) => moneyText(amount, currency);
  const prices = bill.nights.map((night) => night.price);
  const isLevel = prices.every((price) => price === prices[0]);
  const nights = counted(prices.length, "night") + (isLevel && prices.length > 1 ? ` × ${money(prices[0])}` : "");
  return h(
    "div",
    { class: "bill" },
    prices.length > 0 && line(nights, money(sum(prices))),
    bill.promotions.map((promotion) => line(promotion.name, `−${money(promotion.amount)}`)),
    bill.charges.map(({ name, amount, included }) =>
      included ? line(`${name}, included`, money(amount), "muted") : line(name, money(amount))
    ),
    line("Total", money(bill.total), "total"),
  );
}

/**
 * @param {string} label
 * @param {string} amount
 */
function line(label, amount, className = "") {
  return h("p", { class: `pair ${className}` }, h("span", {}, label), h("span", {}, amount));
}
