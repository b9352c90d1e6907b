// @ts-check
// Which controls the settings page has, and what they are called. The server alone judges the values.

import { weekdayOptions } from "../core/dates.js";
import { factsText, listText } from "../core/language.js";
import { nameOf } from "../core/text.js";
import { ROOM_FACE } from "../face/forms.js";
import { say } from "../words/settings.js";
import { codeInput } from "./codes.js";
import { each, either, folded, list, row, within } from "./groups.js";
import { choice, day, decimal, flag, prose, several, text, when, whole, wording } from "./inputs.js";
import { unitsInput } from "./units.js";
/** @import { Draft, Input, Options } from "./inputs.js" */

/**
 * A list of the property file whose items have codes.
 * @typedef {object} Section
 * @property {string} key
 * @property {string} [parent] The key of the object that holds it, unless it is at the top.
 * @property {string} title
 * @property {string} codeStem What a new item's code starts with.
 * @property {string} about
 * @property {Draft} blank What a new item starts as, beside its code.
 * @property {(item: Draft, settings: Draft) => string} summary
 * @property {Input[]} inputs
 */

/** @type {(items: Draft[] | undefined, settings: Draft) => Options} */
const named = (items, settings) => {
  return (items ?? []).map((item) => [item.code, nameOf({ code: item.code, name: item.name }, settings.language)]);
};
/** @type {(key: string) => (settings: Draft, owner: Draft) => Options} */
const others = (key) => (settings, owner) =>
  named(settings[key].filter((/** @type {Draft} */ item) => item !== owner), settings);

const NAME_AND_CODE = [wording("name", say("name")), codeInput];
const STAY_CONDITIONS = [
  whole("min_nights", say("fewest_nights")),
  whole("max_nights", say("most_nights")),
  whole("min_advance_days", say("book_at_least_days_ahead")),
  whole("max_advance_days", say("book_at_most_days_ahead")),
];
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

/** @type {Input[]} */
export const PROPERTY_INPUTS = [
  wording("name", say("name")),
  text("time_zone", say("time_zone"), say("such_as_europe_lisbon")),
  text("currency", say("currency"), say("fixed_once_prices_are_loaded")),
  text("language", say("language"), say("these_texts_such_as")),
  text("check_in_time", say("check_in_time"), say("such_as_15_00")),
  text("check_out_time", say("check_out_time"), say("such_as_11_00")),
  text("same_day_until", say("sell_tonight_until"), say("same_day_hint")),
  whole("horizon_days", say("days_on_sale")),
  whole("min_nights", say("fewest_nights")),
  whole("max_nights", say("most_nights")),
  whole("infant_max_age", say("infants_up_to_age"), say("they_are_not_counted")),
  choice("public_booking", say("on_the_booking_page_guests"), [
    ["none", say("only_look")],
    ["hold", say("hold_a_room")],
    [
      "confirm",
      say("book"),
    ],
  ]),
  whole("hold_seconds", say("a_hold_lasts_seconds")),
  text("checkout_url", say("payment_page"), say("where_hold_handed_over")),
];

