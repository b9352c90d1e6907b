// @ts-check
// The settings page's sections, with the short forms. The server alone judges the values.

import { listText } from "../core/language.js";
import { ROOM_FACE } from "../face/forms.js";
import { say } from "../words/settings.js";
import { each, folded, list, within } from "./groups.js";
import { choice, prose, text, when, whole, wording } from "./inputs.js";
import { unitsInput } from "./units.js";
import { CHARGES } from "./charges.js";
import { PLANS } from "./plans.js";
import { PROMOTIONS } from "./promotions.js";
import { NAME_AND_CODE, others } from "./section.js";
/** @import { Draft, Input } from "./inputs.js" */
/** @import { Section } from "./section.js" */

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

export const SECTIONS = [ROOMS, PLANS, SEASONS, PROMOTIONS, CHARGES];
