// @ts-check
/** @import { Booking } from "../api-types.js" */
/** @import { Hotel } from "./hotel.js" */
import { bookingFragment } from "./address.js";
import { now } from "./api.js";
import { countdown } from "./countdown.js";
import { button, byId, fill, h, showScreen } from "./dom.js";
import { penaltyAt, staySummary } from "./prices.js";
import { showSteps } from "./steps.js";

/** @type {Record<string, string>} */
const TITLES = {
  held: "Your room is on hold",
  confirmed: "Your booking is confirmed",
  checked_in: "You are checked in",
  checked_out: "Thank you for staying with us",
  cancelled: "Your booking is cancelled",
  expired: "Your hold has run out",
  no_show: "This booking was not taken up",
};

/** The last screen, which a booking's link opens again: where it stands, and the way to cancel it. */
export class ConfirmationScreen {
  /**
   * @param {Hotel} hotel
   * @param {() => Promise<void>} cancel
   */
  constructor(hotel, cancel) {
    this.hotel = hotel;
    byId("cancel-yes").addEventListener("click", cancel);
  }

  /**
   * @param {Booking} booking
   * @param {boolean} roomSkipped
   */
  show(booking, roomSkipped) {
    const { hotel } = this;
    const { status, guest } = booking;
    const live = ["held", "confirmed"].includes(status);
    const cancellable = live && hotel.property.today <= booking.check_in;
    showSteps(hotel, live ? "Confirmation" : null, roomSkipped);
    byId("seal").dataset.status = status;
    fill("confirmation-title", TITLES[status] ?? "Your booking");
    fill(
      "outcome",
      this.#news(booking),
      h(
        "dl",
        { class: "facts" },
        h("div", {}, h("dt", {}, "Reference"), h("dd", { id: "reference" }, booking.reference)),
        guest?.name &&
          h("div", {}, h("dt", {}, "Guest"), h("dd", {}, guest.name), guest.email && h("dd", {}, guest.email)),
      ),
      live && this.#link(booking),
      h(
        "div",
        { class: "actions" },
        live && button({ class: "quiet" }, () => print(), "Print"),
        h("a", { class: "quiet", href: location.pathname }, "Book another stay"),
        cancellable && button({ class: "link danger" }, () => this.#askToCancel(booking), "Cancel booking"),
      ),
    );
    fill("confirmation-stay", ...staySummary(hotel, booking));
    showScreen("confirmation");
  }

  /** @param {Booking} booking */
  #news(booking) {
    const { hotel } = this;
    const { status, penalty, expires_at } = booking;
    if (status === "confirmed") {
      return h("p", {}, `We look forward to welcoming you on ${hotel.day(booking.check_in)}.`);
    }
    if (status === "cancelled") {
      return h(
        "p",
        {},
        penalty && Number(penalty) ? `The cancellation fee is ${hotel.money(penalty)}.` : "There is no fee.",
      );
    }
    if (status !== "held" || !expires_at) return undefined;
    // Reading the booking again tells whether the hotel confirmed it in time.
    const clock = countdown(expires_at, () => setTimeout(() => location.reload(), 2000));
    const advice = `It is not booked until ${hotel.property.name} confirms it: contact them with this reference.`;
    return h("div", { class: "hold" }, h("p", {}, advice), h("p", {}, "Time left: ", clock));
  }

  /** @param {Booking} booking */
  #link(booking) {
    const address = location.origin + location.pathname + bookingFragment(booking);
    const field = h("input", { id: "link", readonly: "", value: address });
    const said = h("p", { class: "muted", role: "status" }, "Anyone who has it can see and cancel this booking.");
    const copy = async () => {
      field.select();
      // There is no clipboard without TLS or permission. The link is then left selected.
      const copied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
      said.textContent = copied ? "The link is copied." : "The link is selected, ready to copy.";
    };
    return h(
      "div",
      { class: "keep" },
      h("label", { for: "link" }, "Keep this link to come back to your booking"),
      h("div", {}, field, button({ class: "quiet" }, copy, "Copy")),
      said,
    );
  }

  /** @param {Booking} booking */
  #askToCancel({ status, rooms, minimum_penalty }) {
    const penalty = status === "held" ? "0" : penaltyAt(rooms, now(), minimum_penalty);
    const cost = Number(penalty) ? `Cancelling now costs ${this.hotel.money(penalty)}.` : "Cancelling now is free.";
    fill("cancel-cost", `${cost} It cannot be undone.`);
    const dialog = /** @type {HTMLDialogElement} */ (byId("cancel"));
    dialog.showModal();
  }
}
