// @ts-check
// The booking page: which screen is on show, and the life of the hold behind it.
/** @import { Booking, GuestDetails, PricedStay } from "./shapes.js" */
/** @import { ChosenStay } from "./choice.js" */
import { asRefusal } from "../common/api.js";
import { byId } from "../common/dom.js";
import { bookingFragment, readBookingKey, readRoom, readSearch } from "./address.js";
import {
  awaitPayment,
  cardPayments,
  cardReturn,
  forgetCardReturn,
  isConfirmedByCard,
  leaveToPay,
  noteCardReturn,
} from "./cards.js";
import { ConfirmationScreen } from "./confirmation.js";
import { DetailsScreen } from "./details.js";
import { ExtrasScreen } from "./extras.js";
import { drawFace } from "./face.js";
import { Hotel } from "./hotel.js";
import { drawLanguageMenu } from "./language-menu.js";
import { say, speakOfLets, translatePage } from "./language.js";
import { button, warn } from "./parts.js";
import { cancelBooking, confirmBooking, createHold, getBooking, getProperty, now } from "./requests.js";
import { drawRoom } from "./room.js";
import { SearchScreen } from "./search.js";

/** Problems after which what the guest chose cannot be had as it was shown. */
const CHOICE_IS_GONE = ["unavailable", "price_changed", "not_found", "invalid_extra", "unknown_plan"];

class BookingPage {
  /** @type {PricedStay | undefined} What the guest has chosen. */
  #stay;
  /** @type {Booking | undefined} */
  #booking;
  /** @type {string | null} What the guest was last told that cancelling costs. */
  #feeShown = null;
  #reserving = false;

