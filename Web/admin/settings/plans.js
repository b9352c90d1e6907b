// @ts-check
// The form of a rate plan.

import { factsText } from "../core/language.js";
import { say } from "../words/settings.js";
import { each, either, folded, list, row, within } from "./groups.js";
import { choice, day, decimal, flag, several, text, when, whole, wording } from "./inputs.js";
import { NAME_AND_CODE, named, others, STAY_CONDITIONS } from "./section.js";
/** @import { Draft, Input } from "./inputs.js" */
/** @import { Section } from "./section.js" */

const COSTS = [
  { label: say("a_percent_of_the_stay"), blank: { percent: 100 }, inputs: [decimal("percent", say("percent"))] },
  { label: say("the_first_nights"), blank: { nights: 1 }, inputs: [whole("nights", say("nights"))] },
];
const STEP = [
  whole("days_before", say("days_before_arrival"), say("empty_means_at_booking")),
  either(say("amount"), COSTS),
];
const GUEST_PRICES = [
  decimal("extra_adult", say("each_extra_adult")),
  list(
    "child_prices",
    {
      title: say("childrens_prices"),
      add: say("add_a_band"),
      remove: (n) => say("remove_band", { n }),
    },
    { max_age: 12, price: "0" },
    [
      whole("max_age", say("up_to_age")),
      either(say("pays"), [
        { label: say("an_amount"), blank: { price: "0" }, inputs: [decimal("price", say("a_night"))] },
        { label: say("a_share_of_an_adult"), blank: { percent: 50 }, inputs: [decimal("percent", say("percent"))] },
      ]),
    ],
  ),
];
const TERMS = [
  list(
    "cancellation",
    {
      title: say("cancelling_costs"),
      add: say("add_a_cancellation_step"),
      remove: (n) => say("remove_cancellation_step", { n }),
    },
    { days_before: 2, nights: 1 },
    STEP,
  ),
  list(
    "payments",
    {
      title: say("must_have_been_paid"),
      add: say("add_a_payment_step"),
      remove: (n) => say("remove_payment_step", { n }),
    },
    { percent: 30 },
    STEP,
  ),
  when((owner) => !owner.payments?.length, flag("payments", say("all_is_paid_at_the_property"), [])),
];
const ADJUSTMENT = [
  decimal("percent", say("percent"), say("percent_hint")),
  decimal("amount", say("amount_a_night")),
  decimal("amount_per_guest", say("amount_for_each_guest")),
];

/** @type {(settings: Draft, plan: Draft) => Input[]} */
const seasonalTerms = (settings, plan) => {
  const inputs = [...plan.derived ? [within("derived", ADJUSTMENT)] : [], ...GUEST_PRICES, ...TERMS];
  const seasons = named(settings.seasons, settings).map(([code, name]) =>
    folded(say("in_season", { season: name }), [within(code, inputs)])
  );
  return [within("by_season", seasons)];
};

/** @type {(settings: Draft, plan: Draft) => Input[]} */
const priceSource = (settings, plan) => {
  const parents = others("plans")(settings, plan);
  const derived = within("derived", [
    choice("from", say("follows"), parents),
    ...ADJUSTMENT,
    decimal("round_to", say("round_to")),
  ]);
  const own = { label: say("its_own_from_the_grid"), blank: {}, inputs: [] };
  const follows = {
    label: say("follow_another_plans"),
    blank: { derived: { from: parents[0]?.[0] } },
    inputs: [derived],
  };
  return parents.length > 0 ? [either(say("prices"), [own, follows])] : [];
};

/** @type {Section} */
export const PLANS = {
  key: "plans",
  title: say("plans"),
  codeStem: "PLAN",
  about: say("terms_on_which_rooms"),
  blank: {},
  summary: (plan) =>
    factsText([
      plan.derived ? say("follows_plan", { plan: plan.derived.from }) : say("own_prices"),
      plan.promo_code && say("plan_is_private"),
    ]),
  inputs: [
    ...NAME_AND_CODE,
    text("promo_code", say("private_with_the_code"), say("empty_means_public")),
    wording("description", say("description")),
    several("rooms", say("only_in_these_room_types"), others("rooms")),
    row([each(priceSource)]),
    folded(say("extra_guests_and_children"), GUEST_PRICES),
    folded(say("cancellation_payment_and_no_shows"), [
      ...TERMS,
      within("no_show", [
        either(say("a_no_show_costs"), [{ label: say("as_cancelling_does"), blank: {}, inputs: [] }, ...COSTS]),
      ]),
    ]),
    folded(say("length_stay_booking_ahead"), STAY_CONDITIONS),
    folded(say("release_of_kept_rooms"), [
      day("release_on", say("release_on")),
      whole("release_days", say("release_days"), say("release_days_hint")),
    ]),
    each(seasonalTerms),
  ],
};
