// @ts-check
// The way to Stripe's page and back. Stripe is not given the booking's token, so this tab keeps it meanwhile.
/** @import { Booking } from "./shapes.js" */
/** @import { BookingKey } from "./requests.js" */
import { asRefusal } from "../common/api.js";
import { bookingFragment, pageAddress } from "./address.js";
import { getBooking, startPayment } from "./requests.js";

/**
 * @typedef {object} CardReturn
 * @property {boolean} isDone Whether the guest went through with it. Only the booking can tell that it was paid.
 * @property {number} [earlierPayments] How many there were before. Unknown if another tab or device began this one.
 */

/** The server notices most payments within seconds. */
const QUICK_LOOKS = 20;
const QUICK_PAUSE_MS = 1000;
const SLOW_PAUSE_MS = 10_000;

/** @param {string} id */
const storageKey = (id) => `vacancy-payment-${id}`;

/** @param {Booking} booking */
export function cardPayments({ transactions }) {
  return transactions.filter(({ via, amount, reverses }) => via === "stripe" && Number(amount) > 0 && !reverses);
}

/** @param {Partial<Pick<Booking, "status" | "actions" | "due">>} booking */
export function isConfirmedByCard({ status, actions, due }) {
  return status === "held" && Boolean(actions?.includes("pay")) && Number(due) > 0;
}

/**
 * @param {Booking} booking
 * @param {object} order The body of the request to pay.
 */
export async function leaveToPay(booking, order) {
  const { url } = await startPayment(booking, order);
  const kept = { token: booking.token, search: location.search, earlierPayments: cardPayments(booking).length };
  try {
    sessionStorage.setItem(storageKey(booking.id), JSON.stringify(kept));
  } catch {
    // A browser that keeps nothing can still pay, and is thanked as one without the token is.
  }
  location.assign(url);
}

/** If Stripe has just sent the guest back, this makes the address the booking's own again, and notes how it went. */
export function noteCardReturn() {
  const query = new URLSearchParams(location.search);
  const id = query.get("booking");
  if (!id || !query.has("payment")) return;
  const kept = recall(id);
  /** @type {CardReturn} */
  const cardReturn = { isDone: query.get("payment") === "done", earlierPayments: kept?.earlierPayments };
  const search = Object.fromEntries(new URLSearchParams(kept?.search));
  const fragment = kept ? bookingFragment({ id, token: kept.token }) : "";
  history.replaceState({ cardReturn }, "", pageAddress(search) + fragment);
}

/** @returns {CardReturn | undefined} It is in the history, so that it outlasts a reload. */
export const cardReturn = () => history.state?.cardReturn;

export function forgetCardReturn() {
  history.replaceState({ ...history.state, cardReturn: undefined }, "");
}

/**
 * Reads a booking until it has one more payment. Gives nothing if the guest has gone elsewhere by then.
 * @param {BookingKey} key
 * @param {number} earlierPayments
 */
export async function awaitPayment(key, earlierPayments) {
  for (let look = 0; cardReturn(); look++) {
    await new Promise((resolve) => setTimeout(resolve, look < QUICK_LOOKS ? QUICK_PAUSE_MS : SLOW_PAUSE_MS));
    const booking = await getBooking(key).catch((error) => void asRefusal(error));
    if (booking && cardReturn() && cardPayments(booking).length > earlierPayments) return booking;
  }
  return undefined;
}

/**
 * @param {string} id
 * @returns {{ token: string, search: string, earlierPayments: number } | null}
 */
function recall(id) {
  try {
    return JSON.parse(sessionStorage.getItem(storageKey(id)) ?? "null");
  } catch {
    return null;
  }
}
