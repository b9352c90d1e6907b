// @ts-check
// Price lines and cancellation terms, for any number of rooms together.
/** @import { Offer, PricedStay } from "../api-types.js" */
/** @import { Hotel } from "./hotel.js" */
import { now } from "./api.js";
import { h } from "./dom.js";
import { counted, describeParty, sum } from "./hotel.js";

/** @type {(name: string, amount: string, kind?: string) => HTMLElement} */
const line = (name, amount, kind = "") => h("div", { class: kind }, h("dt", {}, name), h("dd", {}, amount));

/** @param {{ name: string, amount: string }[]} items */
function summedByName(items) {
  return [...new Set(items.map((item) => item.name))].map((name) => ({
    name,
    amount: sum(items.filter((item) => item.name === name).map((item) => item.amount)),
  }));
}

/**
 * @param {Hotel} hotel
 * @param {Offer[]} rooms
 * @param {string} [total] Shown as a line of its own.
 */
export function priceLines(hotel, rooms, total) {
  const nights = counted(rooms[0].nights.length, "night");
  const charges = rooms.flatMap((room) => room.charges);
  const later = sum(rooms.map((room) => room.due_at_property));
  return h(
    "dl",
    { class: "lines" },
    line(
      rooms.length > 1 ? `${rooms.length} rooms × ${nights}` : nights,
      hotel.money(sum(rooms.flatMap((room) => room.nights.map((night) => night.price)))),
    ),
    ...summedByName(rooms.flatMap((room) => room.promotions))
      .map(({ name, amount }) => line(name, `−${hotel.money(amount)}`, "good")),
    ...summedByName(charges.filter((charge) => !charge.included))
      .map(({ name, amount }) => line(name, hotel.money(amount))),
    total && line("Total", hotel.money(total), "total"),
    ...summedByName(charges.filter((charge) => charge.included))
      .map(({ name, amount }) => line(`Includes ${name}`, hotel.money(amount), "aside")),
    ...(total && hotel.flow !== "confirm" && Number(later) > 0
      ? [
        line("Due on booking", hotel.money(sum(rooms.map((room) => room.due_now))), "aside"),
        line("Due at the property", hotel.money(later), "aside"),
      ]
      : []),
  );
}

/** @param {{ from: string | null }} step */
const startOf = (step) => step.from ? Date.parse(step.from) : -Infinity;

/**
 * What cancelling costs at a time.
 * @param {Offer[]} rooms
 * @param {number} time
 * @param {string | null} [minimum] A penalty that had started before the booking was changed.
 */
export function penaltyAt(rooms, time, minimum) {
  const penalty = sum(rooms.map((room) => room.cancellation.findLast((step) => startOf(step) <= time)?.penalty ?? "0"));
  return minimum && Number(minimum) > Number(penalty) ? minimum : penalty;
}

/**
 * @param {Hotel} hotel
 * @param {Offer[]} rooms
 * @param {string | null} [minimum]
 */
export function cancellationTerms(hotel, rooms, minimum) {
  const starts = rooms.flatMap((room) => room.cancellation.map(startOf)).filter((time) => time > now());
  const [current, ...later] = [now(), ...starts.sort((a, b) => a - b)]
    .map((time) => ({ time, penalty: penaltyAt(rooms, time, minimum) }))
    .filter((step, index, steps) => Number(step.penalty) !== Number(steps[index - 1]?.penalty));
  const free = Number(current.penalty) === 0;
  const whole = Number(current.penalty) >= Number(sum(rooms.map((room) => room.room_total)));

  let headline = whole && !later.length
    ? "No refund if you cancel"
    : `Cancelling costs ${hotel.money(current.penalty)}`;
  if (free) headline = "Free cancellation";
  if (later.length) headline += ` until ${hotel.instant(later[0].time)}`;
  const steps = later.map(({ time, penalty }, index) =>
    `${index ? `From ${hotel.instant(time)}` : "After that"}, cancelling costs ${hotel.money(penalty)}.`
  );
  return h(
    "div",
    { class: "terms" },
    h("p", { class: free ? "free" : "" }, headline),
    steps.length > 0 && h("p", { class: "muted" }, `${steps.join(" ")} Times are local to the hotel.`),
  );
}

/**
 * The card that stands beside the guest's details and the confirmation.
 * @param {Hotel} hotel
 * @param {PricedStay & { status?: string, minimum_penalty?: string | null }} stay
 */
export function staySummary(hotel, stay) {
  const { rooms } = stay;
  const kinds = rooms.map((room) => JSON.stringify([room.room, room.plan, room.adults, room.child_ages.length]));
  const products = rooms.flatMap((room, index) => {
    if (kinds.indexOf(kinds[index]) < index) return [];
    const party = describeParty(room.adults, room.child_ages.length, kinds.filter((k) => k === kinds[index]).length);
    const plan = hotel.plan(room.plan)?.name ?? room.plan;
    return [h("h3", {}, hotel.room(room.room)?.name ?? room.room), h("p", { class: "muted" }, `${plan} · ${party}`)];
  });
  const image = hotel.room(rooms[0].room)?.image_url;
  const cancellable = ["held", "expired", "confirmed", undefined].includes(stay.status);
  return [
    image && picture(image),
    ...products,
    h(
      "dl",
      { class: "dates" },
      h(
        "div",
        {},
        h("dt", {}, "Check-in"),
        h("dd", {}, hotel.day(stay.check_in, "numeric")),
        h("dd", { class: "muted" }, `from ${hotel.checkInTime}`),
      ),
      line("Check-out", hotel.day(stay.check_out, "numeric")),
    ),
    priceLines(hotel, rooms, stay.total),
    cancellable && cancellationTerms(hotel, rooms, stay.minimum_penalty),
  ];
}

/**
 * A room's photograph, which goes away rather than show as broken.
 * @param {string} src
 */
export function picture(src) {
  const image = h("img", { src, alt: "", loading: "lazy", referrerpolicy: "no-referrer" });
  image.addEventListener("error", () => image.remove());
  return image;
}
