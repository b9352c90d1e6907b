// @ts-check
// Says that Stripe is still on trial, until its key is replaced.

import { notice } from "../ui/controls.js";
import { say } from "../words/selling.js";
/** @import { Connection } from "api" */

/** @param {Connection} [connection] */
export function testKeyNotice(connection) {
  return Boolean(connection?.test_key) && notice("warning", say("stripe_step_test"));
}
