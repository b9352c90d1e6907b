// @ts-check
// Calls the API, for the picker, the booking page and the console.

/** @import { Problem } from "api" */

/** @typedef {Record<string, string | number | boolean | null | undefined | string[]>} Query */
/** @typedef {Partial<Problem> & { code: string }} Failure A problem from the server, or one that is found here. */
/**
 * @typedef {object} Options
 * @property {Query} [query]
 * @property {unknown} [body] Sent as JSON.
 * @property {Record<string, string>} [headers]
 * @property {number} [seconds] How long to wait, if not for ever.
 * @property {(response: Response) => void} [onResponse]
 */

/** A refusal. Its code is `unreachable` if no answer came, and `bad_answer` if the answer was not the API's. */
export class ApiError extends Error {
  /** @param {Failure} problem */
  constructor(problem, message = problem.detail) {
    super(message);
    this.problem = problem;
    this.code = problem.code;
  }
}

/**
 * Anything but an `ApiError` is a fault in the page, and is thrown on.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/**
 * Gives the answer's JSON, or throws an `ApiError`.
 * @param {string} method
 * @param {string} url
 * @param {Options} [options]
 */
export async function request(method, url, { query, body, headers, seconds, onResponse } = {}) {
  const hasBody = body !== undefined;
  let response, text;
  try {
    response = await fetch(url + queryText(query), {
      method,
      headers: hasBody ? { "Content-Type": "application/json", ...headers } : headers,
      body: hasBody ? JSON.stringify(body) : undefined,
      signal: seconds ? AbortSignal.timeout(seconds * 1000) : undefined,
    });
    text = await response.text();
  } catch {
    throw new ApiError({ code: "unreachable" });
  }
  onResponse?.(response);
  return read(response.status, text);
}

/**
 * Posts a file. This uses XMLHttpRequest because `fetch` cannot tell how much has been sent.
 * @param {string} url
 * @param {Blob} file
 * @param {Pick<Options, "query" | "headers">} options
 * @param {(share: number) => void} onProgress
 */
export async function postFile(url, file, { query, headers = {} }, onProgress) {
  const post = new XMLHttpRequest();
  post.open("POST", url + queryText(query));
  for (const [name, value] of Object.entries(headers)) post.setRequestHeader(name, value);
  post.upload.onprogress = (event) => onProgress(event.loaded / event.total);
  await new Promise((resolve) => {
    post.onloadend = resolve;
    post.send(file);
  });
  if (post.status === 0) throw new ApiError({ code: "unreachable" });
  return read(post.status, post.responseText);
}

/**
 * "?adults=2&child_ages=4,9", or nothing.
 * @param {Query} [query] Empty values are left out, and each item of a list repeats the name.
 */
export function queryText(query = {}) {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (!value && value !== 0) continue;
    for (const item of [value].flat()) parameters.append(name, String(item));
  }
  return parameters.size > 0 ? `?${parameters}`.replaceAll("%2C", ",") : "";
}

/** An `Idempotency-Key`. `crypto.randomUUID` is missing on a page served without TLS. */
export function randomUUID() {
  const digits = [...crypto.getRandomValues(new Uint8Array(30))].map((byte) => (byte % 16).toString(16));
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => digits.pop() ?? "");
}

/**
 * @param {number} status
 * @param {string} text
 */
function read(status, text) {
  // A proxy in front of the server answers its own failures, with a page or with JSON of its own.
  const foreign = { code: "bad_answer", status };
  let body;
  try {
    body = text ? JSON.parse(text) : null;
  } catch {
    throw new ApiError(foreign);
  }
  if (status < 400) return body;
  throw new ApiError(body?.code ? body : foreign);
}
