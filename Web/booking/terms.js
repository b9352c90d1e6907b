// @ts-check
// Cancellation terms as they stand now, for any number of rooms together.
/** @import { Bill, CancellationStep } from "./shapes.js" */
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { sum } from "../common/money.js";
import { say } from "./language.js";
import { now } from "./requests.js";

/** A longer delay overflows `setTimeout`, which then fires at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

/** @param {CancellationStep} step */
const startOf = (step) => step.from ? Date.parse(step.from) : -Infinity;

/**
 * What cancelling costs at a time.
 * @param {Bill[]} rooms
 * @param {number} time
 * @param {string | null} [minimum] A penalty that had started before the booking was changed.
 */
function penaltyAt(rooms, time, minimum) {
  const penalties = rooms.map((room) => room.cancellation.findLast((step) => startOf(step) <= time)?.penalty ?? "0");
  const penalty = sum(penalties);
  return minimum && Number(minimum) > Number(penalty) ? minimum : penalty;
}

/**
 * The penalty now, and then each later time at which it changes.
 * @param {Hotel} hotel
 * @param {Bill[]} rooms
 * @param {string | null} [minimum]
 */
function penaltiesFromNow(hotel, rooms, minimum) {
  const starts = rooms.flatMap((room) => room.cancellation.map(startOf)).filter(Number.isFinite);
  // The property's `today` has the last word on what has passed, whatever any clock says.
  const present = Math.max(now(), ...starts.filter((time) => hotel.dayAt(time) < hotel.property.today));
  const later = starts.filter((time) => time > present).sort((one, other) => one - other);

  const steps = [{ time: present, penalty: penaltyAt(rooms, present, minimum) }];
  for (const time of later) {
    const penalty = penaltyAt(rooms, time, minimum);
    if (Number(penalty) !== Number(steps.at(-1)?.penalty)) steps.push({ time, penalty });
  }
  return steps;
}

/**
 * Terms that are on show when their deadline comes replace themselves, so they never promise a time that has passed.
 * @param {Hotel} hotel
 * @param {Bill[]} rooms
 * @param {string | null} [minimum]
 */
export function cancellationTerms(hotel, rooms, minimum) {
  const [current, ...later] = penaltiesFromNow(hotel, rooms, minimum);
  const isFree = Number(current.penalty) === 0;
  const costsAll = Number(current.penalty) >= Number(sum(rooms.map((room) => room.room_total)));
  const price = hotel.money(current.penalty);

  let headline = costsAll ? say("no_refund") : say("cancelling_costs", { price });
  if (isFree) headline = say("free_cancellation");
  if (later.length) {
    const time = hotel.instant(later[0].time);
    headline = say(isFree ? "free_cancellation_until" : "cancelling_costs_until", { price, time });
  }
  const sentences = later.map(({ time, penalty }, index) => {
    return say(index ? "cost_from" : "cost_after_that", { time: hotel.instant(time), price: hotel.money(penalty) });
  });

  const node = h("div", { class: "terms" }, h("p", { class: isFree ? "free" : "" }, headline));
  if (!later.length) return node;
  node.append(h("p", { class: "muted" }, [...sentences, say("local_times")].join(" ")));
  const renew = () => {
    if (node.isConnected) node.replaceWith(cancellationTerms(hotel, rooms, minimum));
  };
  const delay = later[0].time - now();
  if (delay < MAX_DELAY_MS) setTimeout(renew, delay);
  return node;
}
