// @ts-check
// Calls the API with the key that this tab signed in with.

import { ApiError, asRefusal, postFile, request } from "../../common/api.js";
import { busyWith } from "../../common/busy.js";
import { faultText } from "./faults.js";
/** @import { Options, Query } from "../../common/api.js" */

const KEY_ITEM = "vacancy.key";

/** @type {(message: string) => void} */
let onKeyRefused = () => {};

/** @param {(message: string) => void} listener Called when the stored key stops working, as when it is revoked. */
export function whenKeyIsRefused(listener) {
  onKeyRefused = listener;
}

/** The key lives in session storage, which ends with the tab and is never sent by itself. */
export function storedKey() {
  return sessionStorage.getItem(KEY_ITEM);
}

/** @param {string | null} key */
export function storeKey(key) {
  if (key) sessionStorage.setItem(KEY_ITEM, key);
  else sessionStorage.removeItem(KEY_ITEM);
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
 * @param {Options & { key?: string }} [options] `key` is tried in place of the stored one.
 */
export async function send(method, path, { key, ...options } = {}) {
  const headers = { ...authorization(key), ...options.headers };
  return await answerTo(request(method, path, { ...options, headers }), key === undefined);
}

/**
 * @param {string} path
 * @param {Query} query
 * @param {Blob} file
 * @param {(share: number) => void} onProgress
 */
export async function upload(path, query, file, onProgress) {
  return await answerTo(postFile(path, file, { query, headers: authorization() }, onProgress), true);
}

function authorization(key = storedKey()) {
  return { Authorization: `Bearer ${key}` };
}

/**
 * A refusal is thrown with a message that is fit to show.
 * @param {ReturnType<typeof request>} call
 * @param {boolean} usesStoredKey
 */
async function answerTo(call, usesStoredKey) {
  try {
    return await busyWith(call);
  } catch (error) {
    const { problem } = asRefusal(error);
    const message = faultText(problem);
    // Only the first refusal asks for a key, or a later one would wipe what is being typed.
    if (problem.status === 401 && usesStoredKey && storedKey()) {
      storeKey(null);
      onKeyRefused(message);
    }
    throw new ApiError(problem, message);
  }
}
