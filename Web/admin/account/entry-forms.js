// @ts-check
// The dialogs that put an entry on a booking's account.

import { randomUUID } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { decimalPlaces } from "../../common/money.js";
import { optionsOf, requestBounds } from "../core/schema.js";
import { send } from "../core/server.js";
import { moneyText } from "../core/text.js";
import { AmountInput } from "../ui/amount-input.js";
import { checkbox, field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/account.js";
import { notifyChoice } from "./notify.js";
import { methodName, withoutSign } from "./sums.js";
/** @import { Content } from "../../common/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking, Transaction } from "api" */

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function askForPayment(hotel, booking) {
  const { due, balance, currency } = booking;
  const suggested = [due, balance].find((sum) => Number(sum) > 0);
  const hint = suggested && say("balance_was", { amount: moneyText(balance, currency) });
  const amount = amountField(currency, balance, suggested, hint);
  const method = methodChooser("cash");
  const reference = referenceField();
  return askForEntry(hotel, booking, {
    route: "transactions",
    title: say("record_a_payment"),
    content: [
      h("p", { class: "muted" }, say("only_records_payment")),
      h("div", { class: "fields" }, amount.element, field(say("method"), method)),
      reference.element,
    ],
    label: say("record_the_payment"),
    body: () => ({ amount: amount.read(), method: method.value, reference: reference.read() }),
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Transaction} payment
 */
export function askForRefund(hotel, booking, payment) {
  const { id, currency, via, refundable = payment.amount } = payment;
  // A guest in credit most likely gets back just that, and the hotel keeps its penalty.
  const credit = -Number(booking.balance);
  const suggested = credit > 0 && credit < Number(refundable) ? withoutSign(booking.balance) : refundable;
  const amount = amountField(
    currency,
    refundable,
    suggested,
    say("at_most", { amount: moneyText(refundable, currency) }),
  );
  const method = methodChooser(payment.method);
  const reference = referenceField();

  // With another method, Stripe's payment is left alone and the refund is only recorded.
  const isToCard = () => Boolean(via) && method.value === payment.method;
  const advice = h("p", { class: "muted", "aria-live": "polite" });
  const advise = () => fill(advice, isToCard() ? say("goes_back_to_card") : say("only_recorded"));
  method.addEventListener("change", advise);
  advise();
  return askForEntry(hotel, booking, {
    route: "transactions",
    title: say("refund_of", { amount: moneyText(payment.amount, currency) }),
    content: [h("div", { class: "fields" }, amount.element, field(say("method"), method)), reference.element, advice],
    label: say("make_the_refund"),
    body: () => ({
      amount: `-${amount.read()}`,
      method: method.value,
      reference: reference.read(),
      refunds: via && !isToCard() ? undefined : id,
    }),
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function askForItem(hotel, booking) {
  const bounds = requestBounds("Item", "name");
  const name = h("input", { ...bounds, required: true, autofocus: true, autocomplete: "off" });
  const amount = amountField(booking.currency, booking.balance);
  const allowance = checkbox(say("allowance_choice"), false);
  return askForEntry(hotel, booking, {
    route: "items",
    title: say("add_an_item"),
    content: [field(say("item_name"), name, say("item_hint")), amount.element, allowance.element],
    label: say("add_the_item"),
    isNews: false,
    body: () => ({ name: name.value.trim(), amount: allowance.input.checked ? `-${amount.read()}` : amount.read() }),
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {{ route: string, title: string, content: Content, label: string, body: () => object,
 *   isNews?: boolean }} question `isNews` is whether the guest may get a mail about it.
 */
function askForEntry(hotel, booking, { route, title, content, label, body, isNews = true }) {
  const dialog = new Dialog(title);
  // One key for the dialog, so that a retry after a lost answer cannot enter the sum twice.
  const headers = { "Idempotency-Key": randomUUID() };
  const notify = isNews ? notifyChoice(hotel, booking) : null;
  fill(dialog.body, content, notify?.element);
  dialog.offer(label, async () => {
    const path = `${hotel.path}/bookings/${booking.id}/${route}`;
    await send("POST", path, { body: { ...body(), ...notify?.read() }, headers });
    dialog.close();
  });
  return dialog.open();
}

/**
 * @param {string} currency
 * @param {string} sample Any amount in that currency, which tells how many decimals it has.
 * @param {string} [value]
 * @param {string} [hint]
 */
function amountField(currency, sample, value, hint) {
  const money = { currency, decimals: decimalPlaces(sample) };
  const input = new AmountInput(() => money, { value, required: true, autofocus: true });
  input.element.addEventListener("focus", () => input.element.select());
  input.element.addEventListener("input", () => {
    if (Number(input.read()) === 0) input.element.setCustomValidity(say("amount_is_zero"));
  });
  return { element: field(say("amount_in", { currency }), input.element, hint), read: () => input.read() };
}

/** @param {string} chosen */
function methodChooser(chosen) {
  return select(optionsOf("PaymentMethod").map((code) => [code, methodName(code)]), chosen);
}

function referenceField() {
  const input = h("input", { ...requestBounds("Transaction", "reference"), autocomplete: "off" });
  return {
    element: field(say("reference"), input, say("reference_hint")),
    read: () => input.value.trim() || undefined,
  };
}
