// @ts-check
// A hotel's words for those of the server's messages that speak of keys, options or commands. `phrase_CODE` takes the
// place of one template, as Tests/list_messages.py lists them, and may leave arguments out.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  general_calendar_not_understood:
    "An event of this calendar is incomplete, or repeats in a way that cannot be read. Ask whoever made the calendar for one with single events.",
  general_cell_too_long: "The text is far too long. Shorten it.",
  general_file_damaged: "The file is damaged or cut short. Save or fetch it again.",
  general_file_malformed:
    "The file holds something that does not belong there, or is not put together correctly. Ask whoever made it.",
  general_file_too_large: "The file holds more than can be loaded at once. Split it, or save it as CSV.",
  general_message_not_understood:
    "This part of the file cannot be read with certainty, and might change what sells. Ask whoever made the file.",
  general_not_allowed: "Your role does not allow this. Ask an admin.",
  general_wrong_encoding: "Some letters cannot be read. Choose the file's text encoding, such as windows-1252.",
  phrase_a_booking_sheet_needs_ce8b2ed3:
    "A sheet of bookings needs a check-in, a check-out or the nights, and a reference or the guest's name. {0}",
  phrase_a_booking_that_is_b4e43fb9: "A booking with the status “{0}” cannot be {1}.",
  phrase_a_cell_is_over_900330e0: "A cell is far too long. Look for a quote that is not closed.",
  phrase_a_change_in_quotes_6828e7bc: "a change such as +10% or -15",
  phrase_a_code_in_quotes_1f5117e3: "a code of up to 64 letters, digits, hyphens or underscores",
  phrase_a_completeset_no_room_cf7ce281:
    "The message is complete: no room is left on the nights that it omits, up to {0}.",
  phrase_a_confirmed_booking_needs_630d71ea: "A confirmed booking needs the guest's name.",
  phrase_a_derived_plan_takes_7f6018d1:
    "A plan that follows another takes this from it. To add to it, give an amount per guest.",
  phrase_a_guest_who_has_58066769: "A guest who has checked in must have a room. Choose another.",
  phrase_a_length_must_be_83499f41: "This is not a number of nights.",
  phrase_a_number_such_as_a9afad1c: "a number",
  phrase_a_payment_through_stripe_5360ca98:
    "A payment through Stripe goes back to its card. To record a refund by another method, choose that method.",
  phrase_a_period_needs_a_a314f83b: "A period needs a real date at both ends.",
  phrase_a_price_must_be_532b1c62: "A price must be above zero. To close a night, stop its sale.",
  phrase_a_price_must_be_7596eed1: "A price must be above zero, and not above the largest amount.",
  phrase_a_rate_sheet_needs_500d84ec:
    "A sheet of rates needs a column for the date, for the first and last night or for the season, or else a column for each period. A sheet of bookings needs the check-in and the check-out. {0}",
  phrase_a_real_day_written_877b37b4: "a real day, with its year or for every year",
  phrase_a_real_day_written_e7db8af7: "a real day",
  phrase_a_reference_must_have_b12a58c5: "A reference must have from 1 to {0} characters.",
  phrase_a_room_type_cannot_10720d74: "A room type cannot be made of itself.",
  phrase_a_season_table_is_c37f5980: "A table of seasons is for one property. Skip the column that names the property.",
  phrase_a_supplement_is_added_e39ed80b:
    "A supplement is added to a price per person. If the table holds those, say so.",
  phrase_a_supplement_needs_a_5d6b8f6d: "A supplement needs a price per person to be added to.",
  phrase_a_whole_has_none_fc90b699:
    "A room type that is made of others has no room numbers of its own. Its stays take theirs.",
  phrase_a_wide_sheet_holds_3428763f:
    "A sheet with a column for each day holds only prices. Move this to a sheet of its own: {0}.",
  phrase_add_it_to_the_3619d56a: "Choose it among the room types of a plan.",
  phrase_amount_must_be_from_82763e97: "The amount must be from {0} to {1}.",
  phrase_amount_must_not_be_45efb3d2: "The amount must not be 0, nor above {0}, and has at most {1}.",
  phrase_an_earlier_charge_that_d5e5e8ad: "an earlier charge that is not included in the price",
  phrase_an_https_address_or_bba0af50: "an https:// address, or an uploaded picture",
  phrase_an_image_can_have_d7694d9c: "A picture can have at most {0} MB. Scale it down.",
  phrase_an_iso_code_such_bbbba221: "a currency, such as EUR",
  phrase_an_outage_ends_within_6d7a4264: "A room can be out of order for up to {0} days from today.",
  phrase_authenticator_apps_need_a_ff0d2b6b:
    "Authenticator apps cannot be used until Vacancy has a secret key. Ask whoever installed it to set one.",
  phrase_becomes_derived_so_are_b9a51cfb: "{0} now follows another plan, so {1} are deleted ({2}).",
  phrase_booking_3fe178bd: "Booking {1}: {2}",
  phrase_booking_808d3b55: "Booking {1}",
  phrase_booking_com_s_real_732e0766:
    "Booking.com's real stays have the title that is skipped, so their nights are on sale here. Leave out events of more than {0} nights instead.",
  phrase_booking_use_keep_ours_548db7e3: "Booking {0}: {1}",
  phrase_bookings_and_are_both_c6e81f50:
    "The bookings {1} and {2} are both fixed in {3} on {4}. Move or free one of them.",
  phrase_both_stand_for_keep_60c527d3: "{0} both stand for “{1}”. Keep one.",
  phrase_cannot_be_removed_while_ca4c72eb:
    "The property cannot be removed while it has values from import {1}. Undo that import first.",
  phrase_cannot_be_removed_while_d70e3785:
    "The property cannot be removed while it has {1}. Where imports loaded them, undo those first.",
  phrase_cannot_have_its_back_bbabddee: "{0} cannot have “{1}” back: {2}. Undo the change to the settings first.",
  phrase_change_the_parent_s_6dbd88fa: "Change the price of the plan that it follows, or how it follows it.",
  phrase_check_out_must_be_43155b50: "The check-out must be after the check-in.",
  phrase_from_must_be_a_35d99843: "The change must start on a night of the stay: {0} to {1}.",
  phrase_from_must_be_a_71b4095: "{0} is not a night of the stay.",
  phrase_given_a_unit_c0527391: "given a room",
  phrase_gives_another_price_for_dedabb69: "“{0}” gives another price for the same guests. Keep one.",
  phrase_goes_with_amount_not_43fe9fd5: "This goes with an amount, and not with a percent.",
  phrase_has_and_31299649: "This has {0}, and {1}.",
  phrase_has_and_takes_at_bb308735: "This has {0}, and takes at most {1}.",
  phrase_has_both_and_and_8c9b5ede:
    "The codes {1} and {2} are both in use, and the two cannot be merged. Choose a code that is free.",
  phrase_has_languages_and_takes_bd28e3aa: "This is in {0} languages, and can be in at most {1}.",
  phrase_has_the_same_id_86865cc: "This is chosen twice. Each needs its own.",
  phrase_if_the_column_holds_31f8fb89: "{0} If the column holds something else, choose what.",
  phrase_if_they_are_prices_e43d4e5d: "If they are prices, write their period above them.",
  phrase_import_did_not_write_604d8f34: "Import {0} also wrote to other properties, so it cannot be undone here.",
  phrase_in_quotes_c8d23b97: "a short name with no comma or slash",
  phrase_is_a_private_plan_39ab1378: "This is a private plan, which no channel may be given.",
  phrase_is_a_unit_of_fbbb8f1f: "{0} is a room of {1}. Change the booking's room type first.",
  phrase_is_above_max_price_d9bccc85: "{0} is above the highest price allowed, {1}",
  phrase_is_already_a_unit_caa975f4: "“{0}” is already a room of {1}. Give it another number.",
  phrase_is_also_that_of_4f6ae9cf: "Two entries carry on the code {2}, and only one can.",
  phrase_is_before_from_use_3704fb7f: "{0} is before the first day. Choose {1} or later.",
  phrase_is_before_use_or_f1822d51: "{0} is before the first day. Choose {2} or later.",
  phrase_is_below_min_age_aa71c9e6: "The oldest age, {0}, is below the youngest, so nobody would pay.",
  phrase_is_below_min_price_8539ae9f: "{0} is below the lowest price allowed, {1}",
  phrase_is_derived_and_has_4ce6d958:
    "{0} follows another plan, and has no prices of its own. Price the plan that it follows.",
  phrase_is_far_from_the_c6f329c5: "{0} is {1}, far from the {2} of the nights around it.",
  phrase_is_for_an_extra_35eba119:
    "This is only for an extra that guests choose. Make the charge optional, or leave this out.",
  phrase_is_given_twice_keep_267cb973: "This is given twice. Keep one.",
  phrase_is_listed_twice_c56a3414: "This is listed twice.",
  phrase_is_no_longer_an_16125a46: "{1} is no longer an extra, though {2}.",
  phrase_is_no_unit_of_f436fa2e: "“{0}” is not a room of {1}. Correct it, or empty the cell.",
  phrase_is_not_a7e576fc: "This is not a language, such as de or pt-BR.",
  phrase_is_not_a_known_342f59d1: "There is no such setting. Check its spelling.",
  phrase_is_not_a_known_4500dbe7: "This {0} is not known.",
  phrase_is_not_allowed_use_adb3bf06: "{0} is not allowed here. Enter {1}.",
  phrase_is_not_derived_load_968633bc: "{0} follows no other plan. Enter its prices for the season instead.",
  phrase_is_not_sold_under_8c0e44ad: "{0} is not sold under {1}, which this plan follows. Choose among: {2}.",
  phrase_is_read_as_415065c6: "“{0}” is read as “{1}”.",
  phrase_is_required_e757a9bc: "This is required.",
  phrase_is_required_since_fe08e185: "The prices must be given another way, since {1}.",
  phrase_is_required_with_a_f8c07faa: "Enter this again, since the address has changed.",
  phrase_is_used_twice_give_6bf0110c: "The code “{0}” is used twice. Give each its own, in any letter case.",
  phrase_it_has_no_plan_96e19c84: "It has no plan. Add one in the settings.",
  phrase_it_has_no_year_750606ff: "It has no year. Enter the year in which it starts.",
  phrase_it_is_over_the_742f5311: "This is above the largest amount, {0} {1}.",
  phrase_it_is_read_as_2510cc58: "It is read as an export of reservations. Each total is {1}.",
  phrase_it_is_read_as_5b217354: "It is read as a table of seasons with {0}, for {1}.",
  phrase_it_may_be_and_b967e231: "It may be {0}, and nothing in the file tells. Choose its decimal mark.",
  phrase_its_guest_country_is_75ef9e23: "The guest's country is skipped. Write it as two letters, such as PT.",
  phrase_its_is_not_that_f4e07315: "It is not written like “{1}” in this file. Write them all one way.",
  phrase_its_is_not_the_7b41379c: "It is not written the way that you chose. Correct it, or choose again.",
  phrase_its_plan_is_now_8bf5629d: "its plan now follows another",
  phrase_its_room_number_is_550afb0: "Its room number is not one of {0}, so the room plan chooses one.",
  phrase_left_on_is_before_56c27c73: "The day of early check-out is before the check-in, {0}. Correct one of them.",
  phrase_left_on_is_the_2d78e88: "The row has a day of early check-out, but its status is “{0}”. Correct one of them.",
  phrase_line_has_the_same_95ec3b4d:
    "Line {0} has the same reference and the status “{1}”. A booking has one status: give this row a reference of its own.",
  phrase_load_a_row_whose_459a6567: "Enter prices for the season {0}, or stop its sale if it is closed.",
  phrase_load_both_prices_again_d9647b29: "Enter both prices again, or clear the one that is out of date.",
  phrase_load_or_give_the_35df955b: "Enter “{0}”, or give the plan a supplement for an extra adult.",
  phrase_load_prices_for_these_34686c67: "Enter prices for these nights, or sell fewer days ahead.",
  phrase_load_prices_for_these_360a8f7b: "Enter prices for these nights, or stop their sale if they are closed.",
  phrase_load_the_price_again_d4e49f78: "Enter the price again, or change the limit.",
  phrase_look_for_a_slipped_fc2c5f7f:
    "Look for a slipped digit or decimal mark, and enter the right price if there is one.",
  phrase_lower_rooms_on_these_8678babd:
    "Lower the number of rooms on these nights, or raise it in the room type's settings.",
  phrase_lower_the_minimum_or_fd192106:
    "Lower the minimum or raise the maximum, or close these days to arrival if nobody should arrive.",
  phrase_make_the_below_price_b83ddd58: "Let each price range end where the next begins.",
  phrase_makes_a_cycle_one_1f6dafa0: "These plans follow each other in a circle. One must have prices of its own.",
  phrase_min_stay_and_max_42974fa4: "Minimum and maximum stays apply {0}.",
  phrase_mixes_a_full_date_71ed1e1: "One end has a year, and the other has none. Give both a year, or neither.",
  phrase_move_or_cancel_a_6622f55a: "Move or cancel a booking, or raise the number of rooms or the overbooking.",
  phrase_must_be_a644593: "This must be {0}.",
  phrase_must_be_above_which_5a50f16d: "This must be above “{0}”, which is {1}, or the rule could never apply.",
  phrase_must_be_an_id_81241753: "This must be an ID from Channex, such as 716305c4-0000-4000-8000-000000000001.",
  phrase_must_be_from_to_1e0f671d: "The amount must be from 0 to {1}, with at most {2}.",
  phrase_must_be_text_in_8f46c8f2: "This must be one line of up to {0} characters.",
  phrase_must_be_text_of_f92f353d: "This can have at most {0} characters.",
  phrase_must_be_the_key_51fd02e0: "This must be the key as {0} shows it, with no spaces.",
  phrase_must_not_be_before_84efab: "The last day must not be before the first.",
  phrase_must_not_be_before_a68106cb:
    "The last night must not be before the first, and there can be at most {0} nights.",
  phrase_must_not_be_empty_93953af7: "This must not be empty.",
  phrase_must_not_be_empty_f0847ea0: "This must not be empty.",
  phrase_name_the_feed_as_c6d984c:
    "Name the channel that this calendar is from, so that its next load can replace this one.",
  phrase_name_the_plan_in_4b2c8840: "The file does not say which plan it is for. It may be: {0}, or all of them.",
  phrase_name_the_property_in_d6bec57c: "The file does not say which property it is for.",
  phrase_name_the_room_type_901cdce7: "The file does not say which room type it is for. It may be: {0}.",
  phrase_names_an_image_that_4907d81: "This picture was never uploaded here. Upload it in the settings.",
  phrase_needs_a_text_in_c186a100: "This needs a text in {0}, the property's language.",
  phrase_needs_exactly_one_of_fecafd79: "Give exactly one of: {0}.",
  phrase_needs_for_in_products_544c2c09: "Choose Channex's room type for {0} too, since {1} needs it.",
  phrase_needs_its_room_type_8f8d0048: "Choose Channex's room type for {0} too.",
  phrase_no_column_holds_a_ec4835a4: "No column holds a value, such as a price. {0}",
  phrase_no_column_is_read_4fbf283e:
    "No column is read as a status, so these bookings take rooms. If a skipped column tells which are cancelled, choose “Status” for it.",
  phrase_no_date_in_the_d998452d: "No date in the file tells whether the day or the month comes first. Choose which.",
  phrase_no_unit_is_free_2c15b159: "No room is free for {0}, from {1} to {2}.",
  phrase_none_there_is_none_9935e293: "nothing, since there is none to choose",
  phrase_on_arrival_unless_min_1c8255bc: "on arrival",
  phrase_on_has_left_on_b98af1e1:
    "On {0}, {1} has {2} left on {3} and {4} on {5}. Its plans share their rooms, so the file must give one figure.",
  phrase_on_is_left_as_42af6e59: "{0}: {1} on {2} is left as it is, since another import has written it.",
  phrase_on_this_names_of_64b25c17:
    "On {0} this names {1} of the {2} rooms of {3}, which are counted together. The file must name every room, or give the count of the room type.",
  phrase_one_event_blocks_nights_52c75e29:
    "One event blocks {0} nights, from {1} to {2}. If the channel only closes its far future with it, leave out events of more than {3} nights.",
  phrase_only_a_fee_with_51b99cda: "Only a fee with an amount can be optional.",
  phrase_only_a_feed_can_c3a2f6dc: "Only a calendar can block rooms. Put them out of order instead.",
  phrase_only_a_percent_can_4b70de5c: "Only a percent can be charged on other charges.",
  phrase_only_a_percent_can_5c5416e9: "Only a percent can be included in the price.",
  phrase_only_tells_them_apart_48017069: "Only {0} tells them apart. Choose what that means, or skip it.",
  phrase_overlaps_an_earlier_band_1654b364:
    "Another price for children also ends at the age of {0}. Give each its own age.",
  phrase_pass_min_stay_through_4fd66b39: "If it holds on every night, say so under “Read it another way”.",
  phrase_plans_derive_at_most_917293eb: "Plans can follow each other at most {0} deep, and not in a circle.",
  phrase_price_per_person_gives_77142e26: "The price per person gives another price for the same nights. Keep one.",
  phrase_rates_run_out_after_fb2cc908: "Prices run out after {0}, though later nights are on sale.",
  phrase_room_ends_before_to_c50a240c: "One of the rooms ends before {1}. To change it, start from an earlier night.",
  phrase_rooms_is_above_the_c9bafbb7: "{0} rooms are on sale, though the room type has only {1}.",
  phrase_rooms_left_and_the_aba13ba5:
    "{0}: the rooms left and those already taken are more than there are on {1}, so fewer are left. The figure may be older than a booking. If there are more rooms, raise their number.",
  phrase_rooms_left_is_above_94bcd0e1:
    "{0}: more rooms are left than the {1} that it has on {2}, so their number is raised for those nights. If there are not that many, undo this import. If there are, raise the number in the settings.",
  phrase_rooms_left_would_take_5d98521d: "{0}: the rooms left would make over 100,000 rooms.",
  phrase_round_to_must_be_e4a6d3cd: "Round to a multiple of {0} that is above zero.",
  phrase_run_vacancy_check_repair_abc23292:
    "Ask whoever installed Vacancy to repair the counts, and to find what wrote to its database.",
  phrase_set_closed_to_arrival_f5fd6325: "Close the other days to arrival and to departure under Rates.",
  phrase_set_stop_sell_on_415cc600: "Stop the sale of those nights under Rates.",
  phrase_several_properties_have_this_79212435: "Several properties have this name.",
  phrase_several_s_have_this_99497774: "Several have this name. Choose one of: {1}.",
  phrase_several_sheets_have_data_2e5e410b: "Several sheets have data. Choose one of: {0}.",
  phrase_single_supplement_is_added_36378b7e:
    "A single supplement is added to a price per person, and the sheet has none. If its prices are per person, say so. Otherwise skip this column.",
  phrase_skip_longer_than_leaves_1ee99766: "Left out for their length: {0}.",
  phrase_skip_title_leaves_out_e4db8f13: "Left out by their title: {0}.",
  phrase_starts_when_an_earlier_54ebe829:
    "An earlier step starts on the same day. Give each its own number of days before arrival.",
  phrase_stays_that_were_fixed_d369dc70:
    "Stays that were fixed in {1} get other rooms. A room is out of order only while some room type has its number.",
  phrase_stripe_cannot_charge_this_945ae46e: "Stripe cannot charge this amount.",
  phrase_text_in_quotes_with_6799a6be: "some text",
  phrase_the_booking_is_over_cf7ebb8c: "The booking has over 1,000 rows. Give the number of rooms in a column instead.",
  phrase_the_column_mixes_words_449e0dc8:
    "The column mixes words and numbers. Use one column for yes and no, and another for the rooms left.",
  phrase_the_column_must_hold_d9183a39:
    "The column must hold yes and no, or numbers. Or read it as “Stop sell” or “Rooms left”.",
  phrase_the_connection_already_has_cd57045a:
    "The connection “{0}” is already for this property at Channex. Change that one.",
  phrase_the_connection_still_loads_9355e5ab:
    "The connection “{0}” still loads a calendar of this name. Choose another name.",
  phrase_the_count_of_rooms_7aa80b7c: "The count of rooms sold does not agree with the bookings.",
  phrase_the_currency_of_cannot_e05f3770:
    "The currency cannot change from {1} to {2} while there are prices. Clear them first, or undo the imports that loaded them.",
  phrase_the_database_cannot_be_47d496db: "Vacancy cannot reach its data just now. Try again shortly.",
  phrase_the_derived_price_comes_4cddfec5:
    "The price that follows another plan comes to zero or less, or is too large.",
  phrase_the_guest_has_checked_b8792881: "The guest has checked in, so the day of arrival cannot change.",
  phrase_the_guest_of_booking_7e2b1fc5:
    "The guest of booking {0} is still in {1}. Check them out or move them first, or choose another room.",
  phrase_the_header_has_rename_ae4987d: "The header has {0}. Choose below what each column holds.",
  phrase_the_guests_details_of_57cd3950:
    "The guests' details of {1} will be erased for good within a day, since they are kept for only {2}.",
  phrase_the_name_of_an_e0c58494: "a time zone, such as Europe/Lisbon",
  phrase_the_plan_can_be_a91ab200:
    "The plan {1} can be cancelled for free, though it follows {2}, which cannot. Unless that is meant, give it cancellation steps of its own.",
  phrase_the_plan_is_removed_27ff0bb0: "The plan {1} is removed, though it has {2}.",
  phrase_the_plan_would_be_40b47fed:
    "The plan {1} would be removed, though it has {2}. First cancel what is booked on it, or give that another plan.",
  phrase_the_property_file_has_ecff269c: "The property has no seasons.",
  phrase_the_row_has_both_1bb4ffb8: "The row has both a price and “{0}”, and its price stands as it is written.",
  phrase_the_row_needs_a_4f915adb: "The row needs a date, a first and a last night, or a season.",
  phrase_the_row_needs_a_60b9bf2a: "The row needs a date, or a first and a last night.",
  phrase_the_row_needs_a_712fca4a: "The row needs a day of check-in.",
  phrase_the_row_needs_check_305756c8: "The row needs a day of check-out, or a number of nights.",
  phrase_the_same_file_or_a06fc18:
    "The same file, or one with the same changes of price, was loaded before, {0}. This load would change those prices again.",
  phrase_the_server_s_secret_83d959bc: "Your authenticator app's code cannot be checked just now. Use a recovery code.",
  phrase_the_settings_are_left_6163c01f: "The settings are left as they are, since another import has written them.",
  phrase_the_sheet_has_no_e923619e:
    "No column is read as “{0}”, and this one, which is left out, {1} To read it, choose “{3}” for it.",
  phrase_the_table_has_both_11be8563:
    "The table has both “{0}” and “{1}” for the same nights. “{2}” stands, and the other is not loaded.",
  phrase_the_tiers_of_and_b4b7d8f0: "The price ranges of {0} and {1} overlap, so that some nights pay both.",
  phrase_the_total_is_now_2f0a2a03: "The total is now {0} {1}. Look at it, and save again to accept it.",
  phrase_the_year_may_come_d1820c0e:
    "The year may come first or last. Write it in full, or choose how dates are written.",
  phrase_there_are_more_stays_24d61b80:
    "There are more stays than rooms. Shorten or cancel one, or put a room back in order.",
  phrase_there_is_no_encoding_d16a0a32: "The text encoding “{0}” is not known. Choose one such as windows-1252.",
  phrase_there_is_no_import_d5445f69: "There is no import {0}.",
  phrase_there_is_no_such_41de14a4: "There is no such room type. Choose one of: {0}.",
  phrase_there_is_no_such_88814af2: "There is no such picture.",
  phrase_there_is_no_such_8a2bb54c: "There is no such plan. Choose one of: {0}.",
  phrase_there_is_no_such_a253d006: "The room is not out of order, or no longer.",
  phrase_there_is_no_such_ff656ab7: "There is no such sheet. Choose one of: {0}.",
  phrase_there_is_no_unit_d5d94206: "There is no room “{0}”. Enter the room numbers in the room type's settings.",
  phrase_there_is_no_unit_e11c064: "There is no room “{0}”. The room plan lists them.",
  phrase_these_make_products_and_aa038a26: "Room types and plans make {0} combinations, and the limit is {1}.",
  phrase_these_nights_change_season_dbb0c46a:
    "{0}: these nights change season, and keep their own values ({1}): {2}. Set them by date if they should differ.",
  phrase_this_booking_came_from_df7e0a53:
    "This booking came from another system. Choose all of its rooms anew to change it.",
  phrase_this_column_is_not_b1e6e15d: "This column is not known. Did you mean “{0}”? Choose what it holds, or skip it.",
  phrase_this_connection_was_sealed_a8937cbc:
    "The password of this connection can no longer be read. Make the connection again, or ask whoever installed Vacancy.",
  phrase_this_import_is_for_3567284a: "This file names another property. Only this one's rows can be loaded here.",
  phrase_this_is_a_and_c7f61a6c: "This says “{0}”, and would be read as “{1}”. Choose what the cells hold.",
  phrase_this_is_a_percent_37f2b221:
    "This is a percent, and not an amount. To raise or lower prices, read the column as “Change of price”.",
  phrase_this_is_not_the_1b579446: "This is not the status of a booking. Choose one of: {0}.",
  phrase_this_key_is_for_de1186eb: "You have no access to this property.",
  phrase_this_message_is_not_598b31fa: "This is a test message, and is not meant for a live system.",
  phrase_this_needs_a_key_173d54c1: "Only someone who manages all properties can do this.",
  phrase_this_suggests_that_the_621635de: "The cells may hold this: {0}. Choose what they hold.",
  phrase_this_would_change_of_433d6792:
    "This would change “{0}” of {1} for only some nights or room types. Give one value for all the plan's room types and {2}, or change it in the settings.",
  phrase_this_xml_is_none_d1a9a545: "This is not one of the OpenTravel messages for rates or availability.",
  phrase_to_must_not_be_d31763fe: "The last night must not be before the first.",
  phrase_units_c918a49c: "room numbers",
  phrase_use_one_of_78951d63: "Choose one of: {0}.",
  phrase_value_leaves_out_4fe3b198: "Left out by your answers: {0}.",
  phrase_was_the_code_of_f1426754:
    "The code {0} was in use before, and bookings or past nights still have it. Choose another.",
  phrase_with_only_s_and_f595f1b1:
    "With only 0 and 1, this could be the rooms left, or open and closed. If it counts rooms, choose “Rooms left” for it. Otherwise write yes and no.",
  phrase_without_quotes_ef7807e8: "{0}, as a plain number",
  phrase_would_become_derived_and_1c4c6c9a: "{0} would follow another plan, and {1} be deleted ({2}).",
  phrase_would_keep_its_new_be9c1011:
    "The property would keep its new seasons or standard parties, and the values that followed them would go back. First undo the imports that have written its settings since.",
  phrase_would_lose_units_that_38ef9de1:
    "These rooms would be removed, though they have fixed stays to come or are out of order: {1}. First move those stays, and put the rooms back in order.",
  phrase_would_no_longer_be_5d7919e1: "{1} would no longer be an extra, though {2}.",
}, "messages");
