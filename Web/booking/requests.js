// @ts-check
// What the page asks of the server.
/** @import { Booking, GuestDetails } from "./shapes.js" */
/** @import { Combinations, Property, Quote } from "api" */
/** @import { Failure, Query } from "../common/api.js" */
import { ApiError, asRefusal, randomUUID, request } from "../common/api.js";
import { busyWith } from "../common/busy.js";

import { API_LANGUAGE, hasPhrase, say } from "./language.js";

/** @typedef {{ id: string, token: string }} BookingKey */

const PROPERTY_URL = new URL(`../v1/properties/${location.pathname.split("/").at(-1)}`, location.href).href;

/** @param {Failure} problem Gives an error whose message is for the guest. */
export function refusal(problem) {
  const { code, status = 0, detail = "", reasons = [] } = problem;
  // When only an extra is short, the room can still be had, and the guest is told so.
  const onlyExtras = reasons.length > 0 && reasons.every((reason) => reason.code === "extra_unavailable");
  const cause = onlyExtras ? "extra_unavailable" : code;
  return new ApiError({ ...problem, code: cause }, explain(cause, status, detail));
}

/**
 * The API's `detail` is English, and meant for a programmer, so it is the last resort.
 * @param {string} code
 * @param {number} status
 * @param {string} detail
 */
function explain(code, status, detail) {
  const key = ["unreachable", "bad_answer"].includes(code) ? "problem_offline" : `problem_${code}`;
  if (hasPhrase(key)) return say(key);
  return status < 500 ? say("problem_refused", { detail }) : say("problem_busy");
}

/** How far the guest's clock is ahead of the server's, in milliseconds. */
let clockError = 0;

/** The server's time in milliseconds, since a hold's end must not depend on the guest's clock being right. */
export const now = () => Date.now() - clockError;

/** @param {Response} response */
function noteServerTime(response) {
  const sent = Date.parse(response.headers.get("Date") ?? "");
  // The header is cut to the second. Taking the end of that second never shows more time than is left.
  if (sent) clockError = Date.now() - (sent + 1000);
}

/**
 * @param {string} path
 * @param {{ method?: string, query?: Query, headers?: Record<string, string>, body?: object }} [options]
 */
async function send(path, { method = "GET", query = {}, headers = {}, body } = {}) {
  const options = { query: { ...query, lang: API_LANGUAGE }, headers, body, seconds: 30, onResponse: noteServerTime };
  try {
    return await busyWith(request(method, PROPERTY_URL + path, options));
  } catch (error) {
    throw refusal(asRefusal(error).problem);
  }
}

/**
 * With a promo code, the answer also names the private plans that the code opens.
 * @returns {Promise<Property>}
 */
export const getProperty = (promoCode = "") => send("", { query: { promo_code: promoCode } });

/** @type {(query: Query) => Promise<Quote>} */
export const getQuote = (query) => send("/quote", { query });

/** @type {(query: Query) => Promise<Combinations>} */
export const getCombinations = (query) => send("/combinations", { query });

/** The last request for a hold whose answer never came. It may have made one, so a retry carries the same key. */
let unanswered = { text: "", key: "" };

/**
 * @param {object} order
 * @returns {Promise<Booking>}
 */
export async function createHold(order) {
  const text = JSON.stringify(order);
  if (text !== unanswered.text) unanswered = { text, key: randomUUID() };
  const headers = { "Idempotency-Key": unanswered.key };
  const booking = await send("/bookings", { method: "POST", headers, body: { ...order, hold: true } });
  unanswered = { text: "", key: "" };
  return booking;
}

/**
 * The answer has no token, so the one that was used is put back in it.
 * @param {BookingKey} key
 * @param {"" | "/confirm" | "/cancel" | "/pay"} action
 * @param {object} [body]
 */
async function sendWithToken({ id, token }, action, body) {
  const options = { method: action ? "POST" : "GET", headers: { Authorization: `Bearer ${token}` }, body };
  const answer = await send(`/bookings/${encodeURIComponent(id)}${action}`, options);
  return { ...answer, token };
}

/** @type {(key: BookingKey) => Promise<Booking>} */
export const getBooking = (key) => sendWithToken(key, "");

/** @type {(key: BookingKey, details: GuestDetails) => Promise<Booking>} */
export const confirmBooking = (key, details) => sendWithToken(key, "/confirm", details);

/** @type {(key: BookingKey, order: object) => Promise<{ url: string }>} */
export const startPayment = (key, order) => sendWithToken(key, "/pay", order);

/** @type {(key: BookingKey, feeShown: string) => Promise<Booking>} */
export const cancelBooking = (key, feeShown) => sendWithToken(key, "/cancel", { expected_fee: feeShown });
