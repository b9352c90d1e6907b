// @ts-check
// Offers the reasons that refused a booking as things to overrule, one by one.

import { fill, h } from "../../common/dom.js";
import { reasonText } from "../core/faults.js";
import { checkbox } from "../ui/controls.js";
import { say } from "../words/desk.js";
/** @import { ApiError } from "../../common/api.js" */
/** @import { Reason } from "api" */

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
    if (reasons.length === 0) return reasonText(error.problem);

    const unpriced = reasons.find((reason) => reason.code === "no_price");
    for (const reason of reasons) {
      if (reason === unpriced || this.#boxes.has(reason.code)) continue;
      const box = checkbox(overruleLabel(reason), false);
      this.#boxes.set(reason.code, box.input);
      this.element.append(box.element);
    }
    if (!unpriced) return say("rules_refuse");
    return say("rules_refuse_unpriced", { reason: reasonText(unpriced) });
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
function overruleLabel(reason) {
  const values = { reason: reasonText(reason) };
  return reason.code === "sold_out" ? say("overrule_and_overbook", values) : say("overrule", values);
}
