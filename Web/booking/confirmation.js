// @ts-check
/** @import { Booking } from "./shapes.js" */
/** @import { Leaf } from "../common/dom.js" */
/** @import { Hotel } from "./hotel.js" */
import { byId, fill, h } from "../common/dom.js";
import { sum } from "../common/money.js";
import { accountSection, hasAccountToShow } from "./account.js";
import { bookingFragment, pageAddress, readSearch } from "./address.js";
import { cardPayments } from "./cards.js";
import { mapLink } from "./contact.js";
import { countdown } from "./countdown.js";
import { hasPhrase, say } from "./language.js";
import { button, definition, showScreen } from "./parts.js";
import { needsPaymentAhead } from "./prices.js";
import { printAs, printButton } from "./printing.js";
import { showSteps } from "./steps.js";
import { staySummary } from "./summary.js";

/** The last screen, which a booking's link opens again: where it stands, and the ways to pay and to cancel. */
export class ConfirmationScreen {
  /**
   * @param {Hotel} hotel
   * @param {object} actions
   * @param {() => Promise<void>} actions.askToCancel
   * @param {() => Promise<void>} actions.cancel
   * @param {(amount: string) => Promise<void>} actions.pay
   */
  constructor(hotel, actions) {
    this.hotel = hotel;
    this.actions = actions;
    byId("cancel-yes").addEventListener("click", actions.cancel);
  }

  /**
   * @param {Booking} booking
   * @param {boolean} roomSkipped
   * @param {string} [justPaid] The amount of a payment that the guest has come back from.
   */
  show(booking, roomSkipped, justPaid) {
    const { hotel } = this;
    const { status } = booking;
    const isLive = ["held", "confirmed"].includes(status);
    const hasAccount = hasAccountToShow(hotel, booking);
    const title = `status_${status}`;
    showSteps(hotel, isLive ? "confirmation" : null, roomSkipped, cardPayments(booking).length > 0);
    printAs(hasAccount && !isLive ? "statement" : "confirmation");
    const actions = h(
      "div",
      { class: "actions" },
      isLive && printButton("confirmation", say("print_confirmation")),
      hasAccount && printButton("statement", say("print_statement")),
      h("a", { class: "link", href: pageAddress() }, say("book_another")),
      booking.actions.includes("cancel") &&
        button({ class: "link danger" }, this.actions.askToCancel, say("cancel_booking")),
    );
    const thanks = justPaid && h("p", { class: "note" }, say("payment_received", { price: hotel.money(justPaid) }));
    fill(byId("statement-note"), say("statement_note", { day: hotel.day(hotel.property.today, "numeric") }));
    fill(byId("confirmation-stay"), staySummary(hotel, booking, hasAccount));
    this.#draw(status, say(hasPhrase(title) ? title : "your_booking"), [
      h("div", { class: "news" }, this.#news(booking), mailNote(booking), thanks),
      facts(hotel, booking),
      hasAccount && accountSection(hotel, booking, this.actions.pay),
      isLive && linkToKeep(booking),
      actions,
    ]);
  }

  /**
   * Stripe has sent the guest back, and the server has yet to hear of their money.
   * @param {Booking} booking
   */
  showAwaitingPayment(booking) {
    showSteps(this.hotel, "payment", false, true);
    fill(byId("confirmation-stay"), staySummary(this.hotel, booking, true));
    const note = h("p", {}, say("payment_awaited_note"));
    this.#draw("awaiting", say("payment_awaited"), [note, facts(this.hotel, booking), linkToKeep(booking)]);
  }

  /**
   * For a guest who comes from Stripe without the booking's token, as after a link to pay that the desk has sent.
   * @param {boolean} isDone
   */
  showWithoutBooking(isDone) {
    showSteps(this.hotel, null);
    fill(byId("confirmation-stay"));
    this.#draw("", say(isDone ? "thank_you" : "payment_not_made"), [h("p", {}, say("payment_elsewhere"))]);
  }

  /**
   * @param {string} status
   * @param {string} title
   * @param {Leaf[]} content
   */
  #draw(status, title, content) {
    byId("seal").dataset.status = status;
    fill(byId("confirmation-title"), title);
    fill(byId("outcome"), content);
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
  #news(booking) {
    const { status, check_in, rooms, penalty, expires_at } = booking;
    const { hotel } = this;
    const { name } = hotel.property;
    if (status === "confirmed") {
      const sentences = [say("welcome", { day: hotel.longDay(check_in) })];
      const mustArrange = hotel.isPaidInPerson && needsPaymentAhead(rooms) && owesBeforeArrival(booking);
      if (mustArrange) sentences.push(say("arrange_payment", { hotel: name }));
      return h("p", {}, sentences.join(" "));
    }
    if (status === "cancelled" || status === "no_show") {
      if (!penalty || Number(penalty) === 0) return h("p", {}, say("no_fee"));
      const price = hotel.money(penalty);
      return h("p", {}, say(status === "cancelled" ? "cancellation_fee" : "no_show_fee", { price }));
    }
    const latePayments = status === "expired" ? cardPayments(booking).map(({ amount }) => amount) : [];
    if (latePayments.length) return h("p", {}, say("payment_too_late", { price: hotel.money(sum(latePayments)) }));
    if (status !== "held" || !expires_at) return undefined;
    // Reading the booking again tells whether the hotel confirmed it in time.
    const clock = countdown(expires_at, () => setTimeout(() => location.reload(), 2000));
    return h("div", { class: "hold" }, h("p", {}, say("awaiting_hotel", { hotel: name })), clock);
  }
}

/** @param {Booking} booking */
function mailNote({ status, guest, mails = [] }) {
  const isMailed = mails.some(({ kind, state }) => kind === "confirmed" && ["waiting", "sent"].includes(state));
  if (status !== "confirmed" || !isMailed || !guest?.email) return false;
  return h("p", { class: "muted mailed" }, say("confirmation_mailed", { email: guest.email }));
}

/** @param {Booking} booking */
function owesBeforeArrival({ rooms, paid }) {
  const instalments = rooms.flatMap((room) => room.payments ?? []);
  return Number(sum(instalments.map(({ amount }) => amount))) > Number(paid);
}

/** @type {(hotel: Hotel, booking: Booking) => HTMLElement} */
function facts(hotel, { reference, guest, rooms }) {
  const referenceValue = h("dd", { id: "reference" }, reference);
  const referenceFact = h("div", {}, h("dt", {}, say("reference")), referenceValue);
  const guestFact = guest?.name ? definition(say("guest"), guest.name) : undefined;
  if (guest?.email) guestFact?.append(h("dd", {}, guest.email));
  return h("dl", { class: "facts" }, referenceFact, guestFact, letPlaces(hotel, rooms));
}

/**
 * Where each let is. The server tells that only once the booking is confirmed.
 * @type {(hotel: Hotel, rooms: Booking["rooms"]) => HTMLElement[]}
 */
function letPlaces(hotel, rooms) {
  const lets = new Map(rooms.filter((room) => room.address || room.location).map((room) => [room.room, room]));
  return [...lets.values()].map(({ room, address, location }) => {
    const term = h("dt", {}, lets.size > 1 ? hotel.roomName(room) : say("address"));
    const street = address && h("dd", { class: "prose" }, address);
    return h("div", { class: "place" }, term, street, location && h("dd", {}, mapLink(location)));
  });
}

/** @param {Booking} booking */
function linkToKeep(booking) {
  // Without the promo code, the page could not learn the name of a private plan.
  const page = pageAddress({ room: "", promo_code: readSearch().guests.promoCode });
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
