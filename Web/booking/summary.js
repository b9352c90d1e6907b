// @ts-check
/** @import { BookedRoom, Booking, PricedStay } from "./shapes.js" */
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { describeParty } from "./hotel.js";
import { say } from "./language.js";
import { definition, picture } from "./parts.js";
import { priceLines } from "./prices.js";
import { cancellationTerms } from "./terms.js";

/**
 * The card that stands beside the extras, the guest's details and the confirmation.
 * @param {Hotel} hotel
 * @param {PricedStay & Partial<Omit<Booking, "rooms">>} stay
 * @param {boolean} [hasAccount] Whether the account is on show, which knows better what is still to pay.
 */
export function staySummary(hotel, stay, hasAccount = false) {
  const { rooms, status, total } = stay;
  const { check_in_time, check_out_time } = hotel.property;
  const [image] = hotel.photosOf(rooms[0].room);
  const checkIn = definition(say("check_in"), hotel.day(stay.check_in, "numeric"));
  checkIn.append(h("dd", { class: "muted" }, say("from_time", { time: hotel.timeOfDay(check_in_time) })));
  const checkOut = definition(say("check_out"), hotel.day(stay.left_on ?? stay.check_out, "numeric"));
  if (check_out_time) {
    checkOut.append(h("dd", { class: "muted" }, say("until_time", { time: hotel.timeOfDay(check_out_time) })));
  }
  // A hold that ran out can be taken again, on the same terms.
  const isAhead = !status || ["held", "expired", "confirmed"].includes(status);
  // The fee of a booking that has ended is told beside its status.
  const stands = ["confirmed", "checked_in", "checked_out"].includes(status ?? "");
  const penalty = stay.minimum_penalty ?? "0";
  const owed = stands && Number(penalty) > Number(total) ? penalty : undefined;
  return [
    image && picture(image),
    ...products(hotel, stay),
    h("dl", { class: "dates" }, checkIn, checkOut),
    priceLines(hotel, rooms, { total, owed, hidesPayments: hasAccount || !isAhead }),
    owed && h("p", { class: "muted" }, say("owed_note")),
    isAhead && cancellationTerms(hotel, rooms, stay.minimum_penalty),
  ];
}

/**
 * A heading and a line for each room, with rooms that are alike told as one.
 * @param {Hotel} hotel
 * @param {PricedStay} stay
 */
function products(hotel, stay) {
  /** @type {Map<string, { room: BookedRoom, count: number }>} */
  const kinds = new Map();
  for (const room of stay.rooms) {
    const key = JSON.stringify([room.room, room.plan, room.adults, room.child_ages.length, ownDates(room, stay)]);
    kinds.set(key, { room, count: (kinds.get(key)?.count ?? 0) + 1 });
  }
  return [...kinds.values()].flatMap(({ room, count }) => {
    const dates = ownDates(room, stay);
    const party = describeParty(room.adults, room.child_ages.length, count);
    // A private plan has no name without its promo code, and its code would mean nothing to a guest.
    const plan = room.plan && hotel.plan(room.plan)?.name;
    const facts = [plan, party, dates && hotel.stay(dates)].filter(Boolean);
    return [h("h3", {}, hotel.roomName(room.room)), h("p", { class: "muted" }, facts.join(" · "))];
  });
}

/**
 * A room's dates, if the front desk has made them differ from the booking's.
 * @param {BookedRoom} room
 * @param {PricedStay} stay
 */
function ownDates(room, stay) {
  const { check_in = stay.check_in, check_out = stay.check_out } = room;
  return check_in === stay.check_in && check_out === stay.check_out ? undefined : { check_in, check_out };
}
