// @ts-check
// What the page says of a room type that it sells alone.
/** @import { Hotel, Room } from "./hotel.js" */
import { byId, fill, h } from "../common/dom.js";
import { amenityList, measures } from "./face.js";
import { photoTiles } from "./gallery.js";
import { say } from "./language.js";
import { button, mayLoad, outsideLink } from "./parts.js";

const PHOTO_TILES = 3;

/**
 * @param {Hotel} hotel
 * @param {Room} room
 */
export function drawRoom(hotel, room) {
  const photos = hotel.photosOf(room.code);
  const elsewhere = photos.filter((photo) => !mayLoad(photo)).map((photo) => {
    return outsideLink(photo, say("photo_number", { n: photos.indexOf(photo) + 1, count: photos.length }));
  });
  const amenities = new Set([...room.amenities ?? [], ...hotel.property.amenities ?? []]);
  const others = h("a", { id: "all-rooms" }, say("all_rooms", { hotel: hotel.property.name }));
  const words = h(
    "div",
    { class: "words" },
    h("p", { class: "tags" }, measures(room).map((measure) => h("span", {}, measure))),
    room.description && h("p", { class: "prose" }, room.description),
    amenityList([...amenities]),
    elsewhere.length > 0 && h("p", { class: "photo-links" }, elsewhere),
    h("div", { id: "room-price" }),
    hotel.property.rooms.length > 1 && h("p", {}, others),
  );
  fill(byId("room"), words, photoTiles(room.name, photos, PHOTO_TILES));
  byId("room").ariaLabel = room.name;
  byId("room").hidden = false;
}

/**
 * Says at the top what the chosen stay costs, since its offers stand far below. A page of all rooms has no such line.
 * @param {{ total: string, stay: string }} [price] Without it, the line leads to the calendar.
 */
export function showRoomPrice(price) {
  const line = byId("room-price");
  if (!line) return;
  const goOn = () => {
    const title = byId(price ? "results-title" : "search-title");
    title.focus({ preventScroll: true });
    title.scrollIntoView();
  };
  const words = price && h("p", {}, h("strong", {}, price.total), h("small", {}, price.stay));
  fill(line, words, button({ class: "quiet" }, goOn, say(price ? "continue" : "find_calendar")));
}
