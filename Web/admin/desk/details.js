// @ts-check
// One booking, in a drawer, with the steps that the server says it can take next.

import { asRefusal } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { patch } from "../../common/patch.js";
import { pointerRested } from "../../common/pointer.js";
import { guestContactView } from "../account/guest-contact.js";
import { accountView, isUnderWay } from "../account/view.js";
import { storedText } from "../core/faults.js";
import { get, send } from "../core/server.js";
import { unitsView } from "../plan/booked-units.js";
import { notice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { announce } from "../ui/toast.js";
import { say } from "../words/desk.js";
import { billsView, factsView, historyView } from "./booking-view.js";
import { guestName, statusName, writeTo } from "./bookings.js";
import { openBookingForm, openChangeForm } from "./form.js";
import { otherStaysView } from "./other-stays.js";
import { askToCheckOut, askToEnd, askToReinstate } from "./steps.js";
/** @import { Booking } from "api" */
/** @import { Desk } from "./bookings.js" */

const SECONDS_BETWEEN_LOOKS = 5;

/**
 * @param {Desk} desk
 * @param {string} id
 */
export async function openBooking(desk, id) {
  const { hotel } = desk;
  const path = `${hotel.path}/bookings/${id}`;
  const drawer = new Dialog(say("booking"), "drawer");
  let isWaiting = false;
  let announced = "";

  async function load() {
    /** @type {[Booking, { bookings: Booking[] }]} */
    const [booking, others] = await Promise.all([get(path), get(`${path}/other-stays`)]);
    isWaiting = isUnderWay(booking);
    drawer.heading.textContent = guestName(booking);
    patch(
      drawer.body,
      conflictsView(booking),
      factsView(hotel, booking),
      unitsView(hotel, booking, step),
      otherStaysView(hotel, others.bookings, openAnother),
      billsView(hotel, booking),
      accountView(hotel, booking, step),
      guestContactView(hotel, booking, step),
      historyView(hotel, booking),
    );
    fill(drawer.messages);
    patch(drawer.footer, steps(booking));
    if (!drawer.element.contains(document.activeElement)) drawer.heading.focus();
    if (booking.status !== announced) announce(statusName(booking.status));
    announced = booking.status;
  }

  /** @param {string} otherID */
  function openAnother(otherID) {
    drawer.close();
    return openBooking(desk, otherID);
  }

  /**
   * @param {string} label
   * @param {() => Promise<unknown>} action
   */
  function step(label, action, tone = "") {
    // The drawer does not wait for the list behind it, or it would ignore the next press meanwhile.
    const take = () => drawer.attempt(() => action().finally(load)).then(desk.refresh);
    return h("button", { type: "button", class: tone, onclick: take }, label);
  }

  /** @param {Booking} booking */
  function steps(booking) {
    const may = (/** @type {string} */ action) => booking.actions.includes(action);
    const post = (/** @type {string} */ name) => () => send("POST", `${path}/${name}`);
    return [
      booking.guest?.name && step(say("book_again"), () => openBookingForm(desk, { like: booking })),
      may("cancel") && step(say("cancel_booking"), () => askToEnd(hotel, booking, "cancel")),
      may("no-show") && step(say("no_show"), () => askToEnd(hotel, booking, "no-show")),
      step(may("change") ? say("change") : say("edit_details"), () => openChangeForm(hotel, booking)),
      may("confirm") && step(say("confirm"), post("confirm"), "primary"),
      may("check-in") && step(say("check_in_label"), post("check-in"), "primary"),
      may("check-out") && step(say("check_out_label"), () => askToCheckOut(hotel, booking), "primary"),
      may("reinstate") && step(say("reinstate"), () => askToReinstate(hotel, booking), "primary"),
    ];
  }

  /** @param {Booking} booking */
  function conflictsView(booking) {
    if (!booking.conflicts?.length) return null;
    // Any write by the desk clears them, even one that changes nothing.
    const acknowledge = () => writeTo(hotel, booking, null, {});
    return notice(
      "warning",
      h("strong", {}, say("another_system_disagrees_desk")),
      h("ul", {}, booking.conflicts.map((conflict) => h("li", {}, storedText(conflict)))),
      h("p", {}, step(say("mark_as_seen"), acknowledge, "small")),
    );
  }

  const timer = setInterval(() => {
    const isUndisturbed = drawer.element.matches("dialog:last-of-type") && !drawer.messages.hasChildNodes();
    if (isWaiting && isUndisturbed) pointerRested().then(load).catch(asRefusal);
  }, SECONDS_BETWEEN_LOOKS * 1000);
  drawer.open().then(() => clearInterval(timer));
  await drawer.attempt(load);
}
