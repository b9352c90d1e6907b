// @ts-check
// What the desk must not miss: oversold nights, bookings on which a channel disagrees, and stays with no unit.

import { h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { reasonText } from "../core/faults.js";
import { get } from "../core/server.js";
import { badge, button, card } from "../ui/controls.js";
import { say } from "../words/desk.js";
import { openBooking } from "./details.js";
/** @import { Answer, Finding } from "api" */
/** @import { Desk } from "./bookings.js" */

const FINDINGS_SHOWN = 5;
const RANGES_SHOWN = 6;

/** @param {Desk} desk Gives a card, or null if all is well. */
export async function attentionCard(desk) {
  /** @type {Answer<"getAttention">} */
  const { findings } = await get(`${desk.hotel.path}/attention`);
  if (findings.length === 0) return null;
  const items = findings.map((finding) => {
    if (finding.kind === "unplaced") return unplacedView(desk, finding);
    return finding.booking ? conflictView(desk, finding, finding.booking) : oversoldView(desk, finding);
  });
  const rest = items.splice(FINDINGS_SHOWN);
  const fold = rest.length > 0 &&
    h("details", {}, h("summary", {}, say("more_findings", { n: rest.length })), h("ul", { class: "entries" }, rest));
  return card(say("needs_attention"), null, h("ul", { class: "entries" }, items), fold);
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function oversoldView({ hotel }, finding) {
  const { room, dates } = finding;
  const links = dates.slice(0, RANGES_SHOWN).map(({ from, to }) => {
    const href = hotel.link("desk", { view: "timeline", day: from });
    return h("a", { class: "badge", href }, rangeText(from, to));
  });
  const unlisted = dates.length - links.length;
  const more = unlisted > 0 && h("small", {}, say("more_ranges", { n: unlisted }));
  const name = h("strong", {}, hotel.productName(room, null));
  return h(
    "li",
    {},
    h("p", { class: "badges" }, badge(say("oversold"), "danger"), name, links, more),
    h("p", {}, reasonText(finding)),
  );
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 * @param {string} id
 */
function conflictView(desk, finding, id) {
  const open = button(say("open_the_booking"), () => openBooking(desk, id), { class: "small" });
  return h(
    "li",
    { "data-key": id },
    h("p", { class: "badges" }, badge(say("conflict"), "warning"), h("span", { class: "tools" }, open)),
    h("p", {}, reasonText(finding)),
  );
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function unplacedView(desk, finding) {
  const { booking: id, room, dates } = finding;
  const href = desk.hotel.link("desk", { view: "timeline", day: dates[0]?.from ?? null });
  const tools = h(
    "span",
    { class: "tools" },
    h("a", { class: "badge", href }, say("find_it_a_room")),
    id && button(say("open_the_booking"), () => openBooking(desk, id), { class: "small" }),
  );
  const name = h("strong", {}, desk.hotel.productName(room, null));
  return h(
    "li",
    { "data-key": id },
    h("p", { class: "badges" }, badge(say("no_unit"), "danger"), name, tools),
    h("p", {}, reasonText(finding)),
  );
}
