// @ts-check
// What the drawer says of a booking: its facts, its bills and its history.

import { dayOf, dayText, rangeText, withReadableDays } from "../core/days.js";
import { h } from "../core/dom.js";
import { countryName, languageName } from "../core/places.js";
import { counted, moneyText, sentenceCase } from "../core/text.js";
import { billView } from "../ui/bill.js";
import { badge } from "../ui/controls.js";
import { partyText, statusBadge, statusName, totalText } from "./bookings.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "../core/types.js" */

/** @type {Record<string, string>} */
const SYSTEM_NAMES = { bookingcom: "Booking.com", "": "Other number" };
/** @type {Record<string, string>} */
const WRITER_NAMES = {
  guest: "The guest",
  desk: "The desk",
  import: "An import",
  channel: "A channel",
};
/** @type {Record<string, string>} */
const RULE_NAMES = {
  past: "Nights in the past",
  min_stay: "Minimum stay",
  max_stay: "Maximum stay",
  min_advance: "Too short notice",
  max_advance: "Too far ahead",
  beyond_horizon: "Not on sale yet",
};

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function factsView(hotel, booking) {
  const { guest, currency } = booking;
  const day = (/** @type {string | null} */ date) => date && dayText(dayOf(date));
  const minimum = !booking.penalty && Number(booking.minimum_penalty) > 0 &&
    booking.minimum_penalty;
  const numbers = booking.numbers.map(({ system, number }) => {
    return [SYSTEM_NAMES[system] ?? sentenceCase(system), number];
  });
  const facts = [
    ["Check-in", day(booking.check_in)],
    ["Check-out", `${day(booking.check_out)} · ${counted(booking.nights, "night")}`],
    ["Left early", day(booking.left_on)],
    ["Cancelled", day(booking.cancelled_on)],
    [
      "Held until",
      booking.status === "held" && booking.expires_at && hotel.time(booking.expires_at),
    ],
    ["E-mail", guest?.email],
    ["Phone", guest?.phone],
    ["Address", guest?.address],
    ["Country", guest?.country && countryName(guest.country)],
    ["Language", booking.lang && languageName(booking.lang)],
    ["Guest's note", guest?.note],
    ["Staff note", booking.staff_note],
    ["Source", booking.source],
    ["Reference", booking.reference],
    ...numbers,
    ["ID", booking.id],
    ["Least owed", minimum && moneyText(minimum, currency)],
    ["To cancel", booking.cancellation_fee && moneyText(booking.cancellation_fee, currency)],
  ];
  const lines = facts.filter(([, value]) => value)
    .map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value)));
  const overruled = booking.forced.map((code) => badge(`Overruled: ${ruleName(code)}`, "warning"));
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
    const count = room.count > 1 ? `${room.count} × ` : "";
    const about = `${rangeText(room.check_in, room.check_out)} · ${partyText(room)}`;
    const hasBill = booking.priced || Number(room.total) > 0;
    return h(
      "section",
      { class: "panel" },
      h("h3", {}, count + hotel.productName(room.room, room.plan)),
      h("p", { class: "muted" }, about),
      hasBill && billView(room, booking.currency),
    );
  });
}

/** @param {Booking} booking */
export function owedView(booking) {
  const { owed, total, penalty, currency } = booking;
  /** @type {(label: string, amount: string, look: string) => HTMLElement} */
  const line = (label, amount, look) => h("p", { class: `pair ${look}` }, label, h("b", {}, amount));
  if (owed === total && !penalty) return line("Owed", totalText(booking), "lead");

  const isMinimum = Number(owed) > Number(total) && !penalty;
  const why = "A penalty had started before the booking was changed, and is more than its total.";
  return h(
    "div",
    { class: "bill" },
    line("Total", totalText(booking), "muted"),
    line(penalty ? "Owed, as a penalty" : "Owed", moneyText(owed, currency), "lead"),
    isMinimum && h("small", {}, why),
  );
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function historyView(hotel, booking) {
  const entries = booking.history.map(({ status, text, at, by, origin, forced }) => {
    const who = by ?? WRITER_NAMES[origin ?? ""];
    const overruled = forced?.length && `overruled: ${forced.map(ruleName).join(", ")}`;
    const about = [hotel.time(at), who, overruled].filter(Boolean).join(" · ");
    const sentences = text ? withReadableDays(text) : statusName(status);
    return h("li", {}, h("span", {}, sentences), h("small", {}, about));
  });
  return h("section", {}, h("h3", {}, "History"), h("ol", { class: "history" }, entries));
}

/** @param {string} code */
function ruleName(code) {
  return RULE_NAMES[code] ?? sentenceCase(code);
}
