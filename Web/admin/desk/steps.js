// @ts-check
// The steps of a booking that touch money or rooms. Each shows its outcome, and asks first.

import { daysBetween } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { notifyChoice } from "../account/notify.js";
import { dayText } from "../core/dates.js";
import { checkbox } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/desk.js";
import { guestName, writeTo } from "./bookings.js";
import { penaltyField } from "./penalty.js";
import { Preview } from "./preview.js";
/** @import { Content } from "../../common/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "api" */

/**
 * @typedef {object} Question
 * @property {string | null} step As its route spells it, or null for a change.
 * @property {string} title
 * @property {Content} content
 * @property {string} label Of the button that takes the step.
 * @property {() => object} [body]
 * @property {boolean} [isNews] Whether the guest may get a mail about it.
 * @property {{ tone?: string, leave?: string, autofocus?: boolean }} [buttons]
 */

/**
 * Gives the booking after the step, or null if it was not taken.
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Question} question
 */
async function ask(hotel, booking, { step, title, content, label, body, buttons, isNews }) {
  const dialog = new Dialog(title);
  const notify = isNews ? notifyChoice(hotel, booking) : null;
  const preview = new Preview(dialog, booking, ({ isDryRun, force }) => {
    return writeTo(hotel, booking, step, { ...body?.(), ...notify?.read(), force }, isDryRun);
  });
  let result = /** @type {Booking | null} */ (null);
  fill(dialog.body, content, notify?.element);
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
  const checkOut = { step: "check-out", label: say("check_out_label") };
  if (!leftOn) {
    const buttons = { autofocus: true };
    return await ask(hotel, booking, {
      ...checkOut,
      title: say("check_out_question", { name }),
      content: null,
      buttons,
    });
  }
  const due = booking.check_out;
  const n = daysBetween(leftOn, due);
  const waive = checkbox(say("waive_nights", { n }), false);
  const warning = say("leaving_early", { name, day: dayText(due), n });
  return await ask(hotel, booking, {
    ...checkOut,
    title: say("check_out_early"),
    content: [h("p", {}, warning), waive.element],
    body: () => ({ waive: waive.input.checked || undefined }),
    isNews: true,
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
  const attributes = { placeholder: say("by_the_terms"), autofocus: true };
  const hint = say("penalty_hint");
  const penalty = penaltyField(booking, say("penalty_in", { currency: booking.currency }), hint, attributes);
  return ask(hotel, booking, {
    step,
    title: isCancel ? say("cancel_this_booking") : say("mark_as_a_no_show"),
    content: [h("p", {}, say("rooms_go_back", { name: guestName(booking) })), penalty.element],
    label: isCancel ? say("cancel_the_booking") : say("mark_as_a_no_show_label"),
    body: () => ({ penalty: penalty.read() }),
    buttons: { tone: "danger", leave: say("keep_it") },
    isNews: isCancel,
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function askToReinstate(hotel, booking) {
  return ask(hotel, booking, {
    step: "reinstate",
    title: say("reinstate_this_booking"),
    content: h(
      "p",
      {},
      say("gets_rooms_back", { name: guestName(booking) }),
    ),
    label: say("reinstate"),
    isNews: true,
  });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export function askForPenalty(hotel, booking) {
  const attributes = { required: true, autofocus: true };
  const hint = say("new_penalty_hint");
  const penalty = penaltyField(booking, say("penalty_in", { currency: booking.currency }), hint, attributes);
  return ask(hotel, booking, {
    step: null,
    title: say("replace_the_penalty"),
    content: penalty.element,
    label: say("save"),
    body: () => ({ penalty: penalty.read() }),
  });
}
