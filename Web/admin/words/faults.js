// @ts-check
// What is wrong, by the server's code for it. A code that is not here is shown in the server's own words.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  fault_bad_answer: "The server answered {status}, with no explanation.",
  fault_unreachable: "The server cannot be reached. Check the connection, and try again.",
});
