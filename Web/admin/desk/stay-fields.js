// @ts-check

import { addDays, parseDay } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { button, checkbox, field } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/desk.js";
import { firstChangeableNight, roomsToChange } from "./bookings.js";
import { RoomFields } from "./room-fields.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom } from "../core/shapes.js" */
/** @import { Booking } from "api" */

/**
 * What the form of a new booking begins with.
 * @typedef {object} StayStart
 * @property {string} [day]
 * @property {string} [until] The day of check-out.
 * @property {string} [room]
 * @property {string} [plan]
 * @property {Booking} [like] An earlier booking, whose guest and rooms are booked again.
 */

/** The controls for a booking's dates and rooms. */
export class StayFields {
  /** @type {RoomFields[]} */
  #rooms = [];
  #roomList = h("div", { class: "stack" });
  promoCode = h("input");
  keepPrices = checkbox(say("keep_prices_were_agreed"), false);
  reprice = checkbox(say("price_nights_come_again"), false);
  onChange = () => {};
  onCurrentRoomChange = () => {};
  /** @type {RoomFields | undefined} */
  #lastUsed;

  /**
   * @param {Hotel} hotel
   * @param {StayStart & { booking?: Booking }} start
   */
  constructor(hotel, { booking, like, room, plan, day = hotel.today, until = addDays(day, 1) }) {
    /** @type {Hotel} */
    this.hotel = hotel;
    const required = { type: "date", required: true };
    this.checkIn = h("input", {
      ...required,
      value: booking?.check_in ?? day,
      autofocus: true,
    });
    this.checkOut = h("input", { ...required, value: booking?.check_out ?? until });
    this.checkIn.addEventListener("input", () => this.#keepDatesInOrder());
    const firstNight = booking && firstChangeableNight(booking, hotel.today);
    this.fromNight = h("input", {
      type: "date",
      min: booking?.check_in,
      value: firstNight,
      required: Boolean(firstNight),
    });

    const third = booking
      ? field(say("rooms_change_from"), this.fromNight, say("earlier_nights_stay_as"))
      : field(say("promo_code"), this.promoCode);
    const dates = [field(say("check_in"), this.checkIn), field(say("check_out"), this.checkOut), third];
    const add = button([icon("plus"), say("add_a_room")], () => this.#copyLastRoom(), { class: "small" });
    this.element = h(
      "div",
      { class: "stack", oninput: () => this.#noteChange(), onchange: () => this.#offerChoices() },
      h("div", { class: "fields" }, dates),
      this.#roomList,
      h("p", {}, add),
      booking && [this.keepPrices.element, this.reprice.element],
    );
    const newRooms = like ? roomsToChange(like).map(wishesOf) : [{ room, plan }];
    for (const details of booking ? roomsToChange(booking) : newRooms) this.#addRoom(details);
  }

  /** The room that was used or added last. */
  get currentRoom() {
    return this.#lastUsed && this.#rooms.includes(this.#lastUsed) ? this.#lastUsed : this.#rooms[0];
  }

  /**
   * Gives the current room a type and a plan.
   * @param {string} room
   * @param {string} plan
   */
  choose(room, plan) {
    this.currentRoom.choose(room, plan);
  }

  /** As the API takes them. */
  get order() {
    return {
      check_in: this.checkIn.value,
      check_out: this.checkOut.value,
      rooms: this.#rooms.flatMap((fields) => fields.orders),
    };
  }

  /** What a change says about prices. */
  get pricing() {
    return {
      keep_prices: this.keepPrices.input.checked || undefined,
      reprice: this.reprice.input.checked || undefined,
    };
  }

  /** The rooms of a change, with the night from which they apply. */
  get newRooms() {
    const { rooms } = this.order;
    const from = this.fromNight.value;
    if (!from) return { rooms };
    return { from, rooms: rooms.filter((room) => !room.check_out || room.check_out > from) };
  }

  #copyLastRoom() {
    const last = this.#rooms[this.#rooms.length - 1];
    const copy = this.#addRoom(wishesOf(last.order));
    copy.price.element.value = last.price.element.value;
    copy.room.focus();
    // As for anything typed, the preview follows and the dialog knows that it has input.
    copy.price.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** @param {Partial<BookedRoom>} details */
  #addRoom(details) {
    /** @type {RoomFields} */
    const fields = new RoomFields(this.hotel, details, () => {
      this.#rooms.splice(this.#rooms.indexOf(fields), 1);
      fields.element.remove();
      this.#rooms[0].room.focus();
      this.#noteChange();
    });
    fields.element.addEventListener("focusin", () => {
      if (fields !== this.currentRoom) this.onCurrentRoomChange();
      this.#lastUsed = fields;
    });
    this.#rooms.push(fields);
    this.#roomList.append(fields.element);
    this.#noteChange();
    return fields;
  }

  #noteChange() {
    this.#offerChoices();
    this.onChange();
  }

  #offerChoices() {
    for (const fields of this.#rooms) fields.removeButton.hidden = this.#rooms.length === 1;
    const canKeep = this.#rooms.some((fields) => fields.isMoved) && !this.reprice.input.checked;
    this.keepPrices.element.hidden = !canKeep;
    if (!canKeep) this.keepPrices.input.checked = false;
  }

  /** Moves the check-out along when the check-in passes it. */
  #keepDatesInOrder() {
    const day = parseDay(this.checkIn.value);
    if (day === null || this.checkOut.value > day) return;
    this.checkOut.value = addDays(day, 1);
  }
}

/** @param {Partial<BookedRoom>} room What another room takes over from it. */
function wishesOf({ room, plan, adults, child_ages, extras }) {
  return { room, plan, adults, child_ages, extras };
}
