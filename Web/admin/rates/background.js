// @ts-check

import { ApiError } from "../../common/api.js";
import { get } from "../core/server.js";

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * Asks for something that is slow to work out, and that the grid can do without. Such requests go one at a time,
 * which leaves the server free for the rates. A refusal gives null: the rates will say so if the server is away.
 * @param {string} path
 * @param {import("../../common/api.js").Query} query
 */
export function getInBackground(path, query) {
  const answer = latest.then(() => get(path, query));
  latest = answer.catch(() => null);
  return answer.catch((error) => {
    if (error instanceof ApiError) return null;
    throw error;
  });
}
