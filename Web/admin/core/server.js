// @ts-check
// Calls the API as whoever is signed in.

import { ApiError, asRefusal, postFile, request } from "../../common/api.js";
import { busyWith } from "../../common/busy.js";
import { faultText } from "./faults.js";
/** @import { Options, Query } from "../../common/api.js" */

/** The refusals that the person can lift, by signing in again or by enrolling an authenticator. */
const SESSION_REFUSALS = ["401 unauthorized", "403 authenticator_required"];
const MILLISECONDS_UNTIL_UNATTENDED = 20_000;

/** @type {(() => Promise<void>) | undefined} */
let renewSession;

let lastInput = Date.now();
for (const type of ["pointerdown", "keydown", "wheel"]) {
  addEventListener(type, () => lastInput = Date.now(), { capture: true, passive: true });
}

/** @param {() => Promise<void>} renew A call that is refused for its session waits for this, and is then made again. */
export function whenSessionIsRefused(renew) {
  renewSession = renew;
}

/** @param {string} code */
export function propertyPath(code) {
  return `/v1/properties/${encodeURIComponent(code)}`;
}

/**
 * @param {string} path
 * @param {Query} [query]
 */
export async function get(path, query) {
  return await send("GET", path, { query });
}

/**
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function send(method, path, options) {
  return await inSession(() => sendOnce(method, path, options));
}

/**
 * For signing in and out, which must not wait for a session.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 */
export async function sendOnce(method, path, options = {}) {
  return await answerTo(request(method, path, { ...options, headers: { ...consoleHeader(), ...options.headers } }));
}

/**
 * @param {string} path
 * @param {Query} query
 * @param {Blob} file
 * @param {(share: number) => void} onProgress
 */
export async function upload(path, query, file, onProgress) {
  return await inSession(() => answerTo(postFile(path, file, { query, headers: consoleHeader() }, onProgress)));
}

/** The cookie counts only with this header, which no other site can send. Timed refreshes keep no session alive. */
function consoleHeader() {
  const isUnattended = Date.now() - lastInput > MILLISECONDS_UNTIL_UNATTENDED;
  return { "X-Vacancy-Console": isUnattended ? "background" : "1" };
}

/** @param {() => ReturnType<typeof request>} call One that was refused for its session has done nothing. */
async function inSession(call) {
  while (true) {
    try {
      return await call();
    } catch (error) {
      const { status, code } = asRefusal(error).problem;
      if (!renewSession || !SESSION_REFUSALS.includes(`${status} ${code}`)) throw error;
      await renewSession();
    }
  }
}

/**
 * A refusal is thrown with a message that is fit to show.
 * @param {ReturnType<typeof request>} call
 */
async function answerTo(call) {
  try {
    return await busyWith(call);
  } catch (error) {
    const { problem } = asRefusal(error);
    throw new ApiError(problem, faultText(problem));
  }
}
