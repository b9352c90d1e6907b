// @ts-check

import { fill, h } from "../../common/dom.js";
import { boundsOf } from "../core/schema.js";
import { isSameCode } from "../core/text.js";
import { AmountInput } from "../ui/amount-input.js";
import { field, iconButton, select } from "../ui/controls.js";
import { say } from "../words/desk.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom } from "../core/shapes.js" */

/** As many as a booking takes. */
const MOST_ROOMS = 20;

/**
 * The controls for one room of a booking. What it has stays on offer, even if it is no longer sold.
 */
export class RoomFields {
  /**
   * @param {Hotel} hotel
   * @param {Partial<BookedRoom>} room
   * @param {() => void} onRemove
   */
  constructor(hotel, room, onRemove) {
    this.hotel = hotel;
    this.start = room;
    const isBooked = Boolean(room.total);
    const sold = hotel.settings.rooms.map((type) => type.code).filter((code) => hotel.plansOf(code).length > 0);
    const types = including(sold, isBooked ? room.room : undefined);
    const chosen = types.find((code) => isSameCode(code, room.room));
    this.room = select(types.map((code) => [code, hotel.roomName(code)]), chosen);
    this.plan = select([]);
    this.adults = h("input", {
      type: "number",
      min: 1,
      max: boundsOf("rooms[0].max_adults").max,
      required: true,
      value: room.adults ?? 2,
    });
    this.childAges = h("input", {
      placeholder: "4, 9",
      pattern: "[\\d\\s,]*",
      value: room.child_ages?.join(", "),
    });
    this.price = new AmountInput(() => hotel, {
      placeholder: isBooked ? say("no_new_price") : say("as_loaded"),
    });
    this.extras = extraInputs(hotel, room, isBooked);
    this.quantity = isBooked ? null : h("input", { type: "number", min: 1, max: MOST_ROOMS, required: true, value: 1 });
    /** A room of a booking may arrive later or leave earlier than the others. */
    this.checkIn = room.check_in ? h("input", { type: "date", value: room.check_in }) : null;
    this.checkOut = room.check_out ? h("input", { type: "date", value: room.check_out }) : null;
    this.removeButton = iconButton("close", say("remove_this_room"), onRemove);
    this.element = h(
      "fieldset",
      { class: "panel room" },
      h("legend", { class: "unseen" }, say("room")),
      h("div", { class: "fields" }, field(say("room_type"), this.room), field(say("plan"), this.plan)),
      h(
        "div",
        { class: "fields narrow" },
        [
          this.quantity && field(say("quantity"), this.quantity),
          field(say("adults"), this.adults),
          field(say("childrens_ages"), this.childAges),
          field(say("price_a_night"), this.price.element),
        ],
        this.checkIn && field(say("arrives"), this.checkIn),
        this.checkOut && field(say("leaves"), this.checkOut),
        this.extras.map(({ name, input }) => field(name, input)),
      ),
      this.removeButton,
    );
    this.room.addEventListener("input", () => this.#listPlans(this.plan.value));
    this.#listPlans(room.plan);
    this.bookedProduct = isBooked ? this.#product : null;
  }

  /** Whether a room that was booked has been given another room type or plan. */
  get isMoved() {
    return this.bookedProduct !== null && this.bookedProduct !== this.#product;
  }

  /**
   * @param {string} room
   * @param {string} plan
   */
  choose(room, plan) {
    this.room.value = [...this.room.options].find((option) => isSameCode(option.value, room))?.value ?? room;
    this.#listPlans(plan);
    this.plan.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** The room once for each of its quantity. */
  get orders() {
    const quantity = Math.min(Math.max(Math.trunc(Number(this.quantity?.value)) || 1, 1), MOST_ROOMS);
    return Array.from({ length: quantity }, () => this.order);
  }

  /** The room as the API takes it. */
  get order() {
    const extras = this.extras.map(({ code, input }) => ({ code, count: Number(input.value) }))
      .filter((extra) => extra.count > 0);
    return {
      id: this.start.id,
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

  get #product() {
    return `${this.room.value}/${this.plan.value}`;
  }

  /** @param {string | null | undefined} chosen */
  #listPlans(chosen) {
    const { hotel, start } = this;
    const bookedPlan = start.total && isSameCode(this.room.value, start.room) ? start.plan : undefined;
    const options = including(hotel.plansOf(this.room.value), bookedPlan).map((plan) => {
      return h("option", { value: plan, selected: isSameCode(plan, chosen) }, hotel.planName(plan));
    });
    fill(this.plan, options);
  }
}

/**
 * @param {string[]} codes
 * @param {string | null | undefined} code
 */
function including(codes, code) {
  return !code || codes.some((each) => isSameCode(each, code)) ? codes : [...codes, code];
}

/**
 * @param {Hotel} hotel
 * @param {Partial<BookedRoom>} room
 * @param {boolean} isBooked
 */
function extraInputs(hotel, { extras: chosen = [], charges = [] }, isBooked) {
  const offered = (hotel.settings.charges ?? []).filter((charge) => charge.optional);
  const offeredCodes = offered.map((charge) => charge.code);
  const codes = isBooked ? chosen.map((extra) => extra.code).reduce(including, offeredCodes) : offeredCodes;
  return codes.map((code) => {
    const isThis = (/** @type {{ code: string }} */ item) => isSameCode(item.code, code);
    const offer = offered.find(isThis);
    const value = chosen.find(isThis)?.count ?? 0;
    const max = Math.max(value, offer?.max_count ?? 1);
    const name = hotel.nameOf(offer ?? charges.find(isThis) ?? { code });
    return { code, name, input: h("input", { type: "number", min: 0, max, value }) };
  });
}
