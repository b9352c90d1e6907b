// @ts-check
// Offers the reasons that refused a booking as things to overrule, one by one.

import { withReadableDays } from "../core/days.js";
import { fill, h } from "../core/dom.js";
import { checkbox } from "../ui/controls.js";
/** @import { ApiError } from "../core/api.js" */
/** @import { Reason } from "../core/types.js" */

/** @type {Record<string, string>} */
const CONSEQUENCES = { sold_out: "This overbooks." };

/** Remembers which reasons have been ticked, across the attempts of one dialog. */
export class Overrules {
  /** @type {Map<string, HTMLInputElement>} */
  #boxes = new Map();
  element = h("div", { class: "overrules" });

  /** The request's `force`, or undefined if nothing is overruled. */
  get force() {
    const codes = [...this.#boxes].filter(([, box]) => box.checked).map(([code]) => code);
    return codes.length > 0 ? codes : undefined;
  }

  /** Called when the order changes, since a tick was given for that order alone. */
  forget() {
    this.#boxes.clear();
    fill(this.element);
  }

  /** @param {ApiError} error Adds a box for each new reason, and gives what to say above them. */
  offer(error) {
    const reasons = reasonsOf(error);
    if (reasons.length === 0) return withReadableDays(error.message);

    const unpriced = reasons.find((reason) => reason.code === "no_price");
    for (const reason of reasons) {
      if (reason === unpriced || this.#boxes.has(reason.code)) continue;
      const box = checkbox(`Overrule: ${reasonText(reason)}`, false);
      this.#boxes.set(reason.code, box.input);
      this.element.append(box.element);
    }
    const advice = unpriced ? ` ${reasonText(unpriced)} Give the room a price of your own.` : "";
    return `The rules refuse this stay.${advice}`;
  }
}

/**
 * @param {ApiError} error
 * @returns {Reason[]}
 */
function reasonsOf({ code, message, problem }) {
  return code === "stay_too_long" ? [{ code, message }] : problem.reasons ?? [];
}

/** @param {Reason} reason */
function reasonText({ code, message }) {
  return [withReadableDays(message), CONSEQUENCES[code]].filter(Boolean).join(" ");
}
