// @ts-check
// The ways to reach the hotel, and to find it.
/** @import { Location } from "api" */
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { LOCALE, say } from "./language.js";
import { outsideLink } from "./parts.js";

/** @param {Hotel} hotel */
export function contactLinks({ property }) {
  const { phone, email, website } = property.contact ?? {};
  // In "+44 (0)20", the zero is only for callers at home.
  const dialled = phone?.replace(/^(\+.*)\(0\)/, "$1").replace(/[^+\d]/g, "");
  const mailbox = email?.split("@").map(encodeURIComponent).join("@");
  return [
    phone && h("a", { href: `tel:${dialled}` }, phone),
    email && h("a", { href: `mailto:${mailbox}` }, email),
    website && outsideLink(website, website.replace(/^https?:\/\/|\/$/g, "")),
  ];
}

/**
 * What stands in place of a button where the page takes no bookings.
 * @param {Hotel} hotel
 */
export function contactToBook(hotel) {
  const request = h("span", {}, say("contact_to_book", { hotel: hotel.property.name }));
  return h("p", { class: "note" }, request, contactLinks(hotel));
}

/** @param {Hotel} hotel */
export function postalAddress({ property }) {
  const { street, postal_code, city, country } = property.contact ?? {};
  const town = [postal_code, city].filter(Boolean).join(" ");
  const countryName = country && new Intl.DisplayNames(LOCALE, { type: "region" }).of(country);
  return [street, town, countryName].filter(Boolean).join("\n");
}

/**
 * A link, since a map on the page would tell its maker of every visitor.
 * @param {Location} location
 */
export function mapLink({ latitude, longitude }) {
  return outsideLink(`https://www.openstreetmap.org/?mlat=${latitude}&mlon=${longitude}`, say("show_map"), "map");
}
