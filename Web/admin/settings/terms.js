// @ts-check
// The forms for a plan's terms: what cancelling costs, and when guests pay.

import { h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { isSameCode } from "../core/text.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/settings.js";
import { either, list, within } from "./groups.js";
import { assign, decimal, flag, note, when, whole } from "./inputs.js";
import { titleOf } from "./texts.js";
/** @import { Draft, Input } from "./inputs.js" */

const TERM_KEYS = ["cancellation", "payments", "no_show"];

const COSTS = [
  { label: say("a_percent_of_the_stay"), blank: { percent: 100 }, inputs: [decimal("percent", say("percent"))] },
  { label: say("the_first_nights"), blank: { nights: 1 }, inputs: [whole("nights", say("nights"))] },
];
const STEP = [
  whole("days_before", say("days_before_arrival"), say("empty_means_at_booking")),
  either(say("amount"), COSTS),
];
const CANCELLATION = list(
  "cancellation",
  {
    title: say("cancelling_costs"),
    add: say("add_a_cancellation_step"),
    remove: (n) => say("remove_cancellation_step", { n }),
  },
  { days_before: 2, nights: 1 },
  STEP,
);
const PAYMENTS = list(
  "payments",
  {
    title: say("must_have_been_paid"),
    add: say("add_a_payment_step"),
    remove: (n) => say("remove_payment_step", { n }),
  },
  { percent: 30 },
  STEP,
);
const AT_THE_PROPERTY = when(
  (owner) => !owner.payments?.length,
  flag("payments", say("all_is_paid_at_the_property"), []),
);
const NO_SHOW = within("no_show", [
  either(say("a_no_show_costs"), [{ label: say("as_cancelling_does"), blank: {}, inputs: [] }, ...COSTS]),
]);

/** @type {Input[]} */
export const TERMS = [
  parentsTermsButton,
  CANCELLATION,
  when((plan) => !plan.cancellation?.length, note(say("no_cancellation_step"))),
  PAYMENTS,
  when((plan) => !plan.payments, note(say("no_payment_step"))),
  AT_THE_PROPERTY,
  NO_SHOW,
];

/** @type {Input[]} */
export const SEASONAL_TERMS = [
  CANCELLATION,
  when((terms) => !terms.cancellation?.length, flag("cancellation", say("cancelling_is_free_in_season"), [])),
  PAYMENTS,
  AT_THE_PROPERTY,
];

/** @param {Draft} plan Gives "cancelling costs · paid at the property". */
export function termsText({ cancellation, payments }) {
  const inSteps = payments?.length > 0 ? say("paid_in_steps") : say("paid_on_the_spot");
  return factsText([
    cancellation?.length > 0 ? say("cancelling_has_a_fee") : say("cancelling_is_free"),
    payments ? inSteps : say("paid_at_booking"),
  ]);
}

/**
 * A plan that begins to follow another takes its terms, unless it has some of its own.
 * @param {Draft} plan
 * @param {Draft} settings
 * @param {string} [formerParent] The terms that came from it do not count as the plan's own.
 */
export function startWithParentsTerms(plan, settings, formerParent) {
  const former = planWith(settings, formerParent) ?? {};
  if (haveSameTerms(plan, {}) || haveSameTerms(plan, former)) takeParentsTerms(plan, settings);
}

/** @type {Input} */
function parentsTermsButton(plan, { settings, redraw }, path) {
  const parent = planWith(settings, plan.derived?.from);
  if (!parent) return null;
  function take() {
    takeParentsTerms(plan, settings);
    redraw();
  }
  const label = say("take_the_terms_of", { plan: titleOf(parent, settings) });
  return h("p", { class: "long" }, button(label, take, { class: "small", "data-path": `${path} terms` }));
}

/** @type {(plan: Draft, settings: Draft) => void} */
function takeParentsTerms(plan, settings) {
  const parent = planWith(settings, plan.derived.from);
  if (!parent) return;
  copyTerms(parent, plan);
  const seasons = Object.keys({ ...plan.by_season, ...parent.by_season }).map((season) => {
    return [season, copyTerms(parent.by_season?.[season] ?? {}, plan.by_season?.[season] ?? {})];
  });
  const stated = seasons.filter(([, keys]) => Object.keys(keys).length > 0);
  assign(plan, "by_season", stated.length > 0 ? Object.fromEntries(stated) : undefined);
  toast(say("has_the_terms_of", { plan: titleOf(parent, settings) }));
}

/** @type {(source: Draft, target: Draft) => Draft} */
function copyTerms(source, target) {
  for (const key of TERM_KEYS) assign(target, key, structuredClone(source[key]));
  return target;
}

/** @type {(one: Draft, other: Draft) => boolean} */
function haveSameTerms(one, other) {
  const seasons = Object.keys({ ...one.by_season, ...other.by_season });
  const [first, second] = [one, other].map((plan) => {
    const owners = [plan, ...seasons.map((season) => plan.by_season?.[season] ?? {})];
    return JSON.stringify(owners.map((owner) => copyTerms(owner, {})));
  });
  return first === second;
}

/** @type {(settings: Draft, code: string | undefined) => Draft | undefined} */
export function planWith(settings, code) {
  return code ? settings.plans.find((/** @type {Draft} */ plan) => isSameCode(plan.code, code)) : undefined;
}
