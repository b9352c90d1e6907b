// @ts-check
// The health page: what cannot sell or looks mistaken, and the state of each connection.

import { get } from "../core/api.js";
import { rangeText } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { counted, sentenceCase } from "../core/text.js";
import { badge, button, card, empty, pageHeader, refresher } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { connectionsCard } from "./connections.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { PageContext } from "../core/types.js" */

/**
 * @typedef {object} Finding
 * @property {string} kind
 * @property {string | null} room
 * @property {string | null} plan
 * @property {string | null} field
 * @property {{ from: string, to: string }[]} dates
 * @property {string} message
 * @property {string} remedy
 */

const GRAVE_KINDS = ["drift", "oversold"];
const RANGES_SHOWN = 6;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, signal }) {
  const findings = h("div", {}, h("p", { class: "muted" }, "Checking…"));
  const check = refresher(findings, async () => {
    /** @type {{ findings: Finding[] }} */
    const answer = await get(`${hotel.path}/check`);
    if (answer.findings.length === 0) {
      return empty(icon("check"), "Nothing to report: every night on sale can be sold.");
    }
    return h("ul", { class: "entries" }, answer.findings.map((finding) => findingView(hotel, finding)));
  });
  const findingsCard = card("Findings", button("Check again", check), findings);
  fill(view, pageHeader("Health"), h("div", { class: "page" }, connectionsCard(hotel, signal), findingsCard));
  await check();
}

/**
 * @param {Hotel} hotel
 * @param {Finding} finding
 */
function findingView(hotel, { kind, room, plan, field, dates, message, remedy }) {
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
    h("p", {}, message, " ", h("span", { class: "muted" }, remedy)),
    h("p", { class: "badges" }, links),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, counted(rest.length, "more range")), h("p", { class: "badges" }, rest)),
  );
}
