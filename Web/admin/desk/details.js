// @ts-check
// One booking, in a drawer, with the steps that the server says it can take next.

import { get, send } from "../core/api.js";
import { withReadableDays } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { notice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { announce } from "../ui/toast.js";
import { billsView, factsView, historyView, owedView } from "./booking-view.js";
import { guestName, statusName, writeTo } from "./bookings.js";
import { openChangeForm } from "./form.js";
import { askForPenalty, askToCheckOut, askToEnd, askToReinstate } from "./steps.js";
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
    /** @type {Booking} */
    const booking = await get(path);
    const hasPenalty = booking.penalty !== null || Number(booking.minimum_penalty) > 0;
    const replace = () => askForPenalty(hotel, booking);
    drawer.heading.textContent = guestName(booking);
    fill(
      drawer.body,
      conflictsView(booking),
      factsView(hotel, booking),
      billsView(hotel, booking),
      owedView(booking),
      hasPenalty && h("p", {}, step("Replace the penalty", replace, "small")),
      historyView(hotel, booking),
    );
    fill(drawer.messages);
    fill(drawer.footer, steps(booking));
    drawer.heading.focus();
    announce(statusName(booking.status));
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
      may("cancel") && step("Cancel booking", () => askToEnd(hotel, booking, "cancel")),
      may("no-show") && step("No-show", () => askToEnd(hotel, booking, "no-show")),
      step(may("change") ? "Change" : "Edit details", () => openChangeForm(hotel, booking)),
      may("confirm") && step("Confirm", post("confirm"), "primary"),
      may("check-in") && step("Check in", post("check-in"), "primary"),
      may("check-out") && step("Check out", () => askToCheckOut(hotel, booking), "primary"),
      may("reinstate") && step("Reinstate", () => askToReinstate(hotel, booking), "primary"),
    ];
  }

  /** @param {Booking} booking */
  function conflictsView(booking) {
    if (booking.conflicts.length === 0) return null;
    // Any write by the desk clears them, even one that changes nothing.
    const acknowledge = () => writeTo(hotel, booking, null, {});
    return notice(
      "warning",
      h("strong", {}, "Another system disagrees with the desk"),
      h("ul", {}, booking.conflicts.map((conflict) => h("li", {}, withReadableDays(conflict)))),
      h("p", {}, step("Mark as seen", acknowledge, "small")),
    );
  }

  drawer.open();
  await drawer.attempt(load);
}
