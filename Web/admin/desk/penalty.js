// @ts-check

import { decimalPlaces } from "../../common/money.js";
import { AmountInput } from "../ui/amount-input.js";
import { field } from "../ui/controls.js";
/** @import { Attributes } from "../core/dom.js" */
/** @import { Booking } from "../core/types.js" */

/**
 * An amount in the booking's own currency, which a channel may have made another than the hotel's.
 * @param {Booking} booking
 * @param {string} label
 * @param {string} hint
 * @param {Attributes} [attributes]
 */
export function penaltyField({ currency, total }, label, hint, attributes) {
  const input = new AmountInput(() => ({ currency, decimals: decimalPlaces(total) }), attributes);
  return {
    element: field(`${label}, in ${currency}`, input.element, `${hint} Write 0 to waive it.`),
    read: () => input.read(),
  };
}