  /** @param {Hotel} hotel */
  constructor(hotel) {
    this.hotel = hotel;
    this.search = new SearchScreen(hotel, (stay, onlyOffer) => this.#attempt(() => this.#choose(stay, onlyOffer)));
    this.extras = new ExtrasScreen(hotel, {
      attempt: (step) => this.#attempt(step),
      proceed: (stay) => this.#attempt(() => this.#reserve(stay, false)),
      back: () => this.#attempt(() => this.#returnToSearch()),
    });
    this.details = new DetailsScreen(hotel, {
      submit: (details) => this.#attempt(() => this.#submit(details)),
      renew: () => this.#attempt(async () => this.#present(await this.#hold())),
      back: () => this.#attempt(() => this.#returnToSearch()),
    });
    this.confirmation = new ConfirmationScreen(hotel, {
      askToCancel: () => this.#attempt(() => this.#askToCancel()),
      cancel: () => this.#attempt(() => this.#cancel()),
      pay: (amount) => this.#attempt(() => this.#payAmount(amount)),
    });
  }

  /** Shows what the address names. */
  route() {
    return this.#attempt(async () => {
      const key = readBookingKey();
      if (key) {
        // If the code is no longer known, the booking still opens, without its plan's name.
        await this.hotel.openPrivatePlans(readSearch().guests.promoCode).catch(asRefusal);
        return this.#open(await getBooking(key));
      }
      const fromStripe = cardReturn();
      if (fromStripe) return this.confirmation.showWithoutBooking(fromStripe.isDone);
      await this.#release();
      await this.search.show();
    });
  }

  /**
   * Shows a booking, and what has become of a payment that the guest comes back from.
   * @param {Booking} booking
   */
  async #open(booking) {
    const { isDone, earlierPayments } = cardReturn() ?? {};
    if (earlierPayments === undefined) return this.#present(booking);
    this.hotel.takesCards = true;
    if (isDone && cardPayments(booking).length <= earlierPayments) {
      speakOfLets(this.hotel.areLets(booking.rooms));
      this.confirmation.showAwaitingPayment(booking);
      const paidBooking = await awaitPayment(booking, earlierPayments);
      if (!paidBooking) return;
      booking = paidBooking;
    }
    forgetCardReturn();
    const payment = cardPayments(booking).at(earlierPayments);
    const isReturned = [...booking.transactions, ...booking.pending_refunds].some(({ refunds }) =>
      refunds === payment?.id
    );
    this.#present(booking, isReturned ? undefined : payment?.amount);
    if (!payment) warn(say("payment_left"));
    else if (!byId("confirmation").hidden) byId("confirmation-title").focus();
  }

  /**
   * Runs a step, and tells the guest if it fails. When what they chose is gone, they are shown what is left.
   * @param {() => Promise<unknown>} step
   */
  async #attempt(step) {
    warn();
    const problem = await step().then(() => undefined, asRefusal);
    if (!problem) return;
    // An extra that has run short can be dropped on its own screen, but not once that has been left.
    const lostAnExtra = problem.code === "extra_unavailable" && byId("extras").hidden;
    const isGone = lostAnExtra || CHOICE_IS_GONE.includes(problem.code);
    if (isGone) await this.#returnToSearch();
    const isBlank = !document.querySelector("main > div:not([hidden], #alert)");
    warn(problem.message, isBlank ? button({ class: "quiet" }, () => this.route(), say("retry")) : undefined);
    if (isGone) byId("search-title").focus({ preventScroll: true });
  }

  /**
   * Extras come before the hold, since a hold's token cannot change it.
   * @param {ChosenStay} stay
   * @param {boolean} roomSkipped
   */
  async #choose(stay, roomSkipped) {
    if (stay.rooms.every((room) => !room.extrasOnOffer.length)) return await this.#reserve(stay, roomSkipped);
    history.pushState(null, "", "#extras");
    speakOfLets(this.hotel.areLets(stay.rooms));
    this.extras.show(stay);
  }

  /**
   * @param {PricedStay} stay
   * @param {boolean} roomSkipped
   */
  async #reserve(stay, roomSkipped) {
    if (this.#reserving) return;
    this.#reserving = true;
    try {
      this.#stay = stay;
      const hold = await this.#hold();
      // The browser's Back leads to the search, with or without a stop at the extras.
      if (byId("extras").hidden) history.pushState({ roomSkipped }, "", "#details");
      else history.replaceState({ roomSkipped }, "", "#details");
      this.#present(hold);
    } finally {
      this.#reserving = false;
    }
  }

  /** Holds the chosen stay, at the price that the guest has seen or not at all. */
  async #hold() {
    const { check_in, check_out, rooms, total } = /** @type {PricedStay} */ (this.#stay);
    await this.#release();
    return createHold({
      check_in,
      check_out,
      rooms: rooms.map(({ room, plan, adults, child_ages, extras }) => {
        return { room, plan, adults, child_ages, extras: extras?.length ? extras : undefined };
      }),
      promo_code: readSearch().guests.promoCode || null,
      expected_total: total,
    });
  }

  /**
   * @param {GuestDetails} details
   * @returns {Promise<void>}
   */
  async #submit(details) {
    let hold = this.#booking && await getBooking(this.#booking);
    // A guest who was slow loses nothing, as long as the room is still free at the same price.
    const lapsed = hold?.status === "held" && Date.parse(hold.expires_at ?? "") <= now();
    if (!hold || lapsed || (hold.status === "expired" && this.#awaitsDetails(hold))) hold = await this.#hold();
    this.#present(hold);
    if (hold.status !== "held") return;
    if (this.hotel.flow === "pay") {
      // From here on the hold is the checkout's to confirm, and not this page's to release.
      this.#booking = undefined;
      return this.details.handOver(hold);
    }
    if (isConfirmedByCard(hold)) return await this.#pay(hold, details);
    this.#present(await confirmBooking(hold, details));
  }

  /** @param {string} amount */
  async #payAmount(amount) {
    if (this.#booking) await this.#pay(this.#booking, { amount });
  }

  /**
   * A refusal may mean that the account has moved on, as when it has just been paid, so the booking is shown afresh.
   * @param {Booking} booking
   * @param {object} order
   */
  async #pay(booking, order) {
    const problem = await leaveToPay(booking, order).catch(asRefusal);
    if (!problem) return;
    this.#present(await getBooking(booking));
    if (problem.code !== "nothing_due") throw problem;
  }

  /** The booking is read again, since a deadline may have passed while the page stood open. */
  async #askToCancel() {
    if (!this.#booking) return;
    this.#showFee(await getBooking(this.#booking));
  }

  /** @param {Booking} booking */
  #showFee(booking) {
    this.#feeShown = booking.cancellation_fee;
    if (booking.cancellation_fee) this.confirmation.showCancelDialog(booking.cancellation_fee);
    else this.#present(booking);
  }

  /** The question may have stood open too. If the fee has risen meanwhile, it is asked again. */
  async #cancel() {
    if (!this.#booking) return;
    try {
      this.#present(await cancelBooking(this.#booking, this.#feeShown ?? "0"));
    } catch (error) {
      if (asRefusal(error).code !== "fee_changed") throw error;
      return await this.#askToCancel();
    }
    byId("confirmation-title").focus();
  }

  /**
   * @param {Booking} booking
   * @param {string} [justPaid]
   */
  #present(booking, justPaid) {
    this.#stay = booking;
    this.#booking = booking;
    this.hotel.takesCards ||= booking.actions.includes("pay");
    speakOfLets(this.hotel.areLets(booking.rooms));
    history.replaceState(history.state, "", bookingFragment(booking));
    const roomSkipped = Boolean(history.state?.roomSkipped);
    if (this.#awaitsDetails(booking)) this.details.show(booking, roomSkipped);
    else this.confirmation.show(booking, roomSkipped, justPaid);
  }

  /**
   * Whether the guest has yet to press the last button.
   * @param {Booking} booking
   */
  #awaitsDetails(booking) {
    const { status, guest, transactions } = booking;
    if (isConfirmedByCard(booking)) return true;
    // A hold that ran out with money on it has that to explain.
    const isOpen = status === "held" || (status === "expired" && !transactions.length);
    const isRequested = this.hotel.flow === "request" && Boolean(guest?.name);
    return isOpen && this.hotel.flow !== "none" && !isRequested;
  }

  async #returnToSearch() {
    await this.#release();
    history.replaceState(null, "", location.pathname + location.search);
    await this.search.show();
  }

  /** Gives back the hold whose details were being asked for, or the guest's own hold would stand in their way. */
  async #release() {
    const hold = this.#booking;
    if (hold?.status !== "held" || byId("details").hidden) return;
    this.#booking = undefined;
    try {
      // It may have been confirmed since, in another tab or by a request whose answer was lost.
      const { status } = await getBooking(hold);
      if (status === "held") await cancelBooking(hold, "0");
    } catch (error) {
      asRefusal(error); // The hold then ends by itself.
    }
  }
}

async function start() {
  try {
    const hotel = new Hotel(await getProperty());
    speakOfLets(hotel.hasOnlyLets);
    drawFace(hotel);
    if (hotel.onlyRoom) drawRoom(hotel, hotel.onlyRoom);
    const isRoomUnknown = readRoom() && !hotel.onlyRoom && !readBookingKey();
    const page = new BookingPage(hotel);
    addEventListener("popstate", () => page.route());
    addEventListener("pageshow", (event) => event.persisted && page.route());
    await page.route();
    if (isRoomUnknown) warn(say("room_gone"));
  } catch (error) {
    warn(asRefusal(error).message, button({ class: "quiet" }, start, say("retry")));
  }
}

document.title = say("title");
byId("hotel").textContent = say("your_stay");
translatePage();
noteCardReturn();
drawLanguageMenu();
start();
