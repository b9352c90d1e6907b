// @ts-check
// What is wrong with a connection, and what to do about it, in a hotel's words.

import { ApiError, asRefusal } from "../../common/api.js";
import { h } from "../../common/dom.js";
import { dayText } from "../core/dates.js";
import { notice } from "../ui/controls.js";
import { say } from "../words/troubles.js";
import { connectionTitle } from "./connections.js";
/** @import { Connection, Trouble } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 */
export function troublesView(hotel, connection) {
  const texts = connection.troubles.map((trouble) =>
    troubleText(hotel, trouble, connection.kind, connectionTitle(connection))
  );
  const items = [...new Set(texts)].map((text) => h("li", {}, text));
  return items.length > 0 && notice("warning", h("ul", {}, items));
}

/**
 * Waits for a call that reaches the far end at once, and words its failure.
 * @template Result
 * @param {Hotel} hotel
 * @param {"channex" | "smtp"} kind
 * @param {Promise<Result>} call
 */
export async function withTroubleWorded(hotel, kind, call) {
  try {
    return await call;
  } catch (error) {
    const { problem } = asRefusal(error);
    if (!problem.trouble) throw error;
    throw new ApiError(problem, troubleText(hotel, problem.trouble, kind, say.forCode("far_end", kind)));
  }
}

/**
 * An entry for the kind of connection, such as `trouble_stripe_key_refused`, goes before the general one.
 * @param {Hotel} hotel
 * @param {Trouble} trouble
 * @param {string} kind
 * @param {string} title
 */
function troubleText(hotel, { code, room, plan, day, reservation }, kind, title) {
  const values = {
    name: say.forCode("far_end", kind, {}, title),
    product: hotel.productName(room, plan),
    day: day ? dayText(day) : say("unknown_day"),
    reservation: reservation ?? "",
  };
  const general = say.forCode("trouble", code, values, say("trouble_other", values));
  return say.forCode("trouble", `${kind}_${code}`, values, general);
}
