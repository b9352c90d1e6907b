// @ts-check
/** @import { Booking, PricedStay } from "./shapes.js" */
/** @import { Guest } from "api" */
/** @import { Hotel } from "./hotel.js" */
import { whileBusy } from "../common/busy.js";
import { byId, fill, h } from "../common/dom.js";
import { countdown } from "./countdown.js";
import { LANGUAGE, say } from "./language.js";
import { button, showScreen } from "./parts.js";
import { dueNow, needsPaymentAhead } from "./prices.js";
import { showSteps } from "./steps.js";
import { staySummary } from "./summary.js";

/** The screen that asks who is coming, while the room is on hold. */
export class DetailsScreen {
  #form = /** @type {HTMLFormElement} */ (byId("guest"));

  /**
   * @param {Hotel} hotel
   * @param {{ submit: (guest: Guest) => Promise<void>, renew: () => Promise<unknown>, back: () => unknown }} actions
   */
  constructor(hotel, actions) {
    this.hotel = hotel;
    this.actions = actions;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(byId("proceed"), () => actions.submit(this.#guest()));
    });
    byId("back").addEventListener("click", () => whileBusy(byId("back"), actions.back));
  }

  /**
   * @param {PricedStay & Partial<Omit<Booking, "rooms">>} stay
   * @param {boolean} roomSkipped
   */
  show(stay, roomSkipped) {
    showSteps(this.hotel, "details", roomSkipped);
    fill(byId("details-stay"), ...staySummary(this.hotel, stay));
    const { verb, note } = this.#nextStep(stay);
    fill(byId("proceed"), verb);
    fill(byId("guest-note"), note);

    byId("hold").classList.remove("lapsed");
    const clock = stay.expires_at && countdown(stay.expires_at, () => this.#showLapse());
    fill(byId("hold"), clock && h("p", {}, say("holding")), clock);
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
    if (LANGUAGE !== "en") fields.push(["lang", LANGUAGE]);
    fill(byId("hand-over"), ...fields.map(([name, value]) => h("input", { type: "hidden", name, value })));
    this.#form.action = checkout_url ?? "";
    this.#form.submit();
  }

  /**
   * What the button says, and what it will mean for the guest's money.
   * @param {PricedStay} stay
   */
  #nextStep({ rooms }) {
    const { hotel } = this;
    if (hotel.flow === "request") return { verb: say("request_booking"), note: say("request_note") };
    if (hotel.flow === "confirm") {
      const note = say(needsPaymentAhead(rooms) ? "arrange_payment" : "confirm_note", { hotel: hotel.property.name });
      return { verb: say("confirm_booking"), note };
    }
    const amount = dueNow(rooms);
    if (Number(amount) === 0) return { verb: say("continue"), note: say("nothing_due_note") };
    return { verb: say("continue_to_payment"), note: say("pay_note", { price: hotel.money(amount) }) };
  }

  #showLapse() {
    const renew = async () => {
      await this.actions.renew();
      byId("details-title").focus();
    };
    byId("hold").classList.add("lapsed");
    fill(
      byId("hold"),
      h("p", { role: "alert" }, say("hold_lapsed")),
      button({ class: "quiet" }, renew, say("hold_again")),
    );
  }

  /** @returns {Guest} */
  #guest() {
    const fields = new FormData(this.#form);
    const entries = ["name", "email", "phone", "note"].map((name) => [name, String(fields.get(name)).trim()]);
    return Object.fromEntries(entries.filter(([, text]) => text));
  }
}
