// @ts-check
// What is wrong, by the server's code for it. A code that is not here is shown in the server's own words.
// `phrase_CODE` is one template of the server's, as Tests/list_messages.py lists them, and `noun_NAME` a thing that one
// counts. `fault_CODE` stands for every problem or reason with that code.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  fault_bad_answer: "The server answered {status}, with no explanation.",
  fault_idempotency_key_reused:
    "This was already saved as you first wrote it. Close this window, and check the booking.",
  fault_no_card_connection:
    "Stripe is not connected, so nothing can go back to the card. Choose another method, or connect Stripe again.",
  fault_no_mail_connection:
    "No mail server is connected. An admin can connect one in Settings, under “Cards and mail”.",
  fault_no_public_url:
    "Vacancy does not know the web address at which guests reach it, so it cannot make links for them. Ask whoever installed it to set VACANCY_PUBLIC_URL to that address and restart it. Then try again.",
  fault_no_secret_key:
    "Vacancy has no key with which to seal passwords. Ask whoever installed it to set VACANCY_SECRET_KEY and restart it. Then try again.",
  fault_precondition_failed: "Someone has changed this meanwhile. Close this window, and look at it again.",
  fault_unreachable: "The server cannot be reached. Check the connection, and try again.",
  fault_url_refused:
    "Vacancy connects only to public addresses, and with encryption, such as https://. Check the address. For one on your own network, ask whoever installed Vacancy to list it in VACANCY_OUTBOUND_ALLOW.",
  phrase_it_may_be_and_b967e231: "It may be {0}, and nothing in the file tells. Choose its decimal mark.",
  phrase_no_date_in_the_d998452d: "No date in the file tells whether the day or the month comes first. Choose which.",
}, "faults");
