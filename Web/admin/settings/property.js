// @ts-check
// The forms for what holds for the whole property.

import { say } from "../words/settings.js";
import { currencyOptions, endOfSaleOptions, holdOptions, zoneOptions } from "./choices.js";
import { cards, row } from "./groups.js";
import { choice, flag, note, time, webAddress, whole } from "./inputs.js";
import { languageInput, translationsInput, wording } from "./texts.js";
/** @import { Options } from "./inputs.js" */

/** @type {Options} */
const PUBLIC_BOOKING = [["none", say("only_look")], ["hold", say("hold_a_room")], ["confirm", say("book")]];

/** @type {import("./tabs.js").Tab} */
export const PROPERTY_TAB = {
  key: "property",
  title: say("property"),
  view: cards([
    [say("the_property"), [
      wording("name", say("name")),
      choice("time_zone", say("time_zone"), (settings) => zoneOptions(settings.time_zone), { redraws: false }),
      choice("currency", say("currency"), (settings) => currencyOptions(settings.currency), {
        hint: say("fixed_once_prices_are_loaded"),
        redraws: false,
      }),
      row([time("check_in_time", say("check_in_time")), time("check_out_time", say("check_out_time"))]),
    ]],
    [say("languages"), [languageInput, translationsInput, note(say("about_translations"))]],
    [say("stays"), [
      whole("horizon_days", say("days_on_sale"), say("days_on_sale_hint")),
      choice("same_day_until", say("sell_tonight_until"), (settings) => endOfSaleOptions(settings.same_day_until), {
        redraws: false,
      }),
      whole("infant_max_age", say("infants_up_to_age"), say("they_are_not_counted")),
      row([whole("min_nights", say("fewest_nights")), whole("max_nights", say("most_nights"))]),
    ]],
    [say("booking_page"), [
      choice("public_booking", say("on_the_booking_page_guests"), PUBLIC_BOOKING),
      choice("hold_seconds", say("a_room_is_held_for"), (settings) => holdOptions(settings.hold_seconds), {
        hint: say("hold_hint"),
        read: Number,
        redraws: false,
      }),
      webAddress("checkout_url", say("payment_page"), say("where_hold_handed_over")),
      flag("listed", say("list_it")),
    ]],
    [say("guests_data"), [
      whole("erase_guests_after_months", say("erase_after_months"), say("erase_hint")),
      note(say("about_erasing")),
    ]],
  ]),
};
