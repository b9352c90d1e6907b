// @ts-check
// The booking page: which screen is on show, and the life of the hold behind it.
/** @import { Booking, PricedStay } from "./shapes.js" */
/** @import { Guest } from "api" */
/** @import { ChosenStay } from "./choice.js" */
import { asRefusal } from "../common/api.js";
import { byId, fill } from "../common/dom.js";
import { bookingFragment, readBookingKey, readSearch } from "./address.js";
import { ConfirmationScreen } from "./confirmation.js";
import { DetailsScreen } from "./details.js";
import { ExtrasScreen } from "./extras.js";
import { Hotel } from "./hotel.js";
import { drawLanguageMenu } from "./language-menu.js";
import { say, translatePage } from "./language.js";
import { button, warn } from "./parts.js";
import { cancelBooking, confirmBooking, createHold, getBooking, getProperty, now } from "./requests.js";
import { SearchScreen } from "./search.js";

/** Problems after which what the guest chose cannot be had as it was shown. */
const CHOICE_IS_GONE = ["unavailable", "price_changed", "not_found", "invalid_extra", "unknown_plan"];

class BookingPage {
  /** @type {PricedStay | undefined} What the guest has chosen. */
  #stay;
  /** @type {Booking | undefined} */
  #booking;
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
      submit: (guest) => this.#attempt(() => this.#submit(guest)),
      renew: () => this.#attempt(async () => this.#present(await this.#hold())),
      back: () => this.#attempt(() => this.#returnToSearch()),
    });
    this.confirmation = new ConfirmationScreen(hotel, {
      askToCancel: () => this.#attempt(() => this.#askToCancel()),
      cancel: () => this.#attempt(() => this.#cancel()),
    });
  }

  /** Shows what the address names. */
  route() {
    return this.#attempt(async () => {
      const key = readBookingKey();
      if (key) {
        // If the code is no longer known, the booking still opens, with its plan's code for a name.
        await this.hotel.openPrivatePlans(readSearch().guests.promoCode).catch(asRefusal);
        return this.#present(await getBooking(key));
      }
      await this.#release();
      await this.search.show();
    });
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
      // A token can give the guest's name only by confirming. Where the hotel confirms, the name must be on the hold
      // from the start, so the hold waits for it.
      const hold = this.hotel.flow === "request" ? undefined : await this.#hold();
      // The browser's Back leads to the search, with or without a stop at the extras.
      if (byId("extras").hidden) history.pushState({ roomSkipped }, "", "#details");
      else history.replaceState({ roomSkipped }, "", "#details");
      if (hold) this.#present(hold);
      else this.details.show(stay, roomSkipped);
    } finally {
      this.#reserving = false;
    }
  }

  /**
   * Holds the chosen stay, at the price that the guest has seen or not at all.
   * @param {Guest} [guest]
   */
  async #hold(guest) {
    const { check_in, check_out, rooms, total } = /** @type {PricedStay} */ (this.#stay);
    await this.#release();
    return createHold({
      check_in,
      check_out,
      rooms: rooms.map(({ room, plan, adults, child_ages, extras }) => {
        return { room, plan, adults, child_ages, extras: extras?.length ? extras : undefined };
      }),
      guest,
      promo_code: readSearch().guests.promoCode || null,
      expected_total: total,
    });
  }

  /** @param {Guest} guest */
  async #submit(guest) {
    if (this.hotel.flow === "request") return this.#present(await this.#hold(guest));
    let hold = this.#booking && await getBooking(this.#booking);
    // A guest who was slow loses nothing, as long as the room is still free at the same price.
    const lapsed = hold?.status === "held" && Date.parse(hold.expires_at ?? "") <= now();
    if (!hold || lapsed || hold.status === "expired") hold = await this.#hold();
    this.#present(hold);
    if (hold.status !== "held") return;
    if (this.hotel.flow === "confirm") return this.#present(await confirmBooking(hold, guest));
    // From here on the hold is the checkout's to confirm, and not this page's to release.
    this.#booking = undefined;
    this.details.handOver(hold);
  }

  /** The booking is read again, since a deadline may have passed while the page stood open. */
  async #askToCancel() {
    if (!this.#booking) return;
    const booking = await getBooking(this.#booking);
    if (booking.cancellation_fee) this.confirmation.showCancelDialog(booking.cancellation_fee);
    else this.#present(booking);
  }

  async #cancel() {
    if (!this.#booking) return;
    this.#present(await cancelBooking(this.#booking));
    byId("confirmation-title").focus();
  }

  /** @param {Booking} booking */
  #present(booking) {
    this.#stay = booking;
    this.#booking = booking;
    history.replaceState(history.state, "", bookingFragment(booking));
    const roomSkipped = Boolean(history.state?.roomSkipped);
    const unfinished = ["confirm", "pay"].includes(this.hotel.flow) && ["held", "expired"].includes(booking.status);
    const screen = unfinished ? this.details : this.confirmation;
    screen.show(booking, roomSkipped);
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
      if (status === "held") await cancelBooking(hold);
    } catch (error) {
      asRefusal(error); // The hold then ends by itself.
    }
  }
}

async function start() {
  try {
    const page = new BookingPage(new Hotel(await getProperty()));
    const { name } = page.hotel.property;
    document.title = `${say("title")} · ${name}`;
    fill(byId("hotel"), name);
    addEventListener("popstate", () => page.route());
    addEventListener("pageshow", (event) => event.persisted && page.route());
    await page.route();
  } catch (error) {
    warn(asRefusal(error).message, button({ class: "quiet" }, start, say("retry")));
  }
}

translatePage();
drawLanguageMenu();
start();
