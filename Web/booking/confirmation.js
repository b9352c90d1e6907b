// @ts-check
/** @import { Booking } from "./shapes.js" */
/** @import { Hotel } from "./hotel.js" */
import { byId, fill, h } from "../common/dom.js";
import { bookingFragment, pageAddress, readSearch } from "./address.js";
import { countdown } from "./countdown.js";
import { hasPhrase, say } from "./language.js";
import { button, definition, showScreen } from "./parts.js";
import { needsPaymentAhead } from "./prices.js";
import { showSteps } from "./steps.js";
import { staySummary } from "./summary.js";

/** The last screen, which a booking's link opens again: where it stands, and the way to cancel it. */
export class ConfirmationScreen {
  /**
   * @param {Hotel} hotel
   * @param {{ askToCancel: () => Promise<void>, cancel: () => Promise<void> }} actions
   */
  constructor(hotel, actions) {
    this.hotel = hotel;
    this.actions = actions;
    byId("cancel-yes").addEventListener("click", actions.cancel);
  }

  /**
   * @param {Booking} booking
   * @param {boolean} roomSkipped
   */
  show(booking, roomSkipped) {
    const { hotel } = this;
    const { status } = booking;
    const isLive = ["held", "confirmed"].includes(status);
    const canCancel = isLive && hotel.property.today <= booking.check_in;
    const title = `status_${status}`;
    showSteps(hotel, isLive ? "confirmation" : null, roomSkipped);
    byId("seal").dataset.status = status;
    fill(byId("confirmation-title"), say(hasPhrase(title) ? title : "your_booking"));
    const actions = h(
      "div",
      { class: "actions" },
      isLive && button({ class: "quiet" }, () => print(), say("print")),
      h("a", { class: "quiet", href: pageAddress() }, say("book_another")),
      canCancel && button({ class: "link danger" }, this.actions.askToCancel, say("cancel_booking")),
    );
    fill(byId("outcome"), this.#news(booking), facts(booking), isLive && linkToKeep(booking), actions);
    fill(byId("confirmation-stay"), ...staySummary(hotel, booking));
    showScreen("confirmation");
  }

  /** @param {string} fee */
  showCancelDialog(fee) {
    fill(
      byId("cancel-cost"),
      Number(fee) ? say("cancel_costs", { price: this.hotel.money(fee) }) : say("cancel_is_free"),
    );
    const dialog = /** @type {HTMLDialogElement} */ (byId("cancel"));
    dialog.showModal();
  }

  /** @param {Booking} booking */
  #news({ status, check_in, rooms, penalty, expires_at }) {
    const { hotel } = this;
    const { name } = hotel.property;
    if (status === "confirmed") {
      const sentences = [say("welcome", { day: hotel.longDay(check_in) })];
      if (hotel.flow === "confirm" && needsPaymentAhead(rooms)) sentences.push(say("arrange_payment", { hotel: name }));
      return h("p", {}, sentences.join(" "));
    }
    if (status === "cancelled" || status === "no_show") {
      if (!penalty || Number(penalty) === 0) return h("p", {}, say("no_fee"));
      const price = hotel.money(penalty);
      return h("p", {}, say(status === "cancelled" ? "cancellation_fee" : "no_show_fee", { price }));
    }
    if (status !== "held" || !expires_at) return undefined;
    // Reading the booking again tells whether the hotel confirmed it in time.
    const clock = countdown(expires_at, () => setTimeout(() => location.reload(), 2000));
    return h("div", { class: "hold" }, h("p", {}, say("awaiting_hotel", { hotel: name })), clock);
  }
}

/** @param {Booking} booking */
function facts({ reference, guest }) {
  const referenceValue = h("dd", { id: "reference" }, reference);
  const referenceFact = h("div", {}, h("dt", {}, say("reference")), referenceValue);
  const guestFact = guest?.name ? definition(say("guest"), guest.name) : undefined;
  if (guest?.email) guestFact?.append(h("dd", {}, guest.email));
  return h("dl", { class: "facts" }, referenceFact, guestFact);
}

/** @param {Booking} booking */
function linkToKeep(booking) {
  // Without the promo code, the page could not learn the name of a private plan.
  const page = pageAddress({ promo_code: readSearch().guests.promoCode });
  const address = location.origin + page + bookingFragment(booking);
  const field = h("input", { id: "link", readonly: "", value: address });
  const note = h("p", { class: "muted", role: "status" }, say("link_warning"));
  const copy = async () => {
    field.select();
    // There is no clipboard without TLS or permission. The link is then left selected.
    const isCopied = await navigator.clipboard?.writeText(address).then(() => true, () => false);
    note.textContent = say(isCopied ? "link_copied" : "link_selected");
  };
  return h(
    "div",
    { class: "keep" },
    h("label", { for: "link" }, say("keep_link")),
    h("div", {}, field, button({ class: "quiet" }, copy, say("copy"))),
    note,
  );
}
