// @ts-check
// The steps of a booking that touch money or rooms. Each shows its outcome, and asks first.

import { dayOf, dayText } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { counted } from "../core/text.js";
import { checkbox } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { guestName, writeTo } from "./bookings.js";
import { penaltyField } from "./penalty.js";
import { Preview } from "./preview.js";
/** @import { Content } from "../core/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "../core/types.js" */

/**
 * @typedef {object} Question
 * @property {string | null} step As its route spells it, or null for a change.
 * @property {string} title
 * @property {Content} content
 * @property {string} label Of the button that takes the step.
 * @property {() => object} [body]
 * @property {{ tone?: string, leave?: string, autofocus?: boolean }} [buttons]
 */

/**
 * Gives the booking after the step, or null if it was not taken.
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Question} question
 */
async function ask(hotel, booking, { step, title, content, label, body, buttons }) {
  const dialog = new Dialog(title);
  const preview = new Preview(dialog, booking, ({ isDryRun, force }) => {
    return writeTo(hotel, booking, step, { ...body?.(), force }, isDryRun);
  });
  let result = /** @type {Booking | null} */ (null);
  fill(dialog.body, content);
  dialog.body.addEventListener("input", preview.refreshSoon);
  dialog.offer(label, async () => {
    result = await preview.commit();
    if (result) dialog.close();
  }, buttons);
  await preview.refresh();
  await dialog.open();
  return result;
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export async function askToCheckOut(hotel, booking) {
  const { left_on: leftOn } = await writeTo(hotel, booking, "check-out", {}, true);
  const name = guestName(booking);
  const checkOut = { step: "check-out", label: "Check out" };
  if (!leftOn) {
    const buttons = { autofocus: true };
    return await ask(hotel, booking, {
      ...checkOut,
      title: `Check ${name} out?`,
      content: null,
      buttons,
    });
  }
  const due = dayOf(booking.check_out);
  const nights = counted(due - dayOf(leftOn), "night");
  const waive = checkbox(`Waive the price of the ${nights} given up`, false);
  const booked = `${name} is booked until ${dayText(due)}.`;
  const warning = `${booked} Leaving now puts ${nights} back on sale.`;
  return await ask(hotel, booking, {
    ...checkOut,
    title: "Check out early?",
    content: [h("p", {}, warning), waive.element],
    body: () => ({ waive: waive.input.checked || undefined }),
  });
}

/**
 * Cancels a booking or marks it as a no-show, with the terms' penalty or another.
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {"cancel" | "no-show"} step
 */
export function askToEnd(hotel, booking, step) {
  const isCancel = step === "cancel";
  const attributes = { placeholder: "By the terms", autofocus: true };
  const penalty = penaltyField(
    booking,
    "Penalty",
    "Leave it empty to follow the terms.",
    attributes,
  );
  return ask(hotel, booking, {
    step,
    title: isCancel ? "Cancel this booking?" : "Mark as a no-show?",
    content: [h("p", {}, `The rooms of ${guestName(booking)} go back on sale.`), penalty.element],
    label: isCancel ? "Cancel the booking" : "Mark as a no-show",
    body: () => ({ penalty: penalty.read() }),
    buttons: { tone: "danger", leave: "Keep it" },
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function askToReinstate(hotel, booking) {
  return ask(hotel, booking, {
    step: "reinstate",
    title: "Reinstate this booking?",
    content: h(
      "p",
      {},
      `${guestName(booking)} gets the rooms back, at the prices that were agreed.`,
    ),
    label: "Reinstate",
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function askForPenalty(hotel, booking) {
  const attributes = { required: true, autofocus: true };
  const hint = "In place of the figure that the terms gave.";
  const penalty = penaltyField(booking, "Penalty", hint, attributes);
  return ask(hotel, booking, {
    step: null,
    title: "Replace the penalty",
    content: penalty.element,
    label: "Save",
    body: () => ({ penalty: penalty.read() }),
  });
}
