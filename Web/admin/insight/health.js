// @ts-check
// The health page: what cannot sell or looks mistaken, and the state of each connection.

import { get } from "../core/api.js";
import { rangeText, withReadableDays } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { counted, sentenceCase } from "../core/text.js";
import { openBooking } from "../desk/details.js";
import { badge, button, card, empty, pageHeader, refresher } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { connectionsCard } from "./connections.js";
/** @import { Finding, PageContext } from "../core/types.js" */
/** @import { Desk } from "../desk/bookings.js" */

const GRAVE_KINDS = ["drift", "oversold"];
const RANGES_SHOWN = 6;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, signal }) {
  const findings = h("div", {}, h("p", { class: "muted" }, "Checking…"));
  /** @type {() => Promise<void>} */
  const check = refresher(findings, async () => {
    /** @type {{ findings: Finding[] }} */
    const answer = await get(`${hotel.path}/check`);
    if (answer.findings.length === 0) {
      return empty(icon("check"), "Nothing to report: every night on sale can be sold.");
    }
    const desk = { hotel, refresh: check };
    return h("ul", { class: "entries" }, answer.findings.map((finding) => findingView(desk, finding)));
  });
  const findingsCard = card("Findings", button("Check again", check), findings);
  fill(view, pageHeader("Health"), h("div", { class: "page" }, connectionsCard(hotel, signal), findingsCard));
  await check();
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function findingView(desk, { kind, room, plan, field, booking, dates, message, remedy }) {
  const { hotel } = desk;
  const open = booking && button("Open the booking", () => openBooking(desk, booking), { class: "small" });
  const links = dates.map(({ from, to }) => {
    const href = hotel.link("rates", { room, plan, field, from, to });
    return h("a", { class: "badge", href }, rangeText(from, to));
  });
  const rest = links.splice(RANGES_SHOWN);
  const tone = GRAVE_KINDS.includes(kind) ? "danger" : "warning";
  return h(
    "li",
    {},
    h("p", { class: "badges" }, h("strong", {}, hotel.productName(room, plan)), badge(sentenceCase(kind), tone)),
    h("p", {}, withReadableDays(message), " ", h("span", { class: "muted" }, remedy)),
    h("p", { class: "badges" }, open || links),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, counted(rest.length, "more range")), h("p", { class: "badges" }, rest)),
  );
}
