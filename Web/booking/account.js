// @ts-check
// A booking's account as its guest sees it: what is owed, what has been paid, and when and how to pay the rest.
/** @import { Booking } from "./shapes.js" */
/** @import { Transaction } from "api" */
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { difference, sum } from "../common/money.js";
import { hasPhrase, say } from "./language.js";
import { button, definition } from "./parts.js";
import { isPaidOnArrival } from "./prices.js";

/** @param {string} amount */
const isAboveZero = (amount) => Number(amount) > 0;

/** @param {Booking} booking */
const isUnderWay = ({ status }) => ["held", "confirmed", "checked_in"].includes(status);

/**
 * Without entries or anything to pay, the bill says it all. Nobody knows what another system's guest has paid.
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function hasAccountToShow(hotel, booking) {
  if (booking.transactions.length || booking.items.length) return true;
  // A request is not to be paid for until the hotel has agreed to it.
  if (booking.status === "held") return false;
  return booking.actions.includes("pay") || isAboveZero(dueToday(hotel, booking));
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {(amount: string) => Promise<void>} pay
 */
export function accountSection(hotel, booking, pay) {
  const pending = booking.pending_refunds.map(({ amount, currency }) => {
    return h("p", { class: "muted" }, say("refund_pending", { price: hotel.money(difference("0", amount), currency) }));
  });
  return h(
    "section",
    { id: "account", "aria-labelledby": "account-title" },
    h("h3", { id: "account-title" }, say("payments")),
    h("dl", { class: "lines" }, owedLines(hotel, booking), paidLines(hotel, booking), dueLines(hotel, booking)),
    pending,
    isAboveZero(booking.balance) && wayToPay(hotel, booking, pay),
  );
}

/**
 * The hotel's own words on how to pay.
 * @param {Hotel} hotel
 */
export function paymentInstructions({ property }) {
  const text = property.payment_instructions;
  return text &&
    h("div", { class: "instructions" }, h("strong", {}, say("how_to_pay")), h("p", { class: "prose" }, text));
}

/** @type {(hotel: Hotel, booking: Booking) => HTMLElement[]} */
function owedLines(hotel, { status, total, penalty, minimum_penalty, items, owed }) {
  const forStay = minimum_penalty && Number(minimum_penalty) > Number(total) ? minimum_penalty : total;
  const lines = [];
  if (penalty) lines.push(definition(say("account_fee"), hotel.money(penalty)));
  else if (status !== "expired") lines.push(definition(say("account_stay"), hotel.money(forStay)));
  for (const item of items) lines.push(entryLine(hotel, item.name ?? say("account_item"), item));
  if (items.length) lines.push(definition(say("owed"), hotel.money(owed), "subtotal"));
  return lines;
}

/** @type {(hotel: Hotel, booking: Booking) => HTMLElement[]} */
function paidLines(hotel, { transactions, paid, balance }) {
  const isInCredit = Number(balance) < 0;
  const rest = isInCredit ? difference("0", balance) : balance;
  return [
    definition(say("paid"), hotel.money(paid), "paid"),
    ...transactions.map((entry) => entryLine(hotel, describeTransaction(entry), entry, "aside")),
    definition(say(isInCredit ? "credit" : "balance"), hotel.money(rest), "total"),
  ];
}

/** @param {Transaction} transaction */
function describeTransaction({ amount, method, reverses }) {
  if (reverses) return say("refund_failed");
  const kind = say(isAboveZero(amount) ? "payment" : "refund");
  const way = `method_${method}`;
  return hasPhrase(way) ? `${kind}, ${say(way)}` : kind;
}

/**
 * @param {Hotel} hotel
 * @param {string} name
 * @param {{ at: string, amount: string, currency: string }} entry
 */
function entryLine(hotel, name, { at, amount, currency }, className = "") {
  const day = hotel.shortDay(hotel.dayAt(Date.parse(at)));
  return definition(`${name} · ${day}`, hotel.money(amount, currency), className);
}

/** @type {(hotel: Hotel, booking: Booking) => string} */
function dueToday(hotel, booking) {
  const waitsForArrival = isUnderWay(booking) && booking.rooms.every((room) => isPaidOnArrival(hotel, room));
  return waitsForArrival ? "0" : booking.due;
}

/**
 * How much of the balance must be paid by each coming instalment's day. What has been paid counts towards the earliest.
 * @type {(hotel: Hotel, booking: Booking) => { day: string, upTo: string }[]}
 */
function comingInstalments(hotel, booking) {
  if (!isUnderWay(booking)) return [];
  const { rooms, paid, balance } = booking;
  const instalments = rooms.filter((room) => !isPaidOnArrival(hotel, room))
    .flatMap((room) => room.payments ?? [{ due: null, amount: room.due_now }]);
  const days = [...new Set(instalments.map(({ due }) => due ?? ""))].filter((day) => day > hotel.property.today);
  /** @param {string} day */
  const unpaidBy = (day) => {
    const asked = sum(instalments.filter(({ due }) => (due ?? "") <= day).map(({ amount }) => amount));
    const unpaid = difference(asked, paid);
    return Number(unpaid) < Number(balance) ? unpaid : balance;
  };
  return days.sort().map((day) => ({ day, upTo: unpaidBy(day) }));
}

/**
 * The balance, by when each part of it is due.
 * @type {(hotel: Hotel, booking: Booking) => HTMLElement[]}
 */
function dueLines(hotel, booking) {
  if (!isUnderWay(booking)) return [];
  const coming = comingInstalments(hotel, booking);
  const stages = [
    { name: say("due_today"), upTo: dueToday(hotel, booking) },
    ...coming.map(({ day, upTo }) => ({ name: say("due_by", { day: hotel.shortDay(day) }), upTo })),
    { name: say("due_at_property"), upTo: booking.balance },
  ];

  const lines = [];
  let listed = "0";
  for (const { name, upTo } of stages) {
    const part = difference(upTo, listed);
    if (!isAboveZero(part)) continue;
    lines.push(definition(name, hotel.money(part), "due"));
    listed = upTo;
  }
  return lines;
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {(amount: string) => Promise<void>} pay
 */
function wayToPay(hotel, booking, pay) {
  const { actions, due, balance } = booking;
  if (!actions.includes("pay")) return paymentInstructions(hotel);
  // A reminder asks for an instalment before its day, so that can be paid by itself.
  const coming = comingInstalments(hotel, booking).map(({ upTo }) => upTo);
  const next = [due, ...coming].find(isAboveZero) ?? "0";
  const look = isAboveZero(due) ? "primary" : "quiet";
  const payDue = isAboveZero(next) &&
    button({ id: "pay-due", class: look }, () => pay(next), say("pay_now", { price: hotel.money(next) }));
  const words = say(payDue ? "pay_all" : "pay_now", { price: hotel.money(balance) });
  const payAll = Number(balance) > Number(next) && button({ id: "pay-all", class: "quiet" }, () => pay(balance), words);
  return h("div", { class: "actions" }, payDue, payAll);
}
