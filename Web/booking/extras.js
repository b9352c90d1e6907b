// @ts-check
/** @import { ChosenExtra, Extra } from "./shapes.js" */
/** @import { ChosenRoom, ChosenStay } from "./choice.js" */
/** @import { Hotel } from "./hotel.js" */
import { whileBusy } from "../common/busy.js";
import { byId, fill, h } from "../common/dom.js";
import { readSearch } from "./address.js";
import { chooseStay } from "./choice.js";
import { describeParty } from "./hotel.js";
import { say } from "./language.js";
import { showScreen } from "./parts.js";
import { getQuote, refusal } from "./requests.js";
import { Stepper } from "./stepper.js";
import { showSteps } from "./steps.js";
import { staySummary } from "./summary.js";

/** @type {(extras: ChosenExtra[] | undefined, code: string) => number} */
const countOf = (extras, code) => extras?.find((extra) => extra.code === code)?.count ?? 0;

/** The screen before the hold, for rooms that have extras. Every total on it is the API's, with the taxes on them. */
export class ExtrasScreen {
  /** @type {ChosenStay} The stay with the extras that have been priced. */
  #stay = { check_in: "", check_out: "", rooms: [], total: "0" };
  /** @type {ChosenExtra[][]} Each room's extras as the steppers show them, which may be ahead of the prices. */
  #wanted = [];
  /** @type {{ room: number, extra: Extra, stepper: Stepper }[]} */
  #controls = [];
  /** Prices are asked for one after another, so that a late answer cannot replace a newer one. */
  #pricing = Promise.resolve();
  #failures = 0;

  /**
   * @param {Hotel} hotel
   * @param {object} actions
   * @param {(step: () => Promise<void>) => Promise<void>} actions.attempt Runs a step, and shows its problem if any.
   * @param {(stay: ChosenStay) => Promise<void>} actions.proceed
   * @param {() => unknown} actions.back
   */
  constructor(hotel, actions) {
    this.hotel = hotel;
    this.actions = actions;
    const proceed = byId("extras-proceed");
    proceed.addEventListener("click", () => whileBusy(proceed, () => this.#proceed()));
    byId("extras-back").addEventListener("click", () => whileBusy(byId("extras-back"), actions.back));
  }

  /** @param {ChosenStay} stay */
  show(stay) {
    this.#stay = stay;
    this.#wanted = stay.rooms.map(() => []);
    this.#controls = [];
    fill(byId("extras-rooms"), ...stay.rooms.map((room, index) => this.#roomSection(room, index)));
    this.#drawCounts();
    this.#drawSummary();
    showSteps(this.hotel, "room");
    showScreen("extras");
  }

  /**
   * @param {ChosenRoom} room
   * @param {number} index
   */
  #roomSection(room, index) {
    if (!room.extrasOnOffer.length) return false;
    const name = `${say("room_number", { n: index + 1 })} · ${this.hotel.roomName(room.room)}`;
    const rows = room.extrasOnOffer.map((extra) => this.#extraRow(index, extra));
    // Two rooms may be of one type, and then only their guests tell which needs the cot.
    const guests = h("p", { class: "muted" }, describeParty(room.adults, room.child_ages.length));
    const heading = this.#stay.rooms.length > 1 && h("hgroup", {}, h("h3", {}, name), guests);
    return h("div", { role: "group", "aria-label": name }, heading, h("ul", {}, ...rows));
  }

  /**
   * @param {number} room
   * @param {Extra} extra
   */
  #extraRow(room, extra) {
    const stepper = new Stepper({
      min: 0,
      max: extra.max_count,
      fewer: say("fewer_of", { name: extra.name }),
      more: say("more_of", { name: extra.name }),
      step: (by) => this.#step(room, extra.code, by),
    });
    this.#controls.push({ room, extra, stepper });
    return h(
      "li",
      { class: "extra", "data-extra": extra.code },
      stepper.node,
      h("p", { class: "price" }, this.hotel.money(extra.amount)),
      extra.description && h("p", { class: "muted" }, extra.description),
    );
  }

  /**
   * @param {number} room
   * @param {string} code
   * @param {number} by
   */
  #step(room, code, by) {
    const count = countOf(this.#wanted[room], code) + by;
    const others = this.#wanted[room].filter((extra) => extra.code !== code);
    this.#wanted[room] = count ? [...others, { code, count }] : others;
    this.#drawCounts();
    this.#pricing = this.#pricing.then(async () => {
      // An earlier turn may have priced this press too, or have been refused and undone it.
      const isSettled = this.#wanted[room] === this.#stay.rooms[room]?.extras;
      if (!isSettled) await this.actions.attempt(() => this.#price(room));
    });
  }

  /**
   * Prices a room with the extras that are wanted by now. If that fails, its steppers go back to what was priced.
   * @param {number} index
   */
  async #price(index) {
    const stay = this.#stay;
    const room = stay.rooms[index];
    const extras = this.#wanted[index];
    try {
      const offer = await quoteRoom(stay, room, extras);
      if (stay !== this.#stay) return;
      this.#stay = chooseStay(stay, stay.rooms.with(index, { ...room, ...offer, extras }));
      this.#drawSummary();
    } catch (error) {
      if (stay !== this.#stay) return;
      this.#failures += 1;
      this.#wanted[index] = room.extras ?? [];
      this.#drawCounts();
      throw error;
    }
  }

  /** Goes on only with what the guest asked for, so not if a price that was still on its way is refused. */
  async #proceed() {
    const failures = this.#failures;
    let awaited;
    while (awaited !== this.#pricing) {
      awaited = this.#pricing;
      await awaited;
    }
    if (failures === this.#failures && !byId("extras").hidden) await this.actions.proceed(this.#stay);
  }

  #drawCounts() {
    for (const { room, extra, stepper } of this.#controls) {
      stepper.show(extra.name, countOf(this.#wanted[room], extra.code));
    }
  }

  #drawSummary() {
    fill(byId("extras-stay"), ...staySummary(this.hotel, this.#stay));
    fill(byId("extras-total"), h("span", {}, say("grand_total")), " ", this.hotel.money(this.#stay.total));
  }
}

/**
 * @param {ChosenStay} stay
 * @param {ChosenRoom} room
 * @param {ChosenExtra[]} extras
 */
async function quoteRoom({ check_in, check_out }, room, extras) {
  const { offers, unavailable } = await getQuote({
    check_in,
    check_out,
    room: room.room,
    plan: room.plan,
    adults: String(room.adults),
    child_ages: room.child_ages.join(","),
    extras: extras.map(({ code, count }) => `${code}:${count}`).join(","),
    promo_code: readSearch().guests.promoCode,
  });
  if (!offers.length) throw refusal({ code: "unavailable", reasons: unavailable[0]?.reasons });
  return offers[0];
}
