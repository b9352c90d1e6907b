// @ts-check

import { decimalPlaces } from "../../common/money.js";
import { AmountInput } from "../ui/amount-input.js";
import { field } from "../ui/controls.js";
/** @import { Attributes } from "../../common/dom.js" */
/** @import { Booking } from "api" */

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
    element: field(label, input.element, hint),
    read: () => input.read(),
  };
}
