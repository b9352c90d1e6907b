// @ts-check
/** @import { Hotel } from "./hotel.js" */
import { fill, h } from "./dom.js";

const STEPS = {
  none: ["Dates", "Room"],
  confirm: ["Dates", "Room", "Details", "Confirmation"],
  pay: ["Dates", "Room", "Details", "Payment", "Confirmation"],
  request: ["Dates", "Room", "Details", "Confirmation"],
};

/**
 * @param {Hotel} hotel
 * @param {string | null} current None takes the steps away.
 * @param {boolean} [roomSkipped] There was one offer, and so nothing to choose.
 */
export function showSteps(hotel, current, roomSkipped) {
  const names = current ? STEPS[hotel.flow] : [];
  const at = names.indexOf(current ?? "");
  const items = names.map((name, index) => {
    let state = index < at || at < 0 ? "done" : index === at ? "current" : "ahead";
    if (name === "Room" && roomSkipped) state = "skipped";
    return h(
      "li",
      { "data-state": state, ...(state === "current" && { "aria-current": "step" }) },
      h("span", { class: "dot", "aria-hidden": "true" }, ["current", "ahead"].includes(state) && String(index + 1)),
      name,
      ["done", "skipped"].includes(state) && h("span", { class: "unseen" }, ` (${state})`),
    );
  });
  fill("steps", ...items);
}
