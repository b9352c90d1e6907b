// @ts-check
/** @import { Flow, Hotel } from "./hotel.js" */
import { byId, fill, h } from "../common/dom.js";
import { say } from "./language.js";

/** @typedef {"dates" | "room" | "details" | "payment" | "confirmation"} Step */

/** @type {Record<Flow, Step[]>} */
const STEPS = {
  none: ["dates", "room"],
  confirm: ["dates", "room", "details", "confirmation"],
  pay: ["dates", "room", "details", "payment", "confirmation"],
  request: ["dates", "room", "details", "confirmation"],
};

/**
 * @param {Hotel} hotel
 * @param {Step | null} current Null takes the steps away. A step that this hotel does not have comes after them all.
 * @param {boolean} [roomSkipped] There was one offer, and so nothing to choose.
 * @param {boolean} [paysByCard]
 */
export function showSteps(hotel, current, roomSkipped, paysByCard) {
  if (!current) return fill(byId("steps"));
  const steps = STEPS[paysByCard ? "pay" : hotel.flow];
  const position = steps.includes(current) ? steps.indexOf(current) : steps.length;
  const items = steps.map((step, index) => {
    if (step === "room" && roomSkipped) return passedStep(step, "skipped");
    if (index < position) return passedStep(step, "done");
    const dot = h("span", { class: "dot", "aria-hidden": "true" }, String(index + 1));
    const item = h("li", { "data-state": index === position ? "current" : "ahead" }, dot, say(`step_${step}`));
    if (index === position) item.ariaCurrent = "step";
    return item;
  });
  fill(byId("steps"), ...items);
}

/**
 * @param {Step} step
 * @param {"done" | "skipped"} state
 */
function passedStep(step, state) {
  const dot = h("span", { class: "dot", "aria-hidden": "true" });
  const spoken = h("span", { class: "unseen" }, ` (${say(`step_${state}`)})`);
  return h("li", { "data-state": state }, dot, say(`step_${step}`), spoken);
}
