// @ts-check
// Which controls the settings page has, and what they are called. The server alone judges the values.

import { WEEKDAY_NAMES, WEEKDAYS } from "../core/days.js";
import { counted, nameOf } from "../core/text.js";
import { codeInput } from "./codes.js";
import { each, either, folded, list, row, within } from "./groups.js";
import { choice, day, decimal, flag, several, text, when, whole, wording } from "./inputs.js";
/** @import { Draft, Input, Options } from "./inputs.js" */

/**
 * A list at the top of the property file.
 * @typedef {object} Section
 * @property {string} key
 * @property {string} title
 * @property {string} noun
 * @property {string} about
 * @property {Draft} blank What a new item starts as, beside its code.
 * @property {(item: Draft) => string} summary
 * @property {Input[]} inputs
 */

/** @type {(items: Draft[] | undefined, settings: Draft) => Options} */
const named = (items, settings) => {
  return (items ?? []).map((item) => [item.code, nameOf({ code: item.code, name: item.name }, settings.language)]);
};
/** @type {(key: string) => (settings: Draft, owner: Draft) => Options} */
const others = (key) => (settings, owner) =>
  named(settings[key].filter((/** @type {Draft} */ item) => item !== owner), settings);
/** @type {() => Options} */
const weekdays = () => WEEKDAYS.map((code, index) => [code, WEEKDAY_NAMES[index]]);

const NAME_AND_CODE = [wording("name", "Name"), codeInput];
const STAY_CONDITIONS = [
  whole("min_nights", "Fewest nights"),
  whole("max_nights", "Most nights"),
  whole("min_advance_days", "Book at least, days ahead"),
  whole("max_advance_days", "Book at most, days ahead"),
];
const COSTS = [
  { label: "A percent of the stay", blank: { percent: 100 }, inputs: [decimal("percent", "Percent")] },
  { label: "The first nights", blank: { nights: 1 }, inputs: [whole("nights", "Nights")] },
];
const STEP = [whole("days_before", "Days before arrival", "Empty means at booking."), either("Amount", COSTS)];
const GUEST_PRICES = [
  decimal("extra_adult", "Each extra adult"),
  list("child_prices", "Children's prices", "band", { max_age: 12, price: "0" }, [
    whole("max_age", "Up to age"),
    either("Pays", [
      { label: "An amount", blank: { price: "0" }, inputs: [decimal("price", "A night")] },
      { label: "A share of an adult", blank: { percent: 50 }, inputs: [decimal("percent", "Percent")] },
    ]),
  ]),
];
const TERMS = [
  list("cancellation", "Cancelling costs", "cancellation step", { days_before: 2, nights: 1 }, STEP),
  list("payments", "Must have been paid", "payment step", { percent: 30 }, STEP),
];
const ADJUSTMENT = [
  decimal("percent", "Percent", "-10 is a tenth less."),
  decimal("amount", "Amount a night"),
  decimal("amount_per_guest", "Amount for each guest"),
];

/** @type {Input[]} */
export const PROPERTY_INPUTS = [
  wording("name", "Name"),
  text("time_zone", "Time zone", "Such as Europe/Lisbon."),
  text("currency", "Currency", "Fixed once prices are loaded."),
  text("language", "Language", "Of these texts, such as en."),
  text("check_in_time", "Check-in time", "Such as 15:00."),
  text("same_day_until", "Sell tonight until", "26:00 is two at night."),
  whole("horizon_days", "Days on sale"),
  whole("min_nights", "Fewest nights"),
  whole("max_nights", "Most nights"),
  whole("infant_max_age", "Infants, up to age", "They are not counted."),
  choice("public_booking", "On the booking page, guests", [["none", "Only look"], ["hold", "Hold a room"], [
    "confirm",
    "Book",
  ]]),
  whole("hold_seconds", "A hold lasts, seconds"),
  text("checkout_url", "Payment page", "Where a hold is handed over."),
];

