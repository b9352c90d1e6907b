// @ts-check
// Puts a refusal that an admin may overrule as a question, and remembers the answer.

import { h } from "../../common/dom.js";
import { faultText } from "../core/faults.js";
import { button, notice } from "../ui/controls.js";
import { say } from "../words/imports.js";
import { faultList, refusalView } from "./report.js";
/** @import { ApiError } from "../../common/api.js" */
/** @import { Fault } from "../core/shapes.js" */
/** @import { ImportReport } from "api" */

/** What has been agreed to, for one file, edit, save or undo. */
export class Consent {
  /** @type {{ option: "force" | "keep_ours", label: string, faults: Fault[] }[]} */
  #given = [];

  /** The parameters that repeat the request with these answers. */
  get query() {
    return Object.fromEntries(this.#given.map(({ option }) => [option, true]));
  }

  /** Called when the request changes, since the answer was given for that one alone. */
  forget() {
    this.#given = [];
  }

  /**
   * What was agreed to, to stay on show beside the preview.
   * @param {ImportReport} report What its warnings repeat is left to them.
   */
  givenView({ warnings }) {
    const isRepeated = (/** @type {Fault} */ fault) => {
      return warnings.some((warning) => faultText(warning).includes(faultText(fault)));
    };
    return this.#given.map(({ label, faults }) => {
      const list = faultList(faults.filter((fault) => !isRepeated(fault)));
      return notice("info", h("strong", {}, say("you_chose", { answer: label })), list.hasChildNodes() && list);
    });
  }

  /**
   * A question if an answer would settle every fault, and otherwise the plain refusal.
   * @param {ApiError} error
   * @param {() => unknown} tryAgain
   */
  refusalView(error, tryAgain) {
    const faults = error.problem.faults ?? [];
    const canBeForced = faults.length > 0 &&
      faults.every((fault) => fault.remedy?.option === "force");
    if (!canBeForced) return refusalView(error);

    /** @type {(option: "force" | "keep_ours", label: string, settled: Fault[]) => HTMLElement} */
    const answer = (option, label, settled) => {
      return button(label, () => {
        this.#given.push({ option, label, faults: settled });
        return tryAgain();
      });
    };
    const conflicts = faults.filter((fault) => fault.remedy?.choices.includes("keep_ours"));
    const answers = conflicts.length > 0
      ? [answer("keep_ours", say("keep_ours"), conflicts), answer("force", say("take_the_files"), faults)]
      : [answer("force", say("go_ahead"), faults)];
    const question = conflicts.length > 0 ? say("desk_file_disagree") : say("do_you_mean_do");
    const element = notice(
      "warning",
      h("strong", {}, question),
      faultList(faults),
      h("p", {}, say("nothing_has_been_changed")),
      h("p", { class: "badges" }, answers),
    );
    element.role = "alert";
    return element;
  }
}
