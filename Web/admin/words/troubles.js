// @ts-check
// What can be wrong with a connection, by the server's code for it.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  far_end_channex: "Channex",
  far_end_smtp: "The mail server",
  far_end_stripe: "Stripe",
  trouble_access_refused: "{name} no longer lets Vacancy in. Get a new address there, and enter it here.",
  trouble_address_refused:
    "Vacancy connects only to public, encrypted addresses, and this is not one. Check the address.",
  trouble_booking_incomplete:
    "The booking {reservation}, arriving {day}, came in only in part. Compare it with Channex, and check that its room and rate plan are matched here.",
  trouble_booking_unplaced:
    "The booking {reservation}, arriving {day}, could not be entered, so its room may be sold twice. Check that its room type is matched, here and at Channex. It then comes in by itself.",
  trouble_busy: "{name} is busy or out of order just now. Try again later, if it does not clear by itself.",
  trouble_calendar_empty:
    "The calendar is suddenly empty. In case that is a mistake, its nights stay closed until it has been read a few more times.",
  trouble_empty_event: "An entry on {day} lasts no night, so it closes nothing.",
  trouble_events_missed:
    "It was out of order for so long that some changes were never sent. Tell whoever looks after that program.",
  trouble_gap_min_nights: "{product}: Channex cannot allow shorter stays in gaps, and keeps the usual minimum stay.",
  trouble_ical_wrong_address:
    "{name} has no calendar at this link any more. Copy its export link again, and enter it here.",
  trouble_insecure: "{name} offers no safe connection at this address. Check the address.",
  trouble_key_refused: "{name} does not accept this key. Copy it there again, or make a new one, and enter it here.",
  trouble_login_refused:
    "The mail server turned Vacancy away. Check the user name and the password, and that this mailbox may send from your address.",
  trouble_long_event:
    "One entry closes many months, from {day}. If it is no real stay, edit the calendar to ignore entries that are so long.",
  trouble_max_stay_through:
    "{product}: Channex has no maximum stay through a night, so it limits arrivals around {day} instead.",
  trouble_message_refused: "The mail server refused the mail. Check that this mailbox may send from your address.",
  trouble_more: "There is more. It shows once these are mended.",
  trouble_no_public_url:
    "Vacancy does not know its own web address, so it cannot make links. Tell whoever installed it.",
  trouble_no_worker: "The part of Vacancy that runs connections has stopped. Tell whoever installed it, today.",
  trouble_not_a_calendar:
    "The link leads to no calendar that can be read. Copy the export link at {name} again, and enter it here.",
  trouble_other: "{name} reports something unexpected. If this stays, tell whoever installed Vacancy.",
  trouble_oversold:
    "This calendar has stays on nights for which no room is free. Look at “Needs attention” on the desk.",
  trouble_party_unpriced:
    "{product} has no price for some numbers of adults on {day}, and Channex may sell to them too cheaply. Add those prices.",
  trouble_plan_in_other_currency:
    "{product} is closed at Channex, since its rate plan there has another currency. Change that at Channex.",
  trouble_plan_in_other_room:
    "{product} is closed at Channex, since its rate plan there belongs to another room type. Match it again.",
  trouble_plan_missing: "{product} is matched with a rate plan that Channex no longer has. Match it again.",
  trouble_plan_withdrawn:
    "A plan that is no longer on public sale is closed at Channex. Edit the connection and save it, to clear this.",
  trouble_plans_unread:
    "Channex's rate plans could not be read, so their currencies are not checked. Vacancy keeps trying.",
  trouble_recipient_refused: "The mail server does not accept that address. Check how it is spelt.",
  trouble_room_removed:
    "A room type that you removed is closed at Channex. Edit the connection and save it, to clear this.",
  trouble_secret_key:
    "Vacancy can no longer open what it stored for this connection. Tell whoever installed it, or connect again.",
  trouble_smtp_insecure:
    "The mail server offers no safe connection with these settings. Check the encryption and the port.",
  trouble_smtp_unreachable: "The mail server cannot be reached. Check its name, the encryption and the port.",
  trouble_stay_lengths:
    "{product}: Channex cannot limit stays to certain lengths, as from {day}. It may sell the lengths in between.",
  trouble_stays_skipped:
    "Real stays have a title that you ignore, so their nights are on sale here. Edit the calendar, and ignore entries by length instead.",
  trouble_stripe_key_refused:
    "Stripe does not accept this key, so guests cannot pay by card. Make a new key at Stripe with the rights that the form names, and enter it here.",
  trouble_turnover_nights:
    "{product}: Channex keeps no nights free between guests. Vacancy closes departures instead, which some sites ignore.",
  trouble_unknown_zone: "The calendar names a time zone that is not known, so its times are read as yours.",
  trouble_unreachable: "{name} cannot be reached. If this stays, check the address.",
  trouble_value_refused:
    "{product}: Channex refused some prices or restrictions, from {day}. Check its settings at Channex, and press “Sync now”.",
  trouble_wrong_address: "{name} does not answer at this address as it should. Check the address.",
  unknown_day: "an unknown day",
}, "troubles");
