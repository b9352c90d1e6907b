// @ts-check
// How many rooms of each type a group gets, and at what price.

import { asRefusal } from "../../common/api.js";
import { h, setText } from "../../common/dom.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { AmountInput } from "../ui/amount-input.js";
import { table } from "../ui/controls.js";
import { say } from "../words/groups.js";
/** @import { RateTable } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

export class RoomCounts {
  #latest = 0;

  /** @param {Hotel} hotel */
  constructor(hotel) {
    this.hotel = hotel;
    this.lines = hotel.settings.rooms.map((type) => {
      const name = hotel.nameOf(type);
      const count = h("input", { type: "number", min: 0, placeholder: "0", "aria-label": say("rooms_of", { name }) });
      const price = new AmountInput(() => hotel, { "aria-label": say("price_of", { name }) });
      count.addEventListener("input", () => price.element.required = Number(count.value) > 0);
      return { type, name, count, price, free: h("span"), usual: h("span") };
    });
    const titles = [
      say("room_type"),
      say("free"),
      say("usual_price"),
      say("rooms"),
      say("price_in", { currency: hotel.currency }),
    ];
    const rows = this.lines.map(({ name, free, usual, count, price }) => [name, free, usual, count, price.element]);
    this.element = h("div", { class: "room-counts" }, table(say("rooms_to_keep"), titles, rows, [1, 2]));
  }

  /** As the API takes them. */
  read() {
    return this.lines.filter(({ count }) => Number(count.value) > 0)
      .map(({ type, count, price }) => ({ room: type.code, count: Number(count.value), price: price.read() }));
  }

  /**
   * Shows each type's rooms that are free on all these nights, and a plan's price on the first.
   * @param {{ from: string, to: string }} nights
   * @param {string} plan
   */
  async showFree(nights, plan) {
    const turn = ++this.#latest;
    /** @type {RateTable | null} */
    const rates = await get(`${this.hotel.path}/rates`, nights).catch((error) => asRefusal(error) && null);
    if (turn !== this.#latest) return;
    for (const { type, free, usual } of this.lines) {
      const room = rates?.rooms.find((room) => isSameCode(room.code, type.code));
      const prices = room?.plans.find((product) => isSameCode(product.code, plan));
      const price = prices?.prices[0];
      setText(free, room ? String(Math.min(...room.stock.free)) : "–");
      setText(usual, price ? this.hotel.money(String(price)) : "–");
    }
  }
}
