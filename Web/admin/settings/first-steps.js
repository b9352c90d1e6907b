// @ts-check
// The way from a new property to its first booking. Each step is ticked off by what is saved, and leads to its form.

import { h } from "../../common/dom.js";
import { get } from "../core/server.js";
import { testKeyNotice } from "../selling/test-key.js";
import { badge, button, card } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/first-steps.js";
/** @import { Answer } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Draft } from "./inputs.js" */

/** @typedef {{ name: string, isDone: boolean, link: string, warning?: HTMLElement | false }} Step Its words go by its name. */

const LACKS_OF_PRICES = ["no_prices", "season_unpriced", "party_unpriced"];

/** @type {import("./tabs.js").Tab} */
export const FIRST_STEPS_TAB = {
  key: "start",
  title: say("first_steps"),
  view({ hotel }) {
    const element = h("div", { class: "stack" });
    refresher(element, async () => {
      const steps = await stepsOf(hotel);
      const next = steps.find((step) => !step.isDone);
      const progress = say("progress", { n: steps.filter((step) => step.isDone).length, count: steps.length });
      const list = h("ol", { class: "first-steps" }, steps.map((step) => stepView(step, step === next)));
      return [card(say("to_your_first_booking"), badge(progress, next ? "" : "good"), list), linkCard(hotel)];
    })();
    return element;
  },
};

/** @type {(hotel: Hotel) => Promise<Step[]>} */
async function stepsOf(hotel) {
  /** @type {[Answer<"check">, Answer<"listConnections">]} */
  const [{ findings }, { connections }] = await Promise.all([
    get(`${hotel.path}/check`),
    get(`${hotel.path}/connections`),
  ]);
  const { rooms, plans, contact, public_booking: publicBooking } = /** @type {Draft} */ (hotel.settings);
  const works = (/** @type {string} */ kind) => connections.some((each) => each.kind === kind && each.state === "ok");
  const warning = testKeyNotice(connections.find((each) => each.kind === "stripe"));
  const tab = (/** @type {string} */ section) => hotel.link("settings", { section });
  const statesTerms = (/** @type {Draft} */ plan) => plan.cancellation?.length > 0 || "payments" in plan;
  const lacksPrices = findings.some((finding) => LACKS_OF_PRICES.includes(finding.kind));
  return [
    { name: "rooms", isDone: rooms.length > 0, link: tab("rooms") },
    { name: "prices", isDone: !lacksPrices, link: hotel.link("prices") },
    { name: "terms", isDone: plans.every(statesTerms), link: tab("plans") },
    { name: "contact", isDone: Boolean(contact?.email), link: tab("guests") },
    { name: "cards", isDone: works("stripe") && !warning, link: tab("selling"), warning },
    { name: "mail", isDone: works("smtp"), link: tab("selling") },
    { name: "opening", isDone: publicBooking !== "none", link: tab("property") },
  ];
}

/** @type {(step: Step, isNext: boolean) => HTMLElement} */
function stepView({ name, isDone, link, warning }, isNext) {
  const title = h("strong", {}, say.forCode("title", name));
  return h(
    "li",
    { "data-key": name, class: isDone ? "done" : null },
    h(
      "div",
      {},
      h("p", { class: "badges" }, title, isDone && badge(say("done"), "good")),
      h("p", { class: "muted" }, say.forCode("about", name)),
      warning,
    ),
    button(say.forCode("go_to", name), () => location.assign(link), { class: isNext ? "primary" : null }),
  );
}

/** @param {Hotel} hotel */
function linkCard(hotel) {
  const address = `${location.origin}/book/${hotel.code}`;
  async function copy() {
    await navigator.clipboard.writeText(address);
    toast(say("link_is_copied"));
  }
  // A page that is served without TLS has no clipboard.
  const tools = navigator.clipboard && button(say("copy_the_link"), copy, { class: "small" });
  return card(
    say("your_booking_page"),
    tools,
    h("p", { class: "booking-link" }, h("a", { href: address, target: "_blank" }, address)),
    h("p", { class: "muted" }, say("about_the_link")),
  );
}
