// @ts-check
/** @import { Booking, GuestDetails } from "./shapes.js" */
/** @import { Hotel } from "./hotel.js" */
import { whileBusy } from "../common/busy.js";
import { byId, fill, h } from "../common/dom.js";
import { paymentInstructions } from "./account.js";
import { isConfirmedByCard } from "./cards.js";
import { consentBox } from "./consent.js";
import { countdown } from "./countdown.js";
import { LANGUAGE, say } from "./language.js";
import { button, showScreen } from "./parts.js";
import { dueNow, needsPaymentAhead } from "./prices.js";
import { showSteps } from "./steps.js";
import { staySummary } from "./summary.js";

const GUEST_FIELDS = /** @type {const} */ (["name", "email", "phone", "note"]);

/** The screen that asks who is coming, while the room is on hold. */
export class DetailsScreen {
  #form = /** @type {HTMLFormElement} */ (byId("guest"));

  /**
   * @param {Hotel} hotel
   * @param {object} actions
   * @param {(details: GuestDetails) => Promise<void>} actions.submit
   * @param {() => Promise<unknown>} actions.renew
   * @param {() => unknown} actions.back
   */
  constructor(hotel, actions) {
    this.hotel = hotel;
    this.actions = actions;
    fill(byId("consent"), consentBox(hotel));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(byId("proceed"), () => actions.submit(this.#details()));
    });
    byId("back").addEventListener("click", () => whileBusy(byId("back"), actions.back));
  }

  /**
   * @param {Booking} hold
   * @param {boolean} roomSkipped
   */
  show(hold, roomSkipped) {
    showSteps(this.hotel, "details", roomSkipped, isConfirmedByCard(hold));
    fill(byId("details-stay"), ...staySummary(this.hotel, hold));
    fill(byId("guest-total"), h("span", {}, say("grand_total")), " ", this.hotel.money(hold.total));
    fill(byId("guest-note"), this.#moneyNote(hold));
    this.#restore(hold);

    byId("hold").classList.remove("lapsed");
    const clock = hold.expires_at && countdown(hold.expires_at, () => this.#showLapse());
    fill(byId("hold"), clock && h("p", {}, say("holding")), clock);
    if (hold.status === "expired") this.#showLapse();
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
   * What the button will mean for the guest's money.
   * @param {Booking} hold
   */
  #moneyNote(hold) {
    const { hotel } = this;
    const { rooms } = hold;
    if (hotel.flow === "pay") {
      const amount = dueNow(rooms);
      return Number(amount) ? say("pay_note", { price: hotel.money(amount) }) : say("nothing_due_note");
    }
    // A hold that has run out does not tell whether cards are taken.
    if (hold.status === "expired") return "";
    if (isConfirmedByCard(hold)) return say("card_note", { price: hotel.money(hold.due) });
    if (hotel.flow === "request") return say("request_note");
    if (hotel.takesCards) return say("no_charge_note");
    if (!hotel.isPaidInPerson) return [say("no_charge_note"), paymentInstructions(hotel)];
    return say(needsPaymentAhead(rooms) ? "arrange_payment" : "confirm_note", { hotel: hotel.property.name });
  }

  /**
   * A guest who comes back from Stripe's page without paying need not type it all again.
   * @param {Booking} hold
   */
  #restore({ guest }) {
    for (const name of GUEST_FIELDS) {
      const field = /** @type {HTMLInputElement} */ (this.#form.elements.namedItem(name));
      field.value ||= guest?.[name] ?? "";
    }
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

  /** @returns {GuestDetails} */
  #details() {
    const fields = new FormData(this.#form);
    const entries = GUEST_FIELDS.map((name) => [name, String(fields.get(name)).trim()]);
    const guest = Object.fromEntries(entries.filter(([, text]) => text));
    return { guest, accept_terms: fields.has("accept_terms") };
  }
}
