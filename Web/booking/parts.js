// @ts-check
// The small parts that the screens are made of.

import { whileBusy } from "../common/busy.js";
import { byId, fill, h } from "../common/dom.js";
import { readRoom } from "./address.js";
/** @import { Attributes, Content } from "../common/dom.js" */

/**
 * A term and its value, for a `dl`.
 * @param {string} term
 * @param {string} value
 */
export function definition(term, value, className = "") {
  return h("div", { class: className }, h("dt", {}, term), h("dd", {}, value));
}

/** The server's own address, which a proxy may have put under a prefix. */
const SERVER = new URL("../../", import.meta.url).href;
/** It is fixed when the page loads, as its Content-Security-Policy is. */
const IS_ROOM_PAGE = readRoom() !== "";

/** @param {string} address A picture's. */
export const isOnThisServer = (address) => address.startsWith("/") || address.startsWith(SERVER);

/**
 * A room type's own page loads nothing from another origin.
 * @param {string} address A picture's.
 */
export const mayLoad = (address) => !IS_ROOM_PAGE || isOnThisServer(address);

/**
 * A photograph, which goes away rather than show as broken. Whoever serves it is not told of this page.
 * @param {string} address An https address, or a path on the server.
 * @param {() => void} [failed]
 */
export function picture(address, failed) {
  const src = address.startsWith("/") ? SERVER + address.slice(1) : address;
  const image = h("img", { referrerpolicy: "no-referrer", loading: "lazy", alt: "", src });
  image.addEventListener("error", failed ?? (() => image.remove()));
  return image;
}

/**
 * A link to another site. It opens beside this page, where a form may be half filled in.
 * @param {string} href
 * @param {string} words
 */
export function outsideLink(href, words, className = "") {
  return h("a", { href, class: className, target: "_blank", rel: "noreferrer" }, words);
}

/**
 * @param {Attributes} attributes
 * @param {() => unknown} press
 * @param {Content[]} children
 */
export function button(attributes, press, ...children) {
  const node = h("button", { type: "button", ...attributes }, ...children);
  node.addEventListener("click", () => whileBusy(node, press));
  return node;
}

/**
 * Shows one screen, and takes the keyboard to its heading if another was on show.
 * @param {"search" | "extras" | "details" | "confirmation"} id
 */
export function showScreen(id) {
  const screens = ["search", "extras", "details", "confirmation"].map(byId);
  const moved = screens.some((screen) => screen.id !== id && !screen.hidden);
  for (const screen of screens) screen.hidden = screen.id !== id;
  document.body.dataset.screen = id;
  // Another language loads the page anew, which would lose the extras or the details that were being given.
  byId("languages").hidden = id === "extras" || id === "details";
  if (!moved) return;
  scrollTo(0, 0);
  byId(`${id}-title`).focus({ preventScroll: true });
}

/**
 * Tells the guest what went wrong, at the top of the page. Without `text`, it takes the message away.
 * @param {string} [text]
 * @param {HTMLElement} [remedy]
 */
export function warn(text, remedy) {
  fill(byId("alert"), text && h("p", {}, text), remedy);
  if (text) byId("alert").scrollIntoView({ block: "nearest" });
}
