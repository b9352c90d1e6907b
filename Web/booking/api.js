// @ts-check
/** @import { Booking, Guest, Property, Query, Quote } from "../api-types.js" */

/** @typedef {{ id: string, token: string }} BookingKey */

const PROPERTY = new URL(`../v1/properties/${location.pathname.split("/").at(-1)}`, location.href).href;

/** @type {Record<string, string>} What a guest is told, where the API's own words are meant for a programmer. */
const EXPLANATIONS = {
  offline: "We could not reach the booking system. Check your connection, and try again.",
  unavailable: "Sorry, that room has just been taken. Here is what is still available.",
  price_changed: "The price has just changed. Please check the new one below.",
  hold_expired: "Your hold ran out at the last moment. Please try once more.",
  rate_limited: "There have been too many requests. Try again in a minute, or contact us to book a longer stay.",
  not_found: "We could not find that booking. Check that the link is complete.",
  unknown_promo_code: "We do not know that code.",
};

/** A refusal, or a failure to reach the server, with a message for the guest. */
export class Problem extends Error {
  /** @param {{ code: string, status?: number, detail?: string }} answer */
  constructor({ code, status = 0, detail }) {
    super(EXPLANATIONS[code] ?? (status < 500 ? detail : "The booking system is busy. Please try again shortly."));
    this.code = code;
  }
}

/**
 * Anything that is not a Problem is a fault in this page, and is not swallowed.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

let clockError = 0;

/** The server's time in milliseconds, since a hold's end must not depend on the guest's clock being right. */
export const now = () => Date.now() - clockError;

/**
 * @param {string} path
 * @param {{ method?: string, headers?: Record<string, string>, body?: object }} [options]
 */
async function send(path, { method = "GET", headers = {}, body } = {}) {
  let response, answer;
  try {
    response = await fetch(PROPERTY + path, {
      method,
      headers: { ...headers, ...(body && { "Content-Type": "application/json" }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(30_000),
    });
    answer = await response.json();
  } catch {
    throw new Problem({ code: "offline" });
  }
  // The header is cut to the second. Taking the end of that second never shows more time than is left.
  clockError = Date.now() - Date.parse(response.headers.get("Date") ?? "") - 1000 || 0;
  if (!response.ok) throw new Problem(answer);
  return answer;
}

/** @returns {Promise<Property>} */
export const getProperty = () => send("");

/** @type {(route: "quote" | "calendar", query: Query) => Promise<Quote>} */
export const shop = (route, query) => send(`/${route}?${new URLSearchParams(query)}`);

/** The last request for a hold whose answer never came. It may have made one, so a retry carries the same key. */
let unanswered = { text: "", key: "" };

/**
 * @param {object} request
 * @returns {Promise<Booking>}
 */
export async function createHold(request) {
  const text = JSON.stringify(request);
  if (text !== unanswered.text) unanswered = { text, key: randomUUID() };
  const headers = { "Idempotency-Key": unanswered.key };
  const booking = await send("/bookings", { method: "POST", headers, body: { ...request, hold: true } });
  unanswered = { text: "", key: "" };
  return booking;
}

/**
 * @param {BookingKey} key
 * @param {"" | "/confirm" | "/cancel"} [action] None reads the booking.
 * @param {{ guest: Guest }} [body]
 * @returns {Promise<Booking>}
 */
export async function onBooking({ id, token }, action = "", body) {
  const options = { method: action ? "POST" : "GET", headers: { Authorization: `Bearer ${token}` }, body };
  return { ...await send(`/bookings/${encodeURIComponent(id)}${action}`, options), token };
}

/** crypto.randomUUID is missing on a page served without TLS. */
function randomUUID() {
  const digits = [...crypto.getRandomValues(new Uint8Array(30))].map((byte) => (byte % 16).toString(16));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => digits.pop() ?? "");
}
