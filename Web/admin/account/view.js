// @ts-check
// A booking's account: what was sold beside the rooms, the money that came and went, and what is left.

import { h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { moneyText } from "../core/text.js";
import { totalText } from "../desk/bookings.js";
import { askForPenalty } from "../desk/steps.js";
import { badge } from "../ui/controls.js";
import { say } from "../words/account.js";
import { askForItem, askForPayment, askForRefund } from "./entry-forms.js";
import { methodName, sumsView } from "./sums.js";
/** @import { Content } from "../../common/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking, Item, Transaction } from "api" */

/** @typedef {(label: string, action: () => Promise<unknown>, look?: string) => HTMLElement} StepButton */

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {StepButton} step Makes a button that acts on the booking, which is then shown afresh.
 */
export function accountView(hotel, booking, step) {
  const items = booking.items.map((item) => entryLine(hotel, booking, item, item.name ?? say("erased_item")));
  const money = [...booking.transactions, ...booking.pending_refunds]
    .map((transaction) => transactionLine(hotel, booking, transaction, step));
  return h(
    "section",
    { class: "panel booking-account" },
    h("h3", {}, say("account")),
    owedView(booking, items),
    money.length > 0 && h("ul", { class: "ledger" }, money),
    // Nobody knows the balance of a stay that came without a price.
    (booking.priced || items.length + money.length > 0) && sumsView(booking),
    h(
      "p",
      { class: "badges" },
      step(say("record_a_payment"), () => askForPayment(hotel, booking), "small"),
      step(say("add_an_item"), () => askForItem(hotel, booking), "small"),
      booking.has_penalty && step(say("replace_the_penalty"), () => askForPenalty(hotel, booking), "small"),
    ),
  );
}

/** @param {Booking} booking Whether Stripe or the mail server has yet to take something of it. */
export function isUnderWay({ pending_refunds: refunds, mails }) {
  return refunds.length > 0 || mails.some((mail) => mail.state === "waiting");
}

/**
 * @param {Booking} booking
 * @param {HTMLElement[]} items
 */
function owedView(booking, items) {
  const { owed, total, penalty, currency } = booking;
  /** @type {(label: string, amount: string, look: string) => HTMLElement} */
  const line = (label, amount, look) => h("p", { class: `pair ${look}` }, label, h("b", {}, amount));
  if (owed === total && !penalty && items.length === 0) return line(say("owed"), totalText(booking), "lead");

  const isMinimum = Number(booking.minimum_penalty) > Number(total) && !penalty;
  const isAllPenalty = owed === penalty && items.length === 0;
  return h(
    "div",
    { class: "bill" },
    line(say("total"), totalText(booking), "muted"),
    penalty && !isAllPenalty && line(say("penalty"), moneyText(penalty, currency), "muted"),
    items.length > 0 && h("ul", { class: "ledger" }, items),
    line(isAllPenalty ? say("owed_as_a_penalty") : say("owed"), moneyText(owed, currency), "lead"),
    isMinimum && h("small", {}, say("penalty_had_started_before")),
  );
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Transaction} transaction
 * @param {StepButton} step
 */
function transactionLine(hotel, booking, transaction, step) {
  const { id, amount, currency, method, via, reverses, reference } = transaction;
  const way = via ? say("online") : methodName(method);
  if (reverses !== null) {
    return entryLine(hotel, booking, transaction, say("refund_reversed"), say("refund_reversed_advice"));
  }
  if (Number(amount) < 0) {
    const isPending = booking.pending_refunds.includes(transaction);
    const hasFailed = booking.transactions.some((other) => other.reverses === id);
    const state = isPending
      ? badge(say("refund_pending"), "warning")
      : hasFailed && badge(say("refund_failed"), "danger");
    return entryLine(hotel, booking, transaction, factsText([say("refund"), way]), reference, state);
  }
  const refund = Number(transaction.refundable) > 0 &&
    step(say("refund"), () => askForRefund(hotel, booking, transaction), "small");
  if (refund) refund.setAttribute("aria-label", say("refund_of", { amount: moneyText(amount, currency) }));
  return entryLine(hotel, booking, transaction, factsText([say("payment"), way]), reference, refund);
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Item | Transaction} entry
 * @param {string} title
 * @param {string | null} [remark]
 * @param {Content} [aside]
 */
function entryLine(hotel, booking, { id, at, by, amount, currency }, title, remark, aside) {
  const uncounted = currency !== booking.currency && say("not_counted", { currency: booking.currency });
  return h(
    "li",
    { "data-key": id },
    h("p", { class: "pair" }, h("span", {}, title), h("span", {}, moneyText(amount, currency))),
    h("p", { class: "pair" }, h("small", {}, factsText([hotel.time(at), by, remark, uncounted])), aside),
  );
}
