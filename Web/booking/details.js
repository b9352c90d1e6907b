// @ts-check
/** @import { Booking, Guest, PricedStay } from "../api-types.js" */
/** @import { Hotel } from "./hotel.js" */
import { countdown } from "./countdown.js";
import { button, byId, fill, h, showScreen, whileBusy } from "./dom.js";
import { staySummary } from "./prices.js";
import { showSteps } from "./steps.js";

const WORDS = {
  confirm: ["Confirm booking", "Nothing is charged now: you pay at the property."],
  pay: ["Continue to payment", "Your booking is confirmed once you have paid."],
  request: ["Request booking", "We hold the room for you while the hotel confirms your booking."],
  none: ["", ""],
};

/** The second screen: who is coming, asked while the room is on hold. */
export class DetailsScreen {
  #form = /** @type {HTMLFormElement} */ (byId("guest"));

  /**
   * @param {Hotel} hotel
   * @param {{ submit: (guest: Guest) => Promise<void>, renew: () => Promise<unknown>, back: () => unknown }} actions
   */
  constructor(hotel, actions) {
    this.hotel = hotel;
    this.actions = actions;
    const [verb, note] = WORDS[hotel.flow];
    fill("proceed", verb);
    fill("guest-note", note);
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(byId("proceed"), () => actions.submit(this.#guest()));
    });
    byId("back").addEventListener("click", () => whileBusy(byId("back"), actions.back));
  }

  /**
   * @param {PricedStay & Partial<Booking>} stay
   * @param {boolean} roomSkipped
   */
  show(stay, roomSkipped) {
    showSteps(this.hotel, "Details", roomSkipped);
    fill("details-stay", ...staySummary(this.hotel, stay));
    byId("hold").classList.remove("lapsed");
    const clock = stay.expires_at && countdown(stay.expires_at, () => this.#showLapse());
    fill("hold", clock && h("p", {}, "We are holding this for you."), clock && h("p", {}, "Time left: ", clock));
    if (stay.status === "expired") this.#showLapse();
    showScreen("details");
  }

  /**
   * Posts the guest's details and the hold to the hotel's own checkout.
   * @param {Booking} hold
   */
  handOver({ id, token }) {
    const { property, checkout_url } = this.hotel.property;
    const fields = Object.entries({ property, id, token });
    fill("hand-over", ...fields.map(([name, value]) => h("input", { type: "hidden", name, value })));
    this.#form.action = checkout_url ?? "";
    this.#form.submit();
  }

  #showLapse() {
    const renew = async () => {
      await this.actions.renew();
      byId("details-title").focus();
    };
    byId("hold").classList.add("lapsed");
    fill(
      "hold",
      h("p", { role: "alert" }, "Your hold has run out, but the room may still be available."),
      button({ class: "quiet" }, renew, "Hold it again"),
    );
  }

  /** @returns {Guest} */
  #guest() {
    const fields = new FormData(this.#form);
    const entries = ["name", "email", "phone", "note"].map((name) => [name, String(fields.get(name)).trim()]);
    return Object.fromEntries(entries.filter(([, text]) => text));
  }
}
