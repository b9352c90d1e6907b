// @ts-check
/** @import { Combinations, Offer } from "api" */
/** @import { Party } from "./address.js" */
/** @import { ChosenRoom } from "./choice.js" */
/** @import { Hotel } from "./hotel.js" */
import { byId, fill, h } from "../common/dom.js";
import { sum } from "../common/money.js";
import { chooseRoom } from "./choice.js";
import { contactToBook } from "./contact.js";
import { describeParty } from "./hotel.js";
import { say } from "./language.js";
import { offerButton, refusedRooms, roomCards } from "./offers.js";
import { button } from "./parts.js";

/** A product for each party. It starts as the cheapest combination, and shows the offers of one room at a time. */
export class Basket {
  /** @type {(Offer | undefined)[]} */
  #chosen;
  /** The room whose offers are on show. */
  #current = 0;
  /** @type {number | undefined} A room that has just lost its choice to another. */
  #displaced;

  /**
   * @param {Hotel} hotel
   * @param {Party[]} parties
   * @param {Combinations} answer It must have a `cheapest`.
   * @param {(rooms: ChosenRoom[]) => Promise<void>} reserve
   */
  constructor(hotel, parties, answer, reserve) {
    this.hotel = hotel;
    this.parties = parties;
    this.answer = answer;
    this.reserve = reserve;
    this.#chosen = answer.rooms.map(({ offers }, room) => {
      const cheapest = answer.cheapest?.rooms[room];
      return offers.find((offer) => offer.room === cheapest?.room && offer.plan === cheapest.plan);
    });
  }

  draw() {
    const { hotel } = this;
    const room = this.answer.rooms[this.#current];
    const rows = this.parties.map((_, index) => this.#row(index));
    const basket = h(
      "div",
      { id: "basket", class: "card", tabindex: "-1", role: "group", "aria-label": say("your_stay") },
      h("ol", {}, ...rows),
      this.#footer(),
    );
    const heading = h(
      "h3",
      { id: "choices-title", tabindex: "-1" },
      `${say("choices_for", { n: this.#current + 1 })} · ${this.#describe(this.#current)}`,
    );
    const news = this.#displaced === this.#current &&
      h("p", { class: "note", role: "alert" }, say("choose_again", { n: this.#current + 1 }));
    const cards = roomCards(hotel, room.offers, { roomCount: 1, action: (offer) => this.#selectButton(offer) });
    fill(byId("offers"), basket, heading, news, ...cards, refusedRooms(hotel, room));
  }

  /** @param {number} room */
  #describe(room) {
    const { adults, ages } = this.parties[room];
    return describeParty(adults, ages.length);
  }

  /** @param {number} room */
  #row(room) {
    const { hotel } = this;
    const offer = this.#chosen[room];
    const name = say("room_number", { n: room + 1 });
    const product = offer ? `${hotel.roomName(offer.room)} · ${hotel.planName(offer.plan)}` : say("not_chosen");
    const words = h(
      "p",
      {},
      h("span", { class: "muted" }, `${name} · ${this.#describe(room)}`),
      h("strong", {}, product),
    );
    const verb = say(offer ? "change" : "select");
    return h(
      "li",
      { "aria-current": String(room === this.#current) },
      words,
      h("span", { class: "price" }, offer && hotel.money(offer.total)),
      button({ class: "link", "aria-label": `${verb}: ${name}` }, () => this.#showOffersOf(room), verb),
    );
  }

  #footer() {
    const { hotel } = this;
    const rooms = this.#chosen.flatMap((offer, room) => offer ? [chooseRoom(offer, this.parties[room])] : []);
    if (rooms.length < this.parties.length) return false;
    const total = h("strong", {}, hotel.money(sum(rooms.map((room) => room.total))));
    const reserve = hotel.flow === "none"
      ? contactToBook(hotel)
      : button({ class: "primary" }, () => this.reserve(rooms), say("reserve"));
    return h("div", { class: "buy" }, h("p", {}, total, h("small", {}, say("with_taxes"))), reserve);
  }

  /** @param {Offer} offer */
  #selectButton(offer) {
    const isChosen = offer === this.#chosen[this.#current];
    return offerButton(this.hotel, offer, {
      verb: say(isChosen ? "selected" : "select"),
      style: isChosen ? "quiet chosen" : "quiet",
      press: () => this.#select(offer),
    });
  }

  /** @param {number} room */
  #showOffersOf(room) {
    this.#current = room;
    this.draw();
    byId("choices-title").focus();
  }

  /**
   * When other rooms have all that is left of the type, the last of them gives way. Refusing instead would leave two
   * parties no way to swap.
   * @param {Offer} offer
   */
  #select(offer) {
    const rivals = [...this.#chosen.keys()].filter((room) => {
      return room !== this.#current && this.#chosen[room]?.room === offer.room;
    });
    this.#displaced = rivals.length >= offer.rooms_left ? rivals.at(-1) : undefined;
    if (this.#displaced !== undefined) this.#chosen[this.#displaced] = undefined;
    this.#chosen[this.#current] = offer;

    const unchosen = this.#displaced ?? this.#chosen.indexOf(undefined);
    if (unchosen >= 0) return this.#showOffersOf(unchosen);
    this.draw();
    byId("basket").focus();
  }
}
