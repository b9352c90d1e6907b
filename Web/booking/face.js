// @ts-check
// The hotel's own part of the page: its masthead, what it says of itself, and the footer.
/** @import { Hotel, Room } from "./hotel.js" */
import { byId, fill, h } from "../common/dom.js";
import { useAccent } from "./colors.js";
import { contactLinks, mapLink, postalAddress } from "./contact.js";
import { photoTiles } from "./gallery.js";
import { amenityName, LOCALE, say } from "./language.js";
import { mayLoad, outsideLink, picture } from "./parts.js";

const PHOTO_TILES = 3;

/** @param {Hotel} hotel */
export function drawFace(hotel) {
  const { name, accent_color, logo, contact, images = [] } = hotel.property;
  if (accent_color) useAccent(accent_color);
  const room = hotel.onlyRoom;
  document.title = `${room?.name ?? say("title")} · ${name}`;
  fill(byId("hotel"), room?.name ?? name);
  fill(byId("tagline"), room ? name : contact?.city ?? say("book_direct"));
  fill(byId("logo"), logo && mayLoad(logo) && picture(logo));
  // A room type's page leads with the photos of that.
  const cover = !room && images.find(mayLoad);
  fill(byId("cover"), cover && picture(cover));
  // The room for it stays even if it cannot be loaded, or the calendar would jump.
  byId("cover").hidden = !cover;
  drawAbout(hotel);
  drawFooter(hotel);
}

/**
 * A code that is newer than the page has no name, and is left out.
 * @param {string[]} [codes]
 */
export function amenityList(codes = []) {
  const items = codes.map(amenityName).filter(Boolean).map((name) => h("li", {}, name));
  return items.length > 0 && h("ul", { class: "amenities", "aria-label": say("amenities") }, items);
}

/** @param {Pick<Room, "max_guests"> & Partial<Room>} room */
export function measures({ max_guests, bedrooms, size_m2, let: isLet }) {
  const texts = [say("sleeps", { n: max_guests })];
  if (bedrooms === 0) texts.push(say("studio"));
  // That a hotel's room has one goes without saying.
  if (bedrooms && (isLet || bedrooms > 1)) texts.push(say("bedrooms", { n: bedrooms }));
  if (size_m2) texts.push(`${size_m2.toLocaleString(LOCALE)}\u00a0m²`);
  return texts;
}

/** @param {Hotel} hotel */
function drawAbout({ property, onlyRoom }) {
  const { name, description, amenities, images = [] } = property;
  const photos = photoTiles(name, images, PHOTO_TILES);
  const features = !onlyRoom && amenityList(amenities);
  const words = [description && h("p", { class: "prose" }, description), features].filter(Boolean);
  const title = h("h2", { id: "about-title" }, say("about"));
  fill(byId("about"), title, words.length > 0 && h("div", { class: "words" }, words), photos);
  byId("about").hidden = !photos && !words.length;
}

/** @param {Hotel} hotel */
function drawFooter(hotel) {
  const { name, imprint, terms_url, privacy_url, location } = hotel.property;
  const address = postalAddress(hotel);
  // An agency's own place is not where its guests stay.
  const map = location && !hotel.hasOnlyLets && mapLink(location);
  const legal = [
    imprint && h("p", { class: "prose" }, imprint),
    terms_url && outsideLink(terms_url, say("terms"), "legal"),
    privacy_url && outsideLink(privacy_url, say("privacy"), "legal"),
  ];
  const columns = [
    footerColumn(name, [address && h("p", { class: "prose" }, address), map]),
    footerColumn(say("contact"), contactLinks(hotel)),
    footerColumn(say("imprint"), legal),
  ];
  fill(byId("footer"), columns);
}

/**
 * @param {string} title
 * @param {import("../common/dom.js").Leaf[]} lines
 */
function footerColumn(title, lines) {
  return lines.some(Boolean) && h("div", {}, h("h2", {}, title), lines);
}
