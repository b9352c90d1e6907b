// @ts-check
// What is wrong, by the server's code for it. A code that is not here is shown in the server's own words.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  fault_bad_answer: "The server answered {status}, with no explanation.",
  fault_idempotency_key_reused:
    "This was already saved as you first wrote it. Close this window, and check the booking.",
  fault_no_card_connection:
    "Stripe is not connected, so nothing can go back to the card. Choose another method, or connect Stripe again.",
  fault_unreachable: "The server cannot be reached. Check the connection, and try again.",
});
