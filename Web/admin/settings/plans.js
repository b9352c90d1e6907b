// @ts-check
// The form of a rate plan.

import { factsText } from "../core/language.js";
import { say } from "../words/settings.js";
import { each, either, folded, list, row, within } from "./groups.js";
import { amount, choice, day, decimal, flag, note, several, text, when, whole } from "./inputs.js";
import { CODE, NAME, named, others, STAY_CONDITIONS } from "./section.js";
import { planWith, SEASONAL_TERMS, startWithParentsTerms, TERMS, termsText } from "./terms.js";
import { titleOf, wording } from "./texts.js";
/** @import { Draft, Input } from "./inputs.js" */
/** @import { Section } from "./section.js" */

const EXTRA_ADULT = amount("extra_adult", say("each_extra_adult"));
const CHILD_PRICES = list(
  "child_prices",
  { title: say("childrens_prices"), add: say("add_a_band"), remove: (n) => say("remove_band", { n }) },
  { max_age: 12, price: "0" },
  [
    whole("max_age", say("up_to_age")),
    either(say("pays"), [
      { label: say("an_amount"), blank: { price: "0" }, inputs: [amount("price", say("a_night"))] },
      { label: say("a_share_of_an_adult"), blank: { percent: 50 }, inputs: [decimal("percent", say("percent"))] },
    ]),
  ],
);
const ADJUSTMENT = [
  decimal("percent", say("percent"), say("percent_hint")),
  amount("amount", say("amount_a_night")),
  amount("amount_per_guest", say("amount_for_each_guest")),
];

/** @type {(settings: Draft, plan: Draft) => Input[]} */
const seasonalTerms = (settings, plan) => {
  const inputs = [
    note(say("empty_means_as_all_year")),
    plan.derived ? within("derived", ADJUSTMENT) : EXTRA_ADULT,
    CHILD_PRICES,
    when((terms) => !terms.child_prices?.length, flag("child_prices", say("children_pay_as_adults"), [])),
    ...SEASONAL_TERMS,
  ];
  const seasons = named(settings.seasons, settings).map(([code, name]) =>
    folded(say("in_season", { season: name }), [within(code, inputs)])
  );
  return [within("by_season", seasons)];
};

/** @type {(settings: Draft, plan: Draft) => Input[]} */
const priceSource = (settings, plan) => {
  const parents = others("plans")(settings, plan);
  const derived = within("derived", [
    choice("from", say("follows"), parents, { onChosen: (former) => startWithParentsTerms(plan, settings, former) }),
    ...ADJUSTMENT,
    amount("round_to", say("round_to")),
  ]);
  const own = { label: say("its_own"), blank: {}, inputs: [], onChosen: () => dropFromAllYear(plan, "derived") };
  const follows = {
    label: say("follow_another_plans"),
    blank: { derived: { from: parents[0]?.[0] } },
    inputs: [derived],
    onChosen() {
      dropFromAllYear(plan, "extra_adult");
      startWithParentsTerms(plan, settings);
    },
  };
  return parents.length > 0 || plan.derived ? [either(say("prices"), [own, follows])] : [];
};

/**
 * Takes a key from a plan and from its seasons, since its controls have gone.
 * @param {Draft} plan
 * @param {string} key
 */
function dropFromAllYear(plan, key) {
  for (const owner of [plan, ...Object.values(plan.by_season ?? {})]) delete owner[key];
}

/** @type {Section} */
export const PLANS = {
  key: "plans",
  title: say("plans"),
  codeStem: "PLAN",
  about: say("terms_on_which_rooms"),
  blank: { name: say("new_plan") },
  summary(plan, settings) {
    const parent = planWith(settings, plan.derived?.from);
    return factsText([
      parent && say("follows_plan", { plan: titleOf(parent, settings) }),
      !plan.derived && say("own_prices"),
      termsText(plan),
      plan.promo_code && say("plan_is_private"),
    ]);
  },
  inputs: [
    NAME,
    wording("description", say("description")),
    row([each(priceSource)]),
    several("rooms", say("only_in_these_room_types"), others("rooms")),
    text("promo_code", say("private_with_the_code"), say("empty_means_public")),
    folded(say("cancellation_payment_and_no_shows"), TERMS),
    folded(say("extra_guests_and_children"), [when((plan) => !plan.derived, EXTRA_ADULT), CHILD_PRICES]),
    folded(say("length_stay_booking_ahead"), STAY_CONDITIONS),
    folded(say("release_of_kept_rooms"), [
      day("release_on", say("release_on")),
      whole("release_days", say("release_days"), say("release_days_hint")),
    ]),
    each(seasonalTerms),
    CODE,
  ],
};