/** @type {Section} */
const ROOMS = {
  key: "rooms",
  title: say("rooms"),
  codeStem: "ROOM",
  about: say("kinds_room_you_sell"),
  blank: { count: 1, max_guests: 2, standard_guests: 2 },
  summary: (room) => say("room_summary", { n: room.count ?? 0, guests: room.max_guests ?? 2 }),
  inputs: [
    ...NAME_AND_CODE,
    whole("count", say("how_many")),
    unitsInput,
    prose("description", say("description")),
    whole("max_guests", say("most_guests")),
    whole("max_adults", say("most_adults")),
    whole("standard_guests", say("guests_in_the_price")),
    ...ROOM_FACE,
    folded(say("infants_turnover_and_gaps"), [
      whole("max_infants", say("most_infants")),
      whole("turnover_nights", say("nights_kept_free_after")),
      whole("gap_min_nights", say("minimum_stay_in_a_gap")),
      when((room) => "image_url" in room, text("image_url", say("pictures_address"))),
    ]),
    folded(say("made_of_other_rooms"), [
      each((
        settings,
        room,
      ) => [within("made_of", others("rooms")(settings, room).map(([code, name]) => whole(code, name)))]),
    ]),
  ],
};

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
const PLANS = {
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

/** @type {Section} */
const SEASONS = {
  key: "seasons",
  title: say("seasons"),
  codeStem: "SEASON",
  about: say("named_dates_bulk_changes"),
  blank: { dates: [{ from: "07-01", to: "08-31" }] },
  summary: (season) =>
    listText(
      (season.dates ?? []).map((/** @type {Draft} */ { from = "", to = "" }) => say("date_range", { from, to })),
    ),
  inputs: [
    ...NAME_AND_CODE,
    list("dates", { title: say("dates"), add: say("add_a_range"), remove: (n) => say("remove_range", { n }) }, {
      from: "12-20",
      to: "01-06",
    }, [
      text("from", say("from"), say("mm_dd_for_every_year")),
      text("to", say("to"), say("or_yyyy_mm_dd")),
    ]),
  ],
};

/** @type {Section} */
const PROMOTIONS = {
  key: "promotions",
  title: say("promotions"),
  codeStem: "PROMOTION",
  about: say("discounts"),
  blank: { percent: 10 },
  summary: ({ percent, amount_per_night: amount, amount_per_stay: perStay, free_nights: nights }) => {
    if (perStay) return say("off_a_stay", { amount: perStay });
    if (nights) return say("free_in", { n: nights.free ?? 0, stay: nights.stay ?? 0 });
    return amount ? say("off_a_night", { amount }) : say("percent_off", { percent: percent ?? 0 });
  },
  inputs: [
    ...NAME_AND_CODE,
    text("promo_code", say("only_with_the_code"), say("empty_means_for_everyone")),
    row([
      either(say("discount"), [
        { label: say("a_percent"), blank: { percent: 10 }, inputs: [decimal("percent", say("percent"))] },
        {
          label: say("an_amount_a_night"),
          blank: { amount_per_night: "10" },
          inputs: [decimal("amount_per_night", say("amount"))],
        },
        {
          label: say("an_amount_a_stay"),
          blank: { amount_per_stay: "25" },
          inputs: [decimal("amount_per_stay", say("amount"))],
        },
        {
          label: say("free_nights"),
          blank: { free_nights: { stay: 7, free: 1 } },
          inputs: [within("free_nights", [whole("stay", say("in_every")), whole("free", say("nights_free"))])],
        },
      ]),
      text("group", say("group")),
    ]),
    several("rooms", say("only_in_these_room_types"), others("rooms")),
    several("plans", say("only_on_these_plans"), others("plans")),
    folded(say("length_stay_booking_ahead"), STAY_CONDITIONS),
    folded(say("dates_and_weekdays"), [
      day("stay_from", say("nights_from")),
      day("stay_to", say("nights_to")),
      day("book_from", say("booked_from")),
      day("book_to", say("booked_to")),
      several("stay_days", say("only_these_nights"), weekdayOptions),
      several("arrival_days", say("only_arriving_on"), weekdayOptions),
    ]),
  ],
};

/** @type {Options} */
const UNITS = [["night", say("night")], ["guest_night", say("guest_and_night")], ["stay", say("stay")], [
  "guest_stay",
  say("guest_and_stay"),
]];
const isPerGuest = (/** @type {Draft} */ charge) => charge.per?.startsWith("guest");
/** @type {(settings: Draft, charge: Draft) => Options} */
const earlierCharges = (settings, charge) =>
  named(settings.charges.slice(0, settings.charges.indexOf(charge)), settings);

/** @type {(settings: Draft) => Input[]} */
const amountsByRoom = (settings) => {
  return [within("by_room", named(settings.rooms, settings).map(([code, name]) => decimal(code, name)))];
};

/** @type {Section} */
const CHARGES = {
  key: "charges",
  title: say("charges"),
  codeStem: "CHARGE",
  about: say("taxes_fees_extras_worked"),
  blank: { kind: "tax", percent: 10 },
  summary: (charge) => {
    const size = charge.per
      ? say.forCode("per", charge.per, { amount: charge.amount ?? 0 })
      : say("percentage", { percent: charge.percent ?? 0 });
    const kind = charge.kind === "tax" ? say("tax") : say("fee");
    return factsText([charge.optional ? say("extra") : kind, charge.included ? say("size_included", { size }) : size]);
  },
  inputs: [
    ...NAME_AND_CODE,
    choice("kind", say("kind"), [["tax", say("tax")], ["fee", say("fee_or_extra")]]),
    row([either(say("worked_out_as"), [
      {
        label: say("a_percent"),
        blank: { percent: 10 },
        alsoOwns: ["included", "on", "min_age", "max_age"],
        inputs: [
          decimal("percent", say("percent")),
          whole("min_age", say("guests_from_age"), say("empty_means_all")),
          whole("max_age", say("only_children_up_to_age")),
          flag("included", say("already_included_in_the_prices")),
          several("on", say("also_on_these_charges"), earlierCharges),
        ],
      },
      {
        label: say("an_amount"),
        blank: { per: "night", amount: "10" },
        alsoOwns: ["min_age", "max_age", "optional", "max_count", "stock", "description", "by_room"],
        inputs: [
          decimal("amount", say("amount")),
          choice("per", say("per"), UNITS),
          when((charge) => isPerGuest(charge) || "min_age" in charge, whole("min_age", say("guests_from_age"))),
          when((charge) => isPerGuest(charge) || "max_age" in charge, whole("max_age", say("only_children_up_to_age"))),
          when(
            (charge) => charge.kind === "fee" || charge.optional,
            flag("optional", say("extra_charged_only_when")),
          ),
          when((charge) => charge.optional || "max_count" in charge, whole("max_count", say("most_in_a_room"))),
          when((charge) => charge.optional || "stock" in charge, whole("stock", say("how_many_you_have"))),
          when((charge) => charge.optional || "description" in charge, wording("description", say("description"))),
          folded(say("another_amount_in_some"), [each(amountsByRoom)]),
        ],
      },
    ])]),
    flag("pay_at_property", say("paid_at_the_property")),
    several("rooms", say("only_in_these_room_types"), others("rooms")),
    several("plans", say("only_on_these_plans"), others("plans")),
    folded(say("dates_lengths_and_price_tiers"), [
      day("from", say("nights_from")),
      day("to", say("nights_to")),
      whole("max_nights", say("only_the_first_nights")),
      whole("exempt_from_nights", say("not_on_stays_from_nights")),
      decimal("min_price", say("only_on_prices_from")),
      decimal("below_price", say("only_on_prices_below")),
      choice("price_per", say("those_prices_are_for_each"), [["", say("room")], ["guest", say("guest")]]),
    ]),
  ],
};

export const SECTIONS = [ROOMS, PLANS, SEASONS, PROMOTIONS, CHARGES];
