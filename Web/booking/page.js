// @ts-check
// The booking page: which screen is on show, and the life of the hold behind it.
/** @import { Booking, Guest, PricedStay } from "../api-types.js" */
import { bookingFragment, readBookingKey, readSearch } from "./address.js";
import { asProblem, createHold, getProperty, now, onBooking } from "./api.js";
import { ConfirmationScreen } from "./confirmation.js";
import { DetailsScreen } from "./details.js";
import { button, byId, fill, warn } from "./dom.js";
import { Hotel } from "./hotel.js";
import { SearchScreen } from "./search.js";

class BookingPage {
  /** @type {PricedStay | undefined} What the guest has chosen. */
  #stay;
  /** @type {Booking | undefined} */
  #booking;
  #reserving = false;

  /** @param {Hotel} hotel */
  constructor(hotel) {
    this.hotel = hotel;
    this.search = new SearchScreen(hotel, (stay, onlyOffer) => this.#attempt(() => this.#reserve(stay, onlyOffer)));
    this.details = new DetailsScreen(hotel, {
      submit: (guest) => this.#attempt(() => this.#submit(guest)),
      renew: () => this.#attempt(async () => this.#present(await this.#hold())),
      back: () => this.#attempt(() => this.#returnToSearch()),
    });
    this.confirmation = new ConfirmationScreen(hotel, () => this.#attempt(() => this.#cancel()));
  }

  /** Shows what the address names. */
  route() {
    return this.#attempt(async () => {
      const key = readBookingKey();
      if (key) return this.#present(await onBooking(key));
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
    const problem = await step().then(() => undefined, asProblem);
    if (!problem) return;
    const gone = ["unavailable", "price_changed", "not_found"].includes(problem.code);
    if (gone) await this.#returnToSearch();
    const blank = !document.querySelector("main > div:not([hidden], #alert)");
    warn(problem.message, blank ? button({ class: "quiet" }, () => this.route(), "Try again") : undefined);
    if (gone) byId("search-title").focus({ preventScroll: true });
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
      // A token cannot add a name to a hold. Where nothing will confirm it with one, the hold waits for the name.
      const hold = this.hotel.flow === "request" ? undefined : await this.#hold();
      history.pushState({ roomSkipped }, "", "#details");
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
      rooms: rooms.map(({ room, plan, adults, child_ages }) => ({ room, plan, adults, child_ages })),
      guest,
      promo_code: readSearch().party.promoCode || null,
      expected_total: total,
    });
  }

  /** @param {Guest} guest */
  async #submit(guest) {
    if (this.hotel.flow === "request") return this.#present(await this.#hold(guest));
    let hold = this.#booking && await onBooking(this.#booking);
    // A guest who was slow loses nothing, as long as the room is still free at the same price.
    const lapsed = hold?.status === "held" && Date.parse(hold.expires_at ?? "") <= now();
    if (!hold || lapsed || hold.status === "expired") hold = await this.#hold();
    this.#present(hold);
    if (hold.status !== "held") return;
    if (this.hotel.flow === "confirm") return this.#present(await onBooking(hold, "/confirm", { guest }));
    // From here on the hold is the checkout's to confirm, and not this page's to release.
    this.#booking = undefined;
    this.details.handOver(hold);
  }

  async #cancel() {
    if (!this.#booking) return;
    this.#present(await onBooking(this.#booking, "/cancel"));
    byId("confirmation-title").focus();
  }

  /** @param {Booking} booking */
  #present(booking) {
    this.#stay = this.#booking = booking;
    history.replaceState(history.state, "", bookingFragment(booking));
    const roomSkipped = Boolean(history.state?.roomSkipped);
    const unfinished = ["confirm", "pay"].includes(this.hotel.flow) && ["held", "expired"].includes(booking.status);
    (unfinished ? this.details : this.confirmation).show(booking, roomSkipped);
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
      if ((await onBooking(hold)).status === "held") await onBooking(hold, "/cancel");
    } catch (error) {
      asProblem(error); // The hold then ends by itself.
    }
  }
}

async function start() {
  try {
    const page = new BookingPage(new Hotel(await getProperty()));
    const { name } = page.hotel.property;
    document.title = `Book your stay · ${name}`;
    fill("hotel", name);
    addEventListener("popstate", () => page.route());
    addEventListener("pageshow", (event) => event.persisted && page.route());
    await page.route();
  } catch (error) {
    warn(asProblem(error).message, button({ class: "quiet" }, start, "Try again"));
  }
}

start();
