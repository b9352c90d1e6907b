// @ts-check
// Makes a booking, or changes one.

import { randomUUID } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { notifyChoice } from "../account/notify.js";
import { watchEdits } from "../core/edits.js";
import { send } from "../core/server.js";
import { Dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/desk.js";
import { guestName, totalText, writeTo } from "./bookings.js";
import { GuestFields } from "./guest-fields.js";
import { offersPanel } from "./offers.js";
import { penaltyField } from "./penalty.js";
import { Preview } from "./preview.js";
import { StayFields } from "./stay-fields.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Booking } from "api" */
/** @import { Desk } from "./bookings.js" */
/** @import { StayStart } from "./stay-fields.js" */

/**
 * Gives the booking that was made, if any, once the form has closed.
 * @param {Desk} desk
 * @param {StayStart} start
 * @returns {Promise<Booking | undefined>}
 */
export async function openBookingForm(desk, start) {
  const { hotel } = desk;
  const dialog = new Dialog(say("new_booking"), "wide tall");
  const stay = new StayFields(hotel, start);
  const offers = offersPanel(hotel, stay);
  const guest = new GuestFields(undefined, start.like);
  const notify = notifyChoice(hotel);
  const path = `${hotel.path}/bookings`;
  // One key for the dialog: a refusal leaves it unused, and a retry after a lost answer cannot book twice.
  const headers = { "Idempotency-Key": randomUUID() };

  const preview = new Preview(dialog, undefined, ({ isDryRun, force, total }) => {
    const order = { ...stay.order, promo_code: stay.promoCode.value.trim() || undefined, force };
    if (isDryRun) {
      // The price is wanted before the guest has given a name.
      const body = { ...order, guest: { name: say("guest") } };
      return send("POST", path, { query: { dry_run: true }, body });
    }
    const { lang, ...details } = guest.details;
    const body = { ...order, ...details, ...notify.read(), expected_total: total };
    return send("POST", path, { query: { lang }, body, headers });
  });
  stay.onChange = () => {
    preview.startAfresh();
    offers.refreshSoon();
  };
  stay.onCurrentRoomChange = offers.refreshSoon;

  /** @type {Booking | undefined} */
  let booked;
  const details = h("div", { class: "stack" }, guest.element, notify.element);
  dialog.element.classList.add("with-offers");
  fill(dialog.body, h("div", { class: "beside-offers" }, stay.element, offers.element, details));
  dialog.offer(say("book"), async () => {
    const made = await preview.commit();
    if (!made) return;
    booked = made;
    dialog.close();
    await desk.refresh();
    toast(say("is_booked", { name: guestName(made), total: totalText(made) }));
  });
  const closed = dialog.open();
  preview.refresh();
  offers.refresh();
  await closed;
  return booked;
}

/**
 * Where the dates and rooms can no longer change, it has only the guest's details.
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
export async function openChangeForm(hotel, booking) {
  const stay = booking.actions.includes("change") ? new StayFields(hotel, { booking }) : null;
  const dialog = new Dialog(say("change_the_booking"), stay ? "wide tall" : "wide");
  const guest = new GuestFields(booking);
  const notify = stay && notifyChoice(hotel);
  const label = say("least_owed_in", { currency: booking.currency });
  const penalty = penaltyField(booking, label, say("least_owed_hint"));
  const edits = watchEdits(() => ({ ...stay?.order, ...guest.details }));

  /** Only what differs, so that the rest keeps its prices and is not tested again. */
  function change() {
    const changed = edits();
    const rooms = "rooms" in changed ? stay?.newRooms : {};
    return { ...changed, ...rooms, ...stay?.pricing, penalty: penalty.read() };
  }

  const preview = new Preview(dialog, booking, ({ isDryRun, force, total }) => {
    const body = { ...change(), ...notify?.read(), force, expected_total: total };
    return writeTo(hotel, booking, null, body, isDryRun);
  });
  preview.onShown = ({ owed, total }) => {
    if (stay && owed !== total) penalty.element.hidden = false;
  };
  if (stay) stay.onChange = () => preview.startAfresh();
  penalty.element.hidden = true;
  penalty.element.addEventListener("input", preview.refreshSoon);
  guest.element.addEventListener("change", preview.refreshSoon);

  fill(dialog.body, stay?.element, penalty.element, guest.element, notify?.element);
  dialog.offer(say("save"), async () => await preview.commit() && dialog.close());
  // A preview that came later would move the dialog's buttons.
  await preview.refresh();
  await dialog.open();
}
