// @ts-check
// Who is signed in. The session itself is a cookie, which no script can read.

/** @import { Session } from "api" */

/** @type {Session | undefined} */
let current;

/** @param {Session} session As the server has just described it. */
export function keepSession(session) {
  current = session;
}

/** Pages are shown only once there is one. */
export const session = () => /** @type {Session} */ (current);

export const isAdmin = () => current?.user.role === "admin";
