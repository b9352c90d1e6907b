// @ts-check
// What the drawer says of a booking: its facts, its bills and its history.

import { h } from "../../common/dom.js";
import { dayText, rangeText } from "../core/dates.js";
import { storedText } from "../core/faults.js";
import { factsText, listText } from "../core/language.js";
import { countryName, languageName } from "../core/places.js";
import { moneyText } from "../core/text.js";
import { billView } from "../ui/bill.js";
import { badge } from "../ui/controls.js";
import { say } from "../words/desk.js";
import { partyText, statusBadge, statusName, timesText } from "./bookings.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "api" */

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function factsView(hotel, booking) {
  const { guest, currency } = booking;
  const day = (/** @type {string | null} */ date) => date && dayText(date);
  const minimum = !booking.penalty && Number(booking.minimum_penalty) > 0 &&
    booking.minimum_penalty;
  const numbers = (booking.numbers ?? []).map(({ system, number }) => {
    return [say.forCode("system", system || "other"), number];
  });
  const facts = [
    [say("check_in"), day(booking.check_in)],
    [say("check_out"), factsText([day(booking.check_out), say("nights", { n: booking.nights })])],
    [say("left_early"), day(booking.left_on)],
    [say("cancelled"), day(booking.cancelled_on)],
    [
      say("held_until"),
      booking.status === "held" && booking.expires_at && hotel.time(booking.expires_at),
    ],
    [say("e_mail"), guest?.email],
    [say("phone"), guest?.phone],
    [say("address"), guest?.address],
    [say("country"), guest?.country && countryName(guest.country)],
    [say("language"), booking.lang && languageName(booking.lang)],
    [say("guests_note"), guest?.note],
    [say("staff_note"), booking.staff_note],
    [say("source"), booking.source],
    [say("reference"), booking.reference],
    ...numbers,
    ["ID", booking.id],
    [say("least_owed"), minimum && moneyText(minimum, currency)],
    [say("to_cancel"), booking.cancellation_fee && moneyText(booking.cancellation_fee, currency)],
  ];
  const lines = facts.filter(([, value]) => value)
    .map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value)));
  const overruled = booking.forced.map((code) => badge(say("overruled_badge", { rule: ruleName(code) }), "warning"));
  return [
    h("p", { class: "badges" }, statusBadge(booking.status), overruled),
    h("dl", { class: "facts" }, lines),
  ];
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function billsView(hotel, booking) {
  return booking.rooms.map((room) => {
    const about = factsText([rangeText(room.check_in, room.check_out), partyText(room)]);
    const hasBill = booking.priced || Number(room.total) > 0;
    return h(
      "section",
      { class: "panel" },
      h("h3", {}, timesText(room.count, hotel.productName(room.room, room.plan))),
      h("p", { class: "muted" }, about),
      hasBill && billView(room, booking.currency),
    );
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function historyView(hotel, booking) {
  const entries = booking.history.map(({ status, text, at, by, origin, forced = [] }) => {
    const who = by ?? say.forCode("writer", origin ?? "", {}, "");
    const overruled = forced.length > 0 && say("overruled_rules", { rules: listText(forced.map(ruleName)) });
    const about = factsText([hotel.time(at), who, overruled]);
    const sentences = text ? storedText(text) : statusName(status);
    return h("li", {}, h("span", {}, sentences), h("small", {}, about));
  });
  return h("section", {}, h("h3", {}, say("history")), h("ol", { class: "history" }, entries));
}

/** @param {string} code */
function ruleName(code) {
  return say.forCode("rule", code);
}
