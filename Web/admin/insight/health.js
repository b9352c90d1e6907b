// @ts-check
// The health page: what cannot sell or looks mistaken.

import { fill, h } from "../../common/dom.js";
import { listConnections } from "../channels/connections.js";
import { rangeText } from "../core/dates.js";
import { reasonText } from "../core/faults.js";
import { get } from "../core/server.js";
import { openBooking } from "../desk/details.js";
import { badge, button, card, empty, pageHeader } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/health.js";
/** @import { Answer, Finding } from "api" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Desk } from "../desk/bookings.js" */

const GRAVE_KINDS = ["drift", "oversold"];
const RANGES_SHOWN = 6;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel }) {
  const findings = h("div", {}, h("p", { class: "muted" }, say("checking")));
  /** @type {() => Promise<void>} */
  const check = refresher(findings, async () => {
    /** @type {[Answer<"check">, Answer<"listConnections">]} */
    const [answer, { connections, closing = [] }] = await Promise.all([
      get(`${hotel.path}/check`),
      listConnections(hotel),
    ]);
    const hasTrouble = [...connections, ...closing].some((connection) => connection.troubles.length > 0);
    if (answer.findings.length === 0 && !hasTrouble) {
      return empty(icon("check"), say("nothing_to_report"));
    }
    const desk = { hotel, refresh: check };
    const entries = answer.findings.map((finding) => findingView(desk, finding));
    return h("ul", { class: "entries" }, hasTrouble && connectionsView(hotel), entries);
  });
  const findingsCard = card(say("findings"), button(say("check_again"), check), findings);
  fill(view, pageHeader(say("health")), h("div", { class: "page" }, findingsCard));
  await check();
}

/** @param {Desk["hotel"]} hotel The channels page says what is wrong with each, and has the means to mend it. */
function connectionsView(hotel) {
  return h(
    "li",
    { "data-key": "connections" },
    h("p", { class: "badges" }, h("strong", {}, hotel.name), badge(say("finding_connection_trouble"), "warning")),
    h("p", {}, say("a_connection_needs_you"), " ", h("a", { href: hotel.link("channels") }, say("open_channels"))),
  );
}

/**
 * @param {Desk} desk
 * @param {Finding} finding
 */
function findingView(desk, finding) {
  const { kind, room, plan, field, booking, dates } = finding;
  const remedy = reasonText({ message: finding.remedy ?? "", phrases: finding.remedy_phrases });
  const { hotel } = desk;
  const open = booking && button(say("open_the_booking"), () => openBooking(desk, booking), { class: "small" });
  const links = dates.map(({ from, to }) => {
    const href = hotel.link("rates", { room, plan, field, from, to });
    return h("a", { class: "badge", href }, rangeText(from, to));
  });
  const rest = links.splice(RANGES_SHOWN);
  const tone = GRAVE_KINDS.includes(kind) ? "danger" : "warning";
  return h(
    "li",
    { "data-key": [kind, room, plan, field, booking].join("/") },
    h(
      "p",
      { class: "badges" },
      h("strong", {}, hotel.productName(room, plan)),
      badge(say.forCode("finding", kind), tone),
    ),
    h("p", {}, reasonText(finding), " ", h("span", { class: "muted" }, remedy)),
    h("p", { class: "badges" }, open || links),
    rest.length > 0 &&
      h("details", {}, h("summary", {}, say("more_ranges", { n: rest.length })), h("p", { class: "badges" }, rest)),
  );
}
