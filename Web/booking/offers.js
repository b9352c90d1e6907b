// @ts-check
/** @import { Alternative, Offer, RoomOffers } from "../common/api-types.js" */
/** @import { Hotel } from "./hotel.js" */
import { sum } from "../common/money.js";
import { button, definition, element, picture } from "./dom.js";
import { listOf, say } from "./language.js";
import { priceLines } from "./prices.js";
import { cancellationTerms } from "./terms.js";

const FEW_ROOMS = 3;

/**
 * @typedef {object} OfferOptions
 * @property {number} roomCount How many such rooms the prices are for.
 * @property {(offer: Offer) => HTMLElement | false} action The button that takes an offer.
 */

/** @type {(hotel: Hotel, total: string, roomCount: number) => string} */
const totalFor = (hotel, total, roomCount) => hotel.money(sum(Array(roomCount).fill(total)));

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
    return element("article", { class: "card room" }, aboutRoom(hotel, own[0]), element("ul", {}, ...rows));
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
  const tags = element(
    "p",
    { class: "tags" },
    room && element("span", {}, say("sleeps", { n: room.max_guests })),
    offer.rooms_left <= FEW_ROOMS && element("span", { class: "scarce" }, say("rooms_left", { n: offer.rooms_left })),
  );
  const description = room?.description && element("p", { class: "muted" }, room.description);
  const words = element("div", {}, element("h3", {}, hotel.roomName(offer.room)), tags, description);
  return element("div", { class: "about" }, room?.image_url && picture(room.image_url), words);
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
  const about = element(
    "div",
    {},
    element("h4", {}, hotel.planName(offer.plan)),
    description && element("p", { class: "muted" }, description),
    cancellationTerms(hotel, rooms),
    extras && element("p", { class: "extras-offered" }, say("extras_offered", { names: extras })),
  );
  const total = element("strong", {}, totalFor(hotel, offer.total, roomCount));
  const price = element("p", {}, total, element("small", {}, say("with_taxes")));
  return element(
    "li",
    { class: "offer", "data-room": offer.room, "data-plan": offer.plan },
    about,
    priceLines(hotel, rooms),
    element("div", { class: "buy" }, price, action(offer)),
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
  return element("div", { class: "refused" }, element("h3", {}, title), element("dl", {}, ...items));
}

/**
 * @param {Hotel} hotel
 * @param {Alternative[]} alternatives
 * @param {number} roomCount
 * @param {(alternative: Alternative) => unknown} choose
 */
export function alternativeStays(hotel, alternatives, roomCount, choose) {
  if (!alternatives.length) return element("p", { class: "card" }, say("no_alternatives"));
  const items = alternatives.map((stay) => {
    const card = button(
      { class: "card" },
      () => choose(stay),
      element("strong", {}, hotel.stay(stay)),
      element("span", { class: "muted" }, `${say("nights", { n: stay.nights })} · ${hotel.roomName(stay.room)}`),
      element("span", { class: "amount" }, totalFor(hotel, stay.total, roomCount)),
    );
    return element("li", {}, card);
  });
  const title = element("h3", {}, say("alternatives"));
  return element("div", { class: "alternatives" }, title, element("ul", {}, ...items));
}
