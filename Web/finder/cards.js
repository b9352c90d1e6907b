// @ts-check
/** @import { Wishes } from "./address.js" */
/** @import { Place } from "./requests.js" */
import { measures } from "../booking/face.js";
import { moneyText, stayText } from "../booking/formats.js";
import { REQUESTED_TAG, say } from "../booking/language.js";
import { isOnThisServer, picture } from "../booking/parts.js";
import { queryText } from "../common/api.js";
import { h } from "../common/dom.js";
import { nightsOf, partyQuery } from "./address.js";

/**
 * A let or a hotel. All of it is a link to the booking page.
 * @param {Place} place
 * @param {Wishes} wishes
 */
export function placeCard(place, wishes) {
  const { name, image, total, max_guests = 0, bedrooms } = place;
  const isLet = place.kind === "room";
  const where = isLet ? place.property_name : place.city;
  const tags = isLet ? measures({ max_guests, bedrooms, let: true }) : [total && place.room_name].filter(Boolean);
  const words = h(
    "div",
    { class: "words" },
    h("h3", {}, h("a", { href: bookingAddress(place, wishes) }, name)),
    where && h("p", { class: "muted" }, where),
    tags.length > 0 && h("p", { class: "tags" }, tags.map((tag) => h("span", {}, tag))),
    total ? price(total, place, wishes) : h("p", { class: "invitation" }, say("find_calendar")),
  );
  const photo = image && isOnThisServer(image) && picture(image);
  const frame = h("div", { class: "frame", "data-initial": [...name][0], "aria-hidden": "true" }, photo);
  return h("li", { class: "card place", "data-property": place.property, "data-room": place.room }, frame, words);
}

/**
 * @param {string} total
 * @param {Place} place
 * @param {Wishes} wishes
 */
function price(total, { currency, check_in, check_out }, wishes) {
  const nights = say("nights", { n: nightsOf(wishes) });
  return h(
    "p",
    { class: "price" },
    check_in && check_out && h("span", { class: "dates" }, stayText({ check_in, check_out })),
    h("strong", {}, moneyText(total, currency)),
    h("small", {}, `${nights} · ${say("with_taxes")}`),
  );
}

/**
 * It opens at the stay and the room type that the total is for. With no total, a hotel opens with all its rooms.
 * @param {Place} place
 * @param {Wishes} wishes
 */
function bookingAddress(place, wishes) {
  const { check_in = wishes.checkIn, check_out = wishes.checkOut } = place;
  const room = place.total || place.kind === "room" ? place.room : "";
  const dates = place.total ? { check_in, check_out } : {};
  return `book/${place.property}${queryText({ room, ...dates, ...partyQuery(wishes), lang: REQUESTED_TAG })}`;
}
