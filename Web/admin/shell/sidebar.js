// @ts-check

import { fill, h } from "../../common/dom.js";
import { isAdmin, session } from "../core/session.js";
import { isSameCode } from "../core/text.js";
import { accountLanguageMenu, openMyAccount } from "../staff/my-account.js";
import { button, field, iconButton, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/shell.js";
import { signOut } from "./sign-in.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Account } from "../core/shapes.js" */
/** @import { PageContext } from "./shell.js" */

/**
 * @typedef {object} Page
 * @property {import("../ui/icons.js").IconName} name
 * @property {string} title
 * @property {string[]} roles Those for which all of it works.
 * @property {() => Promise<{ show: (view: HTMLElement, context: PageContext) => unknown }>} load
 */

const EVERYONE = ["admin", "desk", "rates"];
const DESK = ["admin", "desk"];
const PRICING = ["admin", "rates"];
const ADMIN = ["admin"];

/** @type {Page[]} */
export const PAGES = [
  { name: "rates", title: say("rates"), roles: EVERYONE, load: () => import("../rates/page.js") },
  { name: "prices", title: say("price_list"), roles: PRICING, load: () => import("../price-list/page.js") },
  { name: "desk", title: say("desk"), roles: DESK, load: () => import("../desk/page.js") },
  { name: "groups", title: say("groups"), roles: DESK, load: () => import("../groups/page.js") },
  { name: "reports", title: say("reports"), roles: EVERYONE, load: () => import("../insight/reports.js") },
  { name: "channels", title: say("channels"), roles: ADMIN, load: () => import("../channels/page.js") },
  { name: "imports", title: say("imports"), roles: ADMIN, load: () => import("../imports/page.js") },
  { name: "health", title: say("health"), roles: ADMIN, load: () => import("../insight/health.js") },
  { name: "staff", title: say("staff"), roles: ADMIN, load: () => import("../staff/page.js") },
  { name: "settings", title: say("settings"), roles: ADMIN, load: () => import("../settings/page.js") },
];

/** No code has a plus sign, so this is no property's address. */
export const NEW_PROPERTY_LINK = "#/+";
const BY_CODE = "?";

/**
 * @param {Account} account
 * @param {Hotel | null} hotel
 * @param {Page[]} pages
 * @param {Page | null} current
 */
export function sidebar(account, hotel, pages, current) {
  const links = pages.map((page) => {
    const attributes = { href: hotel?.link(page.name), "aria-current": page === current && "page" };
    return h("a", attributes, icon(page.name), h("span", {}, page.title));
  });
  const { user } = session();
  const label = h("span", {}, h("strong", {}, user.name ?? user.email), h("small", {}, say("my_account")));
  const holder = button([icon("person"), label], () => openMyAccount(), {
    class: "quiet holder",
    "aria-label": say("my_account"),
  });
  const bookingPage = hotel &&
    h("a", { class: "outward", href: `/book/${hotel.code}`, target: "_blank" }, icon("out"), say("booking_page"));
  return [
    h(
      "div",
      { class: "brand" },
      h("img", { src: "/admin/icon.svg", alt: "" }),
      propertyChooser(account, hotel, current),
    ),
    h("nav", { "aria-label": say("pages") }, links),
    bookingPage,
    accountLanguageMenu(),
    h("div", { class: "account" }, holder, iconButton("leave", say("sign_out"), signOut)),
  ];
}

/**
 * @param {Account} account
 * @param {Hotel | null} hotel
 * @param {Page | null} page
 */
function propertyChooser(account, hotel, page) {
  /** @type {[string, string][]} */
  const options = account.properties
    .filter((property) => !isSameCode(property.code, hotel?.code))
    .map((property) => [property.code, property.name]);
  if (account.next) options.push([BY_CODE, say("another_by_its_code")]);
  if (hotel && isAdmin() && !session().user.property) options.push(["+", say("new_property")]);
  const name = hotel?.name ?? "Vacancy";
  if (options.length === 0) return h("strong", {}, name);

  const chooser = select([["", name], ...options], "", { "aria-label": say("property") });
  chooser.addEventListener("change", () => {
    const chosen = chooser.value;
    chooser.value = "";
    if (chosen === BY_CODE) askForCode();
    else location.hash = chosen === "+" ? NEW_PROPERTY_LINK : `#/${chosen}/${page?.name ?? ""}`;
  });
  return chooser;
}

function askForCode() {
  const dialog = new Dialog(say("open_a_property"));
  const input = h("input", { required: true, autofocus: true });
  fill(dialog.body, field(say("code"), input));
  dialog.offer(say("open"), () => {
    location.hash = `#/${encodeURIComponent(input.value.trim())}`;
    dialog.close();
  });
  dialog.open();
}
