// @ts-check
/** @import { Alternative, Offer, Quote } from "../api-types.js" */
/** @import { Hotel } from "./hotel.js" */
import { button, h } from "./dom.js";
import { counted, sum } from "./hotel.js";
import { cancellationTerms, picture, priceLines } from "./prices.js";

const FEW_ROOMS = 3;

/** @type {(hotel: Hotel, total: string, rooms: number) => string} */
const totalFor = (hotel, total, rooms) => hotel.money(sum(Array(rooms).fill(total)));

/**
 * A card for each room type that has offers, the cheapest first.
 * @param {Hotel} hotel
 * @param {Quote} quote
 * @param {number} rooms
 * @param {(offer: Offer) => Promise<void>} choose
 */
export function roomCards(hotel, { offers }, rooms, choose) {
  /** @param {Offer} offer */
  const row = (offer) => {
    const plan = hotel.plan(offer.plan);
    const all = Array(rooms).fill(offer);
    const verb = offers.length === 1 ? "Continue" : "Reserve";
    const name = `${verb}: ${hotel.room(offer.room)?.name ?? offer.room}, ${plan?.name ?? offer.plan}`;
    return h(
      "li",
      { class: "offer", "data-room": offer.room, "data-plan": offer.plan },
      h(
        "div",
        {},
        h("h4", {}, plan?.name ?? offer.plan),
        plan?.description && h("p", { class: "muted" }, plan.description),
        cancellationTerms(hotel, all),
      ),
      priceLines(hotel, all),
      h(
        "div",
        { class: "buy" },
        h("p", {}, h("strong", {}, totalFor(hotel, offer.total, rooms)), h("small", {}, "with taxes and fees")),
        hotel.flow !== "none" && button({ class: "primary", "aria-label": name }, () => choose(offer), verb),
      ),
    );
  };

  return [...new Set(offers.map((offer) => offer.room))].map((code) => {
    const room = hotel.room(code);
    const own = offers.filter((offer) => offer.room === code);
    const left = own[0].rooms_left;
    const facts = h(
      "p",
      { class: "tags" },
      room && h("span", {}, `Sleeps ${room.max_guests}`),
      left <= FEW_ROOMS && h("span", { class: "scarce" }, `Only ${counted(left, "room")} left`),
    );
    const words = [
      h("h3", {}, room?.name ?? code),
      facts,
      room?.description && h("p", { class: "muted" }, room.description),
    ];
    return h(
      "article",
      { class: "card room" },
      h("div", { class: "about" }, room?.image_url && picture(room.image_url), h("div", {}, ...words)),
      h("ul", {}, ...own.map(row)),
    );
  });
}

/**
 * The room types that have no offer, each with what stands in the way of its nearest plan.
 * @param {Hotel} hotel
 * @param {Quote} quote
 */
export function refusedRooms(hotel, { offers, unavailable }) {
  const items = hotel.property.rooms.filter(({ code }) => !offers.some((offer) => offer.room === code)).flatMap(
    (room) => {
      const [nearest] = unavailable.filter((product) => product.room === room.code)
        .sort((a, b) => a.reasons.length - b.reasons.length);
      const why = nearest?.reasons.map((reason) => reason.message).filter(Boolean).join(" ");
      return nearest ? [h("div", {}, h("dt", {}, room.name), h("dd", {}, why || "Not on sale for these dates."))] : [];
    },
  );
  return items.length > 0 &&
    h("div", { class: "refused" }, h("h3", {}, "Not available for this stay"), h("dl", {}, ...items));
}

/**
 * @param {Hotel} hotel
 * @param {Quote} quote
 * @param {number} rooms
 * @param {(alternative: Alternative) => unknown} choose
 */
export function alternativeStays(hotel, { alternatives }, rooms, choose) {
  if (!alternatives.length) {
    return h(
      "p",
      { class: "card" },
      "Nothing is available close to these dates either. Try other dates, or fewer guests in each room.",
    );
  }
  const items = alternatives.map((stay) =>
    h(
      "li",
      {},
      button(
        { class: "card" },
        () => choose(stay),
        h("strong", {}, hotel.stay(stay)),
        h("span", { class: "muted" }, `${counted(stay.nights, "night")} · ${hotel.room(stay.room)?.name ?? stay.room}`),
        h("span", { class: "amount" }, totalFor(hotel, stay.total, rooms)),
      ),
    )
  );
  return h("div", { class: "alternatives" }, h("h3", {}, "Available close to your dates"), h("ul", {}, ...items));
}
