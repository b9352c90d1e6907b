// @ts-check
// The words that several pages share.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  all_or_none: "All or none",
  ambiguous_amount: "“{text}” could mean thousands or decimals. Write it without a thousands mark.",
  cancel: "Cancel",
  close: "Close",
  dismiss: "Dismiss",
  field_blocked: "Blocked",
  field_booked: "Booked",
  field_closed_to_arrival: "Closed to arrival",
  field_closed_to_departure: "Closed to departure",
  field_free: "Free",
  field_held: "Held",
  field_label: "Label",
  field_max_stay_arrival: "Max. stay on arrival",
  field_max_stay_through: "Max. stay through",
  field_min_stay_arrival: "Min. stay on arrival",
  field_min_stay_through: "Min. stay through",
  field_out_of_order: "Out of order",
  field_overbooking: "Overbooking",
  field_price: "Price",
  field_rooms: "Rooms",
  field_shared: "Sold as part of another",
  field_stay_lengths: "Stay lengths",
  field_stop_sell: "Stop sell",
  field_turnover: "Turnover",
  included_charge: "{name}, included",
  nights: { one: "{n} night", other: "{n} nights" },
  nights_at_price: { one: "{n} night × {price}", other: "{n} nights × {price}" },
  not_an_amount: "“{text}” is not an amount, such as 120.",
  not_given: "Not given",
  price_for: "Price for {n}",
  too_many_decimals: "“{text}” has too many decimals: at most {decimals}.",
  total: "Total",
});
