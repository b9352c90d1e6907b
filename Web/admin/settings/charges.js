// @ts-check
// The form of a tax, fee or extra.

import { factsText } from "../core/language.js";
import { say } from "../words/settings.js";
import { each, either, folded, row, within } from "./groups.js";
import { amount, choice, day, decimal, flag, several, when, whole } from "./inputs.js";
import { CODE, NAME, named, others } from "./section.js";
import { wording } from "./texts.js";
/** @import { Draft, Input, Options } from "./inputs.js" */
/** @import { Section } from "./section.js" */

/** @type {Options} */
const UNITS = [
  ["night", say("night")],
  ["guest_night", say("guest_and_night")],
  ["stay", say("stay")],
  ["guest_stay", say("guest_and_stay")],
];
const isPerGuest = (/** @type {Draft} */ charge) => charge.per?.startsWith("guest");
/** @type {(settings: Draft, charge: Draft) => Options} */
const earlierCharges = (settings, charge) => {
  const earlier = settings.charges.slice(0, settings.charges.indexOf(charge));
  return named(earlier.filter((/** @type {Draft} */ each) => !each.included), settings);
};

/** @type {(settings: Draft) => Input[]} */
const amountsByRoom = (settings) => {
  return [within("by_room", named(settings.rooms, settings).map(([code, name]) => amount(code, name)))];
};

/** @type {Section} */
export const CHARGES = {
  key: "charges",
  title: say("charges"),
  codeStem: "CHARGE",
  about: say("taxes_fees_extras_worked"),
  blank: { name: say("new_charge"), kind: "tax", percent: 10 },
  summary: (charge) => {
    const size = charge.per
      ? say.forCode("per", charge.per, { amount: charge.amount ?? 0 })
      : say("percentage", { percent: charge.percent ?? 0 });
    const kind = charge.kind === "tax" ? say("tax") : say("fee");
    return factsText([charge.optional ? say("extra") : kind, charge.included ? say("size_included", { size }) : size]);
  },
  inputs: [
    NAME,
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
          amount("amount", say("amount")),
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
      amount("min_price", say("only_on_prices_from")),
      amount("below_price", say("only_on_prices_below")),
      choice("price_per", say("those_prices_are_for_each"), [["", say("room")], ["guest", say("guest")]]),
    ]),
    CODE,
  ],
};
