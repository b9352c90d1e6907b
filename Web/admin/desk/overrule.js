// @ts-check
// Offers the reasons that refused a booking as things to overrule, one by one.

import { ApiError } from "../core/api.js";
import { withReadableDays } from "../core/days.js";
import { h } from "../core/dom.js";
import { checkbox, notice } from "../ui/controls.js";
/** @import { Reason } from "../core/types.js" */

/** Remembers which reasons have been ticked, across the attempts of one dialog. */
export class Overrules {
  /** @type {Map<string, ReturnType<typeof checkbox>>} */
  #boxes = new Map();

  /** The request's `force`, or undefined if nothing is overruled. */
  get force() {
    const codes = [...this.#boxes].filter(([, box]) => box.input.checked).map(([code]) => code);
    return codes.length > 0 ? codes : undefined;
  }

  /** Called when the order changes, since a tick was given for that order alone. */
  forget() {
    this.#boxes.clear();
  }

  /** @param {unknown} error Gives what to show for a refusal, and throws any other error again. */
  view(error) {
    if (!(error instanceof ApiError)) throw error;
    const reasons = error.code === "stay_too_long"
      ? [{ code: error.code, message: error.message }]
      : error.problem.reasons;
    if (!reasons?.length) throw error;

    const unpriced = reasons.find((reason) => reason.code === "no_price");
    for (const reason of reasons.filter((reason) => reason !== unpriced)) {
      const wasTicked = this.#boxes.get(reason.code)?.input.checked ?? false;
      this.#boxes.set(reason.code, checkbox(`Overrule: ${reasonText(reason)}`, wasTicked, { value: reason.code }));
    }
    return notice(
      "danger",
      h("strong", {}, "The rules refuse this stay"),
      unpriced && h("p", {}, `${reasonText(unpriced)} Give the room a price of your own.`),
      h("div", { class: "overrules" }, [...this.#boxes.values()].map((box) => box.element)),
    );
  }
}

/** @param {Reason} reason */
function reasonText({ code, message }) {
  return withReadableDays(message) + (code === "sold_out" ? " This overbooks." : "");
}