/** @type {Section} */
const ROOMS = {
  key: "rooms",
  title: "Rooms",
  noun: "room type",
  about: "The kinds of room that you sell, and how many there are of each.",
  blank: { count: 1, max_guests: 2, standard_guests: 2 },
  summary: (room) => `${counted(room.count ?? 0, "room")} · sleeps ${room.max_guests ?? 2}`,
  inputs: [
    ...NAME_AND_CODE,
    whole("count", "How many"),
    wording("description", "Description"),
    whole("max_guests", "Most guests"),
    whole("max_adults", "Most adults"),
    whole("standard_guests", "Guests in the price"),
    folded("Infants, turnover, gaps and picture", [
      whole("max_infants", "Most infants"),
      whole("turnover_nights", "Nights kept free after a stay"),
      whole("gap_min_nights", "Minimum stay in a gap"),
      text("image_url", "Picture's address"),
    ]),
    folded("Made of other rooms", [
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
  const seasons = named(settings.seasons, settings).map(([code, name]) => folded(`In ${name}`, [within(code, inputs)]));
  return [within("by_season", seasons)];
};

/** @type {(settings: Draft, plan: Draft) => Input[]} */
const priceSource = (settings, plan) => {
  const parents = others("plans")(settings, plan);
  const derived = within("derived", [
    choice("from", "Follows", parents),
    ...ADJUSTMENT,
    decimal("round_to", "Round to"),
  ]);
  const own = { label: "Its own, from the grid", blank: {}, inputs: [] };
  const follows = { label: "Follow another plan's", blank: { derived: { from: parents[0]?.[0] } }, inputs: [derived] };
  return parents.length > 0 ? [either("Prices", [own, follows])] : [];
};

/** @type {Section} */
const PLANS = {
  key: "plans",
  title: "Plans",
  noun: "plan",
  about: "The terms on which rooms are sold, such as flexible, non-refundable or half board.",
  blank: {},
  summary: (plan) =>
    (plan.derived ? `Follows ${plan.derived.from}` : "Own prices") + (plan.promo_code ? " · private" : ""),
  inputs: [
    ...NAME_AND_CODE,
    text("promo_code", "Private, with the code", "Empty means public."),
    wording("description", "Description"),
    several("rooms", "Only in these room types", others("rooms")),
    row([each(priceSource)]),
    folded("Extra guests and children", GUEST_PRICES),
    folded("Cancellation, payment and no-shows", [
      ...TERMS,
      within("no_show", [
        either("A no-show costs", [{ label: "As cancelling does", blank: {}, inputs: [] }, ...COSTS]),
      ]),
    ]),
    folded("Length of stay, and booking ahead", STAY_CONDITIONS),
    each(seasonalTerms),
  ],
};

/** @type {Section} */
const SEASONS = {
  key: "seasons",
  title: "Seasons",
  noun: "season",
  about: "Named dates, for bulk changes and for plans' terms. A night is in the first season that has it.",
  blank: { dates: [{ from: "07-01", to: "08-31" }] },
  summary: (season) =>
    (season.dates ?? []).map((/** @type {Draft} */ range) => `${range.from} to ${range.to}`).join(", "),
  inputs: [
    ...NAME_AND_CODE,
    list("dates", "Dates", "range", { from: "12-20", to: "01-06" }, [
      text("from", "From", "MM-DD for every year."),
      text("to", "To", "Or YYYY-MM-DD for one."),
    ]),
  ],
};

/** @type {Section} */
const PROMOTIONS = {
  key: "promotions",
  title: "Promotions",
  noun: "promotion",
  about: "Discounts. In one group the largest wins, and different groups add up.",
  blank: { percent: 10 },
  summary: ({ percent, amount_per_night: amount, amount_per_stay: perStay, free_nights: nights }) => {
    if (perStay) return `${perStay} off a stay`;
    if (nights) return `${nights.free} free in ${nights.stay}`;
    return amount ? `${amount} off a night` : `${percent ?? 0}% off`;
  },
  inputs: [
    ...NAME_AND_CODE,
    text("promo_code", "Only with the code", "Empty means for everyone."),
    row([
      either("Discount", [
        { label: "A percent", blank: { percent: 10 }, inputs: [decimal("percent", "Percent")] },
        {
          label: "An amount a night",
          blank: { amount_per_night: "10" },
          inputs: [decimal("amount_per_night", "Amount")],
        },
        {
          label: "An amount a stay",
          blank: { amount_per_stay: "25" },
          inputs: [decimal("amount_per_stay", "Amount")],
        },
        {
          label: "Free nights",
          blank: { free_nights: { stay: 7, free: 1 } },
          inputs: [within("free_nights", [whole("stay", "In every"), whole("free", "Nights free")])],
        },
      ]),
      text("group", "Group"),
    ]),
    several("rooms", "Only in these room types", others("rooms")),
    several("plans", "Only on these plans", others("plans")),
    folded("Length of stay, and booking ahead", STAY_CONDITIONS),
    folded("Dates and weekdays", [
      day("stay_from", "Nights from"),
      day("stay_to", "Nights to"),
      day("book_from", "Booked from"),
      day("book_to", "Booked to"),
      several("stay_days", "Only these nights", weekdays),
      several("arrival_days", "Only arriving on", weekdays),
    ]),
  ],
};

/** @type {Options} */
const UNITS = [["night", "Night"], ["guest_night", "Guest and night"], ["stay", "Stay"], [
  "guest_stay",
  "Guest and stay",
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
  title: "Charges",
  noun: "charge",
  about: "Taxes, fees and extras, worked out in this order.",
  blank: { kind: "tax", percent: 10 },
  summary: (charge) => {
    const size = charge.per ? `${charge.amount} per ${charge.per.replace("_", " and ")}` : `${charge.percent ?? 0}%`;
    return `${charge.optional ? "Extra" : charge.kind === "tax" ? "Tax" : "Fee"} · ${size}${
      charge.included ? ", included" : ""
    }`;
  },
  inputs: [
    ...NAME_AND_CODE,
    choice("kind", "Kind", [["tax", "Tax"], ["fee", "Fee or extra"]]),
    row([either("Worked out as", [
      {
        label: "A percent",
        blank: { percent: 10 },
        alsoOwns: ["included", "on", "min_age", "max_age"],
        inputs: [
          decimal("percent", "Percent"),
          whole("min_age", "Guests from age", "Empty means all."),
          whole("max_age", "Only children up to age"),
          flag("included", "Already included in the prices"),
          several("on", "Also on these charges", earlierCharges),
        ],
      },
      {
        label: "An amount",
        blank: { per: "night", amount: "10" },
        alsoOwns: ["min_age", "max_age", "optional", "max_count", "stock", "description", "by_room"],
        inputs: [
          decimal("amount", "Amount"),
          choice("per", "Per", UNITS),
          when((charge) => isPerGuest(charge) || "min_age" in charge, whole("min_age", "Guests from age")),
          when((charge) => isPerGuest(charge) || "max_age" in charge, whole("max_age", "Only children up to age")),
          when(
            (charge) => charge.kind === "fee" || charge.optional,
            flag("optional", "An extra, charged only when chosen"),
          ),
          when((charge) => charge.optional || "max_count" in charge, whole("max_count", "Most in a room")),
          when((charge) => charge.optional || "stock" in charge, whole("stock", "How many you have")),
          when((charge) => charge.optional || "description" in charge, wording("description", "Description")),
          folded("Another amount in some room types", [each(amountsByRoom)]),
        ],
      },
    ])]),
    flag("pay_at_property", "Paid at the property"),
    several("rooms", "Only in these room types", others("rooms")),
    several("plans", "Only on these plans", others("plans")),
    folded("Dates, lengths and price tiers", [
      day("from", "Nights from"),
      day("to", "Nights to"),
      whole("max_nights", "Only the first, nights"),
      whole("exempt_from_nights", "Not on stays from, nights"),
      decimal("min_price", "Only on prices from"),
      decimal("below_price", "Only on prices below"),
      choice("price_per", "Those prices are for each", [["", "Room"], ["guest", "Guest"]]),
    ]),
  ],
};

export const SECTIONS = [ROOMS, PLANS, SEASONS, PROMOTIONS, CHARGES];
