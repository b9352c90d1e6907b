// @ts-check

import { get } from "../core/api.js";
import { dayOf, withReadableDays } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { isSameCode } from "../core/text.js";
import { AmountInput } from "../ui/amount-input.js";
import { field, iconButton, refresher, select } from "../ui/controls.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom, Reason } from "../core/types.js" */

/** @typedef {{ checkIn: string, checkOut: string, promoCode: string }} StayFields */

/** The controls for one room of a booking, and a line that says what it would cost. */
export class RoomFields {
  /**
   * @param {Hotel} hotel
   * @param {Partial<BookedRoom>} room
   * @param {() => void} onRemove
   */
  constructor(hotel, room, onRemove) {
    this.hotel = hotel;
    const sold = hotel.settings.rooms.filter((type) => hotel.plansOf(type.code).length > 0);
    const chosen = sold.find((type) => isSameCode(type.code, room.room))?.code;
    this.room = select(sold.map((type) => [type.code, hotel.nameOf(type)]), chosen);
    this.plan = select([]);
    this.adults = h("input", { type: "number", min: 1, max: 20, required: true, value: room.adults ?? 2 });
    this.childAges = h("input", { placeholder: "4, 9", pattern: "[\\d\\s,]*", value: room.child_ages?.join(", ") });
    this.price = new AmountInput(() => hotel, { placeholder: "As loaded" });
    this.extras = (hotel.settings.charges ?? []).filter((charge) => charge.optional).map((charge) => {
      const value = room.extras?.find((extra) => isSameCode(extra.code, charge.code))?.count ?? 0;
      return { charge, input: h("input", { type: "number", min: 0, max: charge.max_count ?? 1, value }) };
    });
    /** A room of a booking may arrive later or leave earlier than the others. */
    this.checkIn = room.check_in ? h("input", { type: "date", value: room.check_in }) : null;
    this.checkOut = room.check_out ? h("input", { type: "date", value: room.check_out }) : null;
    this.estimate = h("div", { class: "estimate muted", "aria-live": "polite" });
    this.removeButton = iconButton("close", "Remove this room", onRemove);
    this.element = h(
      "fieldset",
      { class: "panel room" },
      h("legend", { class: "unseen" }, "Room"),
      h("div", { class: "fields" }, field("Room type", this.room), field("Plan", this.plan)),
      h(
        "div",
        { class: "fields narrow" },
        [
          field("Adults", this.adults),
          field("Children's ages", this.childAges),
          field("Price a night", this.price.element),
        ],
        this.checkIn && field("Arrives", this.checkIn),
        this.checkOut && field("Leaves", this.checkOut),
        this.extras.map(({ charge, input }) => field(hotel.nameOf(charge), input)),
      ),
      this.estimate,
      this.removeButton,
    );
    this.room.addEventListener("change", () => this.#listPlans(this.plan.value));
    this.#listPlans(room.plan);
    /** @type {StayFields} */
    this.stay = { checkIn: "", checkOut: "", promoCode: "" };
    this.refreshEstimate = refresher(this.estimate, () => this.#estimate());
  }

  /** The room as the API takes it. */
  get order() {
    const extras = this.extras.map(({ charge, input }) => ({ code: charge.code, count: Number(input.value) }))
      .filter((extra) => extra.count > 0);
    return {
      room: this.room.value,
      plan: this.plan.value,
      adults: Number(this.adults.value),
      child_ages: this.childAges.value.split(/[\s,]+/).filter(Boolean).map(Number),
      extras: extras.length > 0 ? extras : undefined,
      price: this.price.read(),
      check_in: this.checkIn?.value || undefined,
      check_out: this.checkOut?.value || undefined,
    };
  }

  /** @param {StayFields} stay */
  showEstimate(stay) {
    this.stay = stay;
    this.refreshEstimate();
  }

  async #estimate() {
    const { checkIn, checkOut, promoCode } = this.stay;
    const { room, plan, adults, child_ages: ages, price, extras } = this.order;
    const nights = dayOf(checkOut) - dayOf(checkIn);
    if (!(nights > 0) || price || adults < 1) return null;
    const query = { check_in: checkIn, room, plan, adults, child_ages: ages.join(","), promo_code: promoCode };
    /** @type {{ stays: { total: string | null, reasons: Reason[] }[] }} */
    const { stays } = await get(`${this.hotel.path}/stays`, query);
    const stay = stays[nights - 1];
    if (!stay?.total) return stay?.reasons.map((reason) => withReadableDays(reason.message)).join(" ");
    return [h("b", {}, this.hotel.money(stay.total)), extras ? " for the stay, before extras" : " for the stay"];
  }

  /** @param {string | null | undefined} chosen */
  #listPlans(chosen) {
    const options = this.hotel.plansOf(this.room.value).map((plan) => {
      return h("option", { value: plan, selected: isSameCode(plan, chosen) }, this.hotel.planName(plan));
    });
    fill(this.plan, options);
  }
}
