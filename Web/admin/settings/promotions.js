// @ts-check
// The form of a promotion.

import { weekdayOptions } from "../core/dates.js";
import { say } from "../words/settings.js";
import { either, folded, row, within } from "./groups.js";
import { amount, day, decimal, several, text, whole } from "./inputs.js";
import { CODE, NAME, others, STAY_CONDITIONS } from "./section.js";
/** @import { Section } from "./section.js" */

/** @type {Section} */
export const PROMOTIONS = {
  key: "promotions",
  title: say("promotions"),
  codeStem: "PROMOTION",
  about: say("discounts"),
  blank: { name: say("new_promotion"), percent: 10 },
  summary: ({ percent, amount_per_night: perNight, amount_per_stay: perStay, free_nights: nights }) => {
    if (perStay) return say("off_a_stay", { amount: perStay });
    if (nights) return say("free_in", { n: nights.free ?? 0, stay: nights.stay ?? 0 });
    return perNight ? say("off_a_night", { amount: perNight }) : say("percent_off", { percent: percent ?? 0 });
  },
  inputs: [
    NAME,
    text("promo_code", say("only_with_the_code"), say("empty_means_for_everyone")),
    row([
      either(say("discount"), [
        { label: say("a_percent"), blank: { percent: 10 }, inputs: [decimal("percent", say("percent"))] },
        {
          label: say("an_amount_a_night"),
          blank: { amount_per_night: "10" },
          inputs: [amount("amount_per_night", say("amount"))],
        },
        {
          label: say("an_amount_a_stay"),
          blank: { amount_per_stay: "25" },
          inputs: [amount("amount_per_stay", say("amount"))],
        },
        {
          label: say("free_nights"),
          blank: { free_nights: { stay: 7, free: 1 } },
          inputs: [within("free_nights", [whole("stay", say("in_every")), whole("free", say("nights_free"))])],
        },
      ]),
      text("group", say("group"), say("group_hint")),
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
    CODE,
  ],
};
