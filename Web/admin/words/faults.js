// @ts-check
// What is wrong, by the server's code for it. A code that is not here is shown in the server's own words.
// `phrase_CODE` is one template of the server's, as Tests/list_messages.py lists them, and `noun_NAME` a thing that one
// counts. `fault_CODE` stands for every problem or reason with that code.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  cannot_be_done:
    "This cannot be done as it stands. Check what you entered. If it happens again, ask whoever installed Vacancy.",
  fault_bad_answer: "The server did not answer as it should. Try again shortly.",
  fault_connection_trouble: "A connection is not working as it should. An admin can see why under Channels.",
  fault_edit_conflict: "Nothing was changed, because someone else has changed this since you saw it.",
  fault_idempotency_key_reused:
    "This was already saved as you first wrote it. Close this window, and check the booking.",
  fault_import_refused: "Nothing was changed, because of the faults that were found.",
  fault_internal_error:
    "Something went wrong on the server. Try again. If it happens again, tell whoever installed Vacancy.",
  fault_invalid_parameter: "A date or a number is out of range. Check what you entered, or choose fewer days.",
  fault_no_card_connection:
    "Stripe is not connected, so nothing can go back to the card. Choose another method, or connect Stripe again.",
  fault_no_mail_connection:
    "No mail server is connected. An admin can connect one in Settings, under “Cards and mail”.",
  fault_no_public_url:
    "Vacancy does not know the web address at which guests reach it, so it cannot make links. Ask whoever installed Vacancy to set its public address.",
  fault_no_secret_key:
    "Vacancy has no secret key with which to protect passwords. Ask whoever installed Vacancy to set one.",
  fault_precondition_failed: "Someone has changed this meanwhile. Close this window, and look at it again.",
  fault_rate_limited: "There have been too many attempts. Wait a few minutes, and try again.",
  fault_too_large: "This is too large to send at once. Send it in parts.",
  fault_unauthorized: "You are no longer signed in. Sign in again.",
  fault_unreachable: "The server cannot be reached. Check the connection, and try again.",
  fault_url_refused:
    "Vacancy connects only to public addresses, and with encryption, such as https://. Check the address. For one on your own network, ask whoever installed Vacancy to allow it.",
}, "faults");
