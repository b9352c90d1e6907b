// @ts-check
/** @import { Alternative, RoomOffers } from "./shapes.js" */
/** @import { Offer } from "api" */
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { sum } from "../common/money.js";
import { amenityList, measures } from "./face.js";
import { photoTiles } from "./gallery.js";
import { listOf, say } from "./language.js";
import { button, definition } from "./parts.js";
import { priceLines } from "./prices.js";
import { cancellationTerms } from "./terms.js";

const FEW_ROOMS = 3;

/**
 * @typedef {object} OfferOptions
 * @property {number} roomCount How many such rooms the prices are for.
 * @property {(offer: Offer) => HTMLElement | false} action The button that takes an offer.
 */

/** @type {(hotel: Hotel, total: string, roomCount: number) => string} */
export const totalFor = (hotel, total, roomCount) => hotel.money(sum(Array(roomCount).fill(total)));

/**
 * A card for each room type that has offers, the cheapest first.
 * @param {Hotel} hotel
 * @param {Offer[]} offers
 * @param {OfferOptions} options
 */
export function roomCards(hotel, offers, options) {
  const codes = new Set(offers.map((offer) => offer.room));
  return [...codes].map((code) => {
    const own = offers.filter((offer) => offer.room === code);
    const rows = own.map((offer) => offerRow(hotel, offer, options));
    return h("article", { class: "card room" }, aboutRoom(hotel, own[0]), h("ul", {}, ...rows));
  });
}

/**
 * A button whose name tells a screen reader which offer it takes.
 * @param {Hotel} hotel
 * @param {Offer} offer
 * @param {{ verb: string, style: string, press: () => unknown }} options
 */
export function offerButton(hotel, offer, { verb, style, press }) {
  const label = `${verb}: ${hotel.roomName(offer.room)}, ${hotel.planName(offer.plan)}`;
  return button({ class: style, "aria-label": label }, press, verb);
}

/**
 * @param {Hotel} hotel
 * @param {Offer} offer
 */
function aboutRoom(hotel, offer) {
  const room = hotel.room(offer.room);
  const name = hotel.roomName(offer.room);
  // There is only ever one of a house, so that is no news.
  const isScarce = offer.rooms_left <= FEW_ROOMS && !room?.let;
  const scarcity = isScarce && h("span", { class: "scarce" }, say("rooms_left", { n: offer.rooms_left }));
  // Its own page has said all the rest above.
  if (hotel.onlyRoom) return h("div", { class: "about brief" }, h("h3", {}, name), h("p", { class: "tags" }, scarcity));
  const tags = h("p", { class: "tags" }, room && measures(room).map((measure) => h("span", {}, measure)), scarcity);
  const description = room?.description && h("p", { class: "muted prose" }, room.description);
  const words = h("div", { class: "words" }, h("h3", {}, name), tags, description, amenityList(room?.amenities));
  return h("div", { class: "about" }, photoTiles(name, hotel.photosOf(offer.room), 1), words);
}

/**
 * @param {Hotel} hotel
 * @param {Offer} offer
 * @param {OfferOptions} options
 */
function offerRow(hotel, offer, { roomCount, action }) {
  const description = hotel.plan(offer.plan)?.description;
  const rooms = Array(roomCount).fill({ ...offer, extras: [] });
  const extras = listOf(offer.extras?.map((extra) => extra.name) ?? []);
  const about = h(
    "div",
    {},
    h("h4", {}, hotel.planName(offer.plan)),
    description && h("p", { class: "muted" }, description),
    cancellationTerms(hotel, rooms),
    extras && h("p", { class: "extras-offered" }, say("extras_offered", { names: extras })),
  );
  const total = h("strong", {}, totalFor(hotel, offer.total, roomCount));
  const price = h("p", {}, total, h("small", {}, say("with_taxes")));
  return h(
    "li",
    { class: "offer", "data-room": offer.room, "data-plan": offer.plan },
    about,
    priceLines(hotel, rooms),
    h("div", { class: "buy" }, price, action(offer)),
  );
}

/**
 * The room types that have no offer, each with what stands in the way of its nearest plan.
 * @param {Hotel} hotel
 * @param {RoomOffers} answer
 * @param {string} [title]
 */
export function refusedRooms(hotel, { offers, unavailable }, title = say("refused_rooms")) {
  const items = [];
  for (const room of hotel.property.rooms) {
    const refusals = unavailable.filter((product) => product.room === room.code);
    if (!refusals.length || offers.some((offer) => offer.room === room.code)) continue;
    const [nearest] = refusals.toSorted((one, other) => one.reasons.length - other.reasons.length);
    const messages = nearest.reasons.map((reason) => reason.message).filter(Boolean);
    items.push(definition(room.name, messages.join(" ") || say("not_on_sale")));
  }
  if (!items.length) return false;
  return h("div", { class: "refused" }, h("h3", {}, title), h("dl", {}, ...items));
}

/**
 * @param {Hotel} hotel
 * @param {Alternative[]} alternatives
 * @param {number} roomCount
 * @param {(alternative: Alternative) => unknown} choose
 */
export function alternativeStays(hotel, alternatives, roomCount, choose) {
  if (!alternatives.length) return h("p", { class: "card" }, say("no_alternatives"));
  const items = alternatives.map((stay) => {
    const card = button(
      { class: "card" },
      () => choose(stay),
      h("strong", {}, hotel.stay(stay)),
      h("span", { class: "muted" }, `${say("nights", { n: stay.nights })} · ${hotel.roomName(stay.room)}`),
      h("span", { class: "amount" }, totalFor(hotel, stay.total, roomCount)),
    );
    return h("li", {}, card);
  });
  const title = h("h3", {}, say("alternatives"));
  return h("div", { class: "alternatives" }, title, h("ul", {}, ...items));
}
