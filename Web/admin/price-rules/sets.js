// @ts-check
// Rules to start from. They are cautious, and a hotel edits them like any others.

import { h } from "../../common/dom.js";
import { button, card } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/price-rules.js";
import { ruleWithCode } from "./rule-words.js";
/** @import { Draft, Form } from "../settings/inputs.js" */

/** @type {Record<string, Draft[]>} */
const SETS = {
  filling: [
    { code: "FILLING", percent: 10, min_occupancy: 70 },
    { code: "FULL", percent: 10, min_occupancy: 90 },
  ],
  forecast: [
    { code: "BUSY", percent: 10, min_forecast: 90, of: "property", min_advance_days: 7 },
    { code: "QUIET", percent: -5, below_forecast: 40, of: "property", max_advance_days: 28 },
  ],
  leftovers: [
    { code: "LATE", percent: -10, below_occupancy: 50, max_advance_days: 3 },
    { code: "GAP", percent: -10, max_gap_nights: 2 },
  ],
};

/** @param {Form} form */
export function setsCard({ settings, redraw }) {
  /** @param {Draft[]} rules */
  function add(rules) {
    const missing = rules.filter((rule) => !ruleWithCode(settings, rule.code));
    if (missing.length === 0) return toast(say("set_is_there"));
    settings.yield = { ...settings.yield, rules: [...settings.yield?.rules ?? [], ...structuredClone(missing)] };
    redraw();
    toast(say("rules_added", { n: missing.length }));
  }

  const sets = Object.entries(SETS).map(([code, rules]) => {
    const adder = button(say.forCode("add_set", code), () => add(rules), { "data-path": `set ${code}` });
    return h("li", {}, adder, h("small", {}, say.forCode("about_set", code)));
  });
  return card(say("start_from_a_set"), null, h("ul", { class: "rule-sets" }, sets));
}
