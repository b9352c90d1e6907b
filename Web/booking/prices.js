// @ts-check
// The lines of a price, and when each part of it is due, for any number of rooms together.
/** @import { Bill, BookedRoom, Payment } from "./shapes.js" */
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { sum } from "../common/money.js";
import { say } from "./language.js";
import { definition } from "./parts.js";

/**
 * Adds up the amounts of items that have the same key, in the order in which the keys first come.
 * @template {{ amount: string }} Item
 * @param {Item[]} items
 * @param {(item: Item) => unknown} keyOf
 * @returns {Item[]}
 */
function summedBy(items, keyOf) {
  const totals = new Map();
  for (const item of items) {
    const earlier = totals.get(keyOf(item))?.amount ?? "0";
    totals.set(keyOf(item), { ...item, amount: sum([earlier, item.amount]) });
  }
  return [...totals.values()];
}

/**
 * @param {Hotel} hotel
 * @param {Pick<BookedRoom, keyof Bill | "extras">[]} rooms
 * @param {{ total: string, owed?: string, hidesPayments: boolean }} [summary] It adds the total. Payments are left out
 *   once they are moot.
 */
export function priceLines(hotel, rooms, summary) {
  const nightPrices = rooms.flatMap((room) => room.nights.map((night) => night.price));
  const promotions = summedBy(rooms.flatMap((room) => room.promotions), (promotion) => promotion.name);
  const charges = rooms.flatMap((room) => room.charges);
  const added = summedBy(charges.filter((charge) => !charge.included), (charge) => charge.name);
  const included = summedBy(charges.filter((charge) => charge.included), (charge) => charge.name);
  const extras = rooms.flatMap((room) => room.extras ?? []);

  const lines = [definition(describeNights(rooms), hotel.money(sum(nightPrices)))];
  for (const { name, amount } of promotions) lines.push(definition(name, `−${hotel.money(amount)}`, "good"));
  for (const { code, name, amount } of added) {
    const count = extras.filter((extra) => extra.code === code).reduce((total, extra) => total + extra.count, 0);
    lines.push(definition(count > 1 ? `${name} × ${count}` : name, hotel.money(amount)));
  }
  if (summary) lines.push(definition(say("grand_total"), hotel.money(summary.total), "total"));
  for (const { name, amount } of included) {
    lines.push(definition(say("includes", { name }), hotel.money(amount), "aside"));
  }
  if (summary?.owed) lines.push(definition(say("owed"), hotel.money(summary.owed), "total"));

  // Without payment terms there is one thing to tell, in a summary: that less than the total is due at booking.
  const leavesRest = Boolean(summary) && !hotel.isPaidInPerson && Number(dueAtProperty(rooms)) > 0;
  const hasSchedule = hasPaymentTerms(rooms) || leavesRest;
  if (hasSchedule && !summary?.hidesPayments) lines.push(...paymentLines(hotel, rooms));
  return h("dl", { class: "lines" }, ...lines);
}

/**
 * "2 rooms × 3 nights". The front desk can give rooms dates of their own, and then only their nights are counted.
 * @param {Bill[]} rooms
 */
function describeNights(rooms) {
  const dates = new Set(rooms.flatMap((room) => room.nights.map((night) => night.date)));
  const nights = say("nights", { n: dates.size });
  const allStayThroughout = rooms.every((room) => room.nights.length === dates.size);
  return rooms.length > 1 && allStayThroughout ? `${say("room_count", { n: rooms.length })} × ${nights}` : nights;
}

/**
 * The API gives `payments` only for a plan that has payment terms.
 * @param {Bill[]} rooms
 */
const hasPaymentTerms = (rooms) => rooms.some((room) => room.payments);

/** @param {Bill[]} rooms */
export const dueNow = (rooms) => sum(rooms.map((room) => room.due_now));

/** @param {Bill[]} rooms */
const dueAtProperty = (rooms) => sum(rooms.map((room) => room.due_at_property));

/**
 * Whether a plan's own terms ask for money before the guest arrives.
 * @param {Bill[]} rooms
 */
export const needsPaymentAhead = (rooms) => rooms.some((room) => room.payments?.length);

/**
 * A plan with no terms is due at booking, unless there is no way to pay it then.
 * @type {(hotel: Hotel, room: Bill) => boolean}
 */
export const isPaidOnArrival = (hotel, room) => hotel.isPaidInPerson && !room.payments;

/**
 * What is due at booking, then each later instalment, then the rest.
 * @param {Hotel} hotel
 * @param {Bill[]} rooms
 */
function paymentLines(hotel, rooms) {
  /** @type {Payment[]} */
  const instalments = [];
  const atProperty = [];
  for (const room of rooms) {
    const isOnArrival = isPaidOnArrival(hotel, room);
    atProperty.push(isOnArrival ? room.total : room.due_at_property);
    if (!isOnArrival) instalments.push(...(room.payments ?? [{ due: null, amount: room.due_now }]));
  }
  const inOrder = instalments.toSorted((one, other) => (one.due ?? "").localeCompare(other.due ?? ""));
  const parts = summedBy(inOrder, (instalment) => instalment.due).map(({ due, amount }) => {
    return { name: due ? say("due_by", { day: hotel.shortDay(due) }) : say("due_now"), amount };
  });
  parts.push({ name: say("due_at_property"), amount: sum(atProperty) });
  const owed = parts.filter(({ amount }) => Number(amount) > 0);
  return owed.map(({ name, amount }) => definition(name, hotel.money(amount), "due"));
}
