// @ts-check
// What the desk must not miss: nights that are oversold, and bookings on which a channel disagrees.

import { get } from "../core/api.js";
import { rangeText, withReadableDays } from "../core/days.js";
import { h } from "../core/dom.js";
import { counted } from "../core/text.js";
import { badge, button, card } from "../ui/controls.js";
import { openBooking } from "./details.js";
/** @import { Finding } from "../core/types.js" */
/** @import { Desk } from "./bookings.js" */

const FINDINGS_SHOWN = 5;
const RANGES_SHOWN = 6;

/** @param {Desk} desk Gives a card, or null if all is well. */
export async function attentionCard(desk) {
  /** @type {{ findings: Finding[] }} */
  const { findings } = await get(`${desk.hotel.path}/attention`);
  if (findings.length === 0) return null;
  const items = findings.map((finding) => {
    return finding.booking ? conflictView(desk, finding, finding.booking) : oversoldView(desk, finding);
  });
  const rest = items.splice(FINDINGS_SHOWN);
  const fold = rest.length > 0 &&
    h("details", {}, h("summary", {}, `${rest.length} more`), h("ul", { class: "entries" }, rest));
  return card("Needs attention", null, h("ul", { class: "entries" }, items), fold);
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function oversoldView({ hotel }, { room, dates, message }) {
  const links = dates.slice(0, RANGES_SHOWN).map(({ from, to }) => {
    const href = hotel.link("desk", { view: "timeline", day: from });
    return h("a", { class: "badge", href }, rangeText(from, to));
  });
  const unlisted = dates.length - links.length;
  const more = unlisted > 0 && h("small", {}, `and ${counted(unlisted, "more range")}`);
  const name = h("strong", {}, hotel.productName(room, null));
  return h(
    "li",
    {},
    h("p", { class: "badges" }, badge("Oversold", "danger"), name, links, more),
    h("p", {}, message),
  );
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 * @param {string} id
 */
function conflictView(desk, { message }, id) {
  const open = button("Open the booking", () => openBooking(desk, id), { class: "small" });
  return h(
    "li",
    {},
    h("p", { class: "badges" }, badge("Conflict", "warning"), h("span", { class: "tools" }, open)),
    h("p", {}, withReadableDays(message)),
  );
}
