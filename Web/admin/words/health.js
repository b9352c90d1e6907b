// @ts-check
// The words of the health page.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  a_connection_needs_you: "A connection to a site or another system needs a look.",
  check_again: "Check again",
  checking: "Checking…",
  finding_allotment_too_large: "Allotment too large",
  finding_backup_failing: "Backup failing",
  finding_booking_conflict: "Booking conflict",
  finding_connection_trouble: "Connection trouble",
  finding_drift: "Counts disagree",
  finding_min_above_max: "Minimum stay above maximum",
  finding_min_stay_too_long: "Minimum stay too long",
  finding_no_prices: "No prices",
  finding_oversold: "Oversold",
  finding_party_unpriced: "No price for a party",
  finding_price_inverted: "More guests pay less",
  finding_price_out_of_limits: "Price beyond its limits",
  finding_price_outlier: "Unusual price",
  finding_rates_run_out: "Prices run out",
  finding_room_without_plan: "Room type without a plan",
  finding_rooms_above_count: "More rooms than there are",
  finding_season_hidden: "Season hidden",
  finding_season_unpriced: "Season without prices",
  finding_tiers_overlap: "Price ranges overlap",
  finding_unplaced: "No room",
  finding_unpriced_gap: "Nights without a price",
  finding_unreachable_nights: "Nights that cannot be booked",
  findings: "Findings",
  health: "Health",
  more_ranges: { one: "{n} more range", other: "{n} more ranges" },
  nothing_to_report: "Nothing to report: every night on sale can be sold.",
  open_channels: "Open Channels",
  open_the_booking: "Open the booking",
}, "health");
