// @ts-check
// Calls the API with the key that this tab signed in with.

/** @import { Problem } from "./types.js" */

const KEY_ITEM = "vacancy.key";
const UNREACHABLE = "The server cannot be reached. Check the connection, and try again.";

/** @typedef {Record<string, string | number | boolean | null | undefined | string[]>} Query */
/** @typedef {{ query?: Query, body?: unknown, headers?: Record<string, string>, key?: string }} Options */

/** A refusal from the server, or a failure to reach it. Its message is fit to show. */
export class ApiError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
    this.code = problem.code;
  }
}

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
 * @param {Options} [options]
 */
export async function send(method, path, { query, body, headers, key } = {}) {
  const request = {
    method,
    headers: { Authorization: `Bearer ${key ?? storedKey()}`, "Content-Type": "application/json", ...headers },
    body: body === undefined ? undefined : JSON.stringify(body),
  };
  let response, text;
  try {
    response = await fetch(address(path, query), request);
    text = await response.text();
  } catch {
    throw new ApiError({ code: "unreachable", detail: UNREACHABLE });
  }
  return read(response.status, text, key === undefined);
}

/**
 * Posts a file. This uses XMLHttpRequest because `fetch` cannot tell how much has been sent.
 * @param {string} path
 * @param {Query} query
 * @param {Blob} file
 * @param {(share: number) => void} onProgress
 */
export async function upload(path, query, file, onProgress) {
  const request = new XMLHttpRequest();
  request.open("POST", address(path, query));
  request.setRequestHeader("Authorization", `Bearer ${storedKey()}`);
  request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
  await new Promise((resolve) => {
    request.onloadend = resolve;
    request.send(file);
  });
  if (request.status === 0) throw new ApiError({ code: "unreachable", detail: UNREACHABLE });
  return read(request.status, request.responseText, true);
}

/**
 * @param {string} path
 * @param {Query} [query] Empty values are left out, and each item of a list repeats the name.
 */
function address(path, query = {}) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value === null || value === undefined || value === "" || value === false) continue;
    for (const item of [value].flat()) parameters.append(name, String(item));
  }
  return parameters.size > 0 ? `${path}?${parameters}` : path;
}

/**
 * @param {number} status
 * @param {string} text
 * @param {boolean} usedStoredKey
 */
function read(status, text, usedStoredKey) {
  let body;
  try {
    body = text ? JSON.parse(text) : null;
  } catch {
    // A proxy in front of the server answers its own failures with a page.
    throw new ApiError({ code: "bad_answer", detail: `The server answered ${status}, with no explanation.` });
  }
  if (status < 400) return body;
  const error = new ApiError(body ?? { code: "bad_answer", detail: `The server answered ${status}.` });
  // Only the first refusal asks for a key, or a later one would wipe what is being typed.
  if (status === 401 && usedStoredKey && storedKey()) {
    storeKey(null);
    onKeyRefused(error.message);
  }
  throw error;
}
