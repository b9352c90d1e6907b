// @ts-check
// One booking, in a drawer, with the steps that it can take next.

import { exchange, send } from "../core/api.js";
import { dayOf, dayText, rangeText } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { counted, sentenceCase } from "../core/text.js";
import { AmountInput } from "../ui/amount-input.js";
import { billView } from "../ui/bill.js";
import { badge, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { announce } from "../ui/toast.js";
import { guestName, partyText, statusBadge, statusName } from "./bookings.js";
import { openBookingForm } from "./form.js";
import { Overrules } from "./overrule.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "../core/types.js" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {string} id
 */
export async function openBooking(desk, id) {
  const { hotel } = desk;
  const path = `${hotel.path}/bookings/${id}`;
  const drawer = new Dialog("Booking", "drawer");

  async function load() {
    const { body: booking, etag } = await exchange("GET", path);
    drawer.heading.textContent = guestName(booking);
    fill(drawer.body, bookingView(hotel, booking));
    fill(drawer.messages);
    fill(drawer.footer, steps(booking, etag));
    drawer.heading.focus();
    announce(statusName(booking.status));
  }

  /**
   * @param {Booking} booking
   * @param {string | null} etag
   */
  function steps(booking, etag) {
    const { status } = booking;
    const hasArrived = dayOf(booking.check_in) <= hotel.today;
    /** @type {(label: string, action: () => Promise<unknown>, tone?: string) => HTMLElement} */
    const step = (label, action, tone = "") => {
      const take = () => drawer.attempt(() => action().then(load).finally(desk.refresh));
      return h("button", { type: "button", class: tone, onclick: take }, label);
    };
    const post = (/** @type {string} */ name) => () => send("POST", `${path}/${name}`);
    const change = () => openBookingForm(desk, { booking, etag });
    return [
      ["held", "confirmed"].includes(status) && step("Cancel booking", () => end(hotel, booking, "cancel")),
      status === "confirmed" && hasArrived && step("No-show", () => end(hotel, booking, "no-show")),
      ["held", "confirmed", "checked_in"].includes(status) && step("Change", change),
      status === "held" && step("Confirm", post("confirm"), "primary"),
      status === "confirmed" && hasArrived && step("Check in", post("check-in"), "primary"),
      status === "checked_in" && step("Check out", post("check-out"), "primary"),
      ["cancelled", "expired", "no_show"].includes(status) && step("Reinstate", () => reinstate(path), "primary"),
    ];
  }

  drawer.open();
  await drawer.attempt(load);
}

/**
 * Cancels a booking or marks it as a no-show, with the terms' penalty or another.
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {"cancel" | "no-show"} step
 */
function end(hotel, booking, step) {
  const isCancel = step === "cancel";
  const dialog = new Dialog(isCancel ? "Cancel this booking?" : "Mark as a no-show?");
  const fee = isCancel && booking.cancellation_fee
    ? `By its terms, that costs ${hotel.money(booking.cancellation_fee)}.`
    : "";
  const penalty = new AmountInput(() => hotel, { placeholder: "By the terms", autofocus: true });
  fill(
    dialog.body,
    h("p", {}, `The rooms of ${guestName(booking)} go back on sale. ${fee}`),
    field(
      `Penalty, in ${hotel.currency}`,
      penalty.element,
      "Leave it empty to follow the terms, or write 0 to waive it.",
    ),
  );
  dialog.offer(isCancel ? "Cancel the booking" : "Mark as a no-show", async () => {
    const body = { penalty: penalty.read() };
    await send("POST", `${hotel.path}/bookings/${booking.id}/${step}`, { body });
    dialog.close();
  }, { tone: "danger", leave: "Keep it" });
  return dialog.open();
}

/** @param {string} path */
async function reinstate(path) {
  const overrules = new Overrules();
  const attempt = () => send("POST", `${path}/reinstate`, { body: { force: overrules.force } });
  try {
    await attempt();
  } catch (error) {
    const dialog = new Dialog("Reinstate this booking?");
    const showRefusal = (/** @type {unknown} */ refusal) => dialog.say(overrules.view(refusal));
    showRefusal(error);
    dialog.offer("Reinstate", () => attempt().then(() => dialog.close(), showRefusal));
    await dialog.open();
  }
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
function bookingView(hotel, booking) {
  const { guest } = booking;
  const facts = [
    ["Check-in", dayText(dayOf(booking.check_in))],
    ["Check-out", `${dayText(dayOf(booking.check_out))} · ${counted(booking.nights, "night")}`],
    ["Left early", booking.left_on && dayText(dayOf(booking.left_on))],
    ["Held until", booking.status === "held" && booking.expires_at && hotel.time(booking.expires_at)],
    ["E-mail", guest?.email],
    ["Phone", guest?.phone],
    ["Note", guest?.note],
    ["Source", booking.source],
    ["Reference", booking.reference],
    ["ID", booking.id],
    ["To cancel", booking.cancellation_fee && hotel.money(booking.cancellation_fee)],
    ["Penalty", booking.penalty && hotel.money(booking.penalty)],
  ].filter(([, value]) => value);
  const rooms = booking.rooms.map((room) => {
    const title = (room.count > 1 ? `${room.count} × ` : "") + hotel.productName(room.room, room.plan);
    const about = `${rangeText(room.check_in, room.check_out)} · ${partyText(room)}`;
    return h(
      "section",
      { class: "panel" },
      h("h3", {}, title),
      h("p", { class: "muted" }, about),
      billView(room, hotel.currency),
    );
  });
  const history = booking.history.map(({ status, at, by, forced }) => {
    const about = [hotel.time(at), by, forced?.length && `overruled: ${forced.map(sentenceCase).join(", ")}`];
    return h("li", {}, h("b", {}, statusName(status)), h("small", {}, about.filter(Boolean).join(" · ")));
  });
  const overruled = (booking.forced ?? []).map((code) => badge(`Overruled: ${sentenceCase(code)}`, "warning"));
  return [
    h("p", { class: "badges" }, statusBadge(booking.status), ...overruled),
    h("dl", { class: "facts" }, facts.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value)))),
    ...rooms,
    h("p", { class: "pair lead" }, "Owed", h("b", {}, hotel.money(booking.owed))),
    h("section", {}, h("h3", {}, "History"), h("ol", { class: "history" }, history)),
  ];
}
