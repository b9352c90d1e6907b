// @ts-check
// When a session ends in mid-work, a gate covers the page until the same person has signed in again. What lies under
// it stays as it is, and the calls that were refused are then made again.

import { asRefusal } from "../../common/api.js";
import { h } from "../../common/dom.js";
import { whenSessionIsRefused } from "../core/server.js";
import { keepSession, session } from "../core/session.js";
import { say } from "../words/sign-in.js";
import { Gate } from "./gate.js";
import { askToSignIn, enrolIfRequired, readSession } from "./sign-in.js";
/** @import { Session } from "api" */

/** All the calls that are refused wait for the same one. @type {Promise<void> | undefined} */
let renewal;
/** @type {(session: Session) => void} */
let onSignInElsewhere = () => {};

export function watchSession() {
  whenSessionIsRefused(renew);
  // Tabs share the session, so another may have ended it, or begun a new one.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp().catch(asRefusal));
}

async function catchUp() {
  const found = await readSession();
  if (!found) return await renew();
  if (found.user.id !== session().user.id) return location.reload();
  onSignInElsewhere(found);
}

function renew() {
  renewal ??= coverUntilSignedIn().finally(() => renewal = undefined);
  return renewal;
}

async function coverUntilSignedIn() {
  const { user } = session();
  const standing = await readSession();
  const cover = h("dialog", { class: "cover", "aria-label": say("sign_in_again") });
  // A browser lets a page refuse Escape only once in a row.
  cover.addEventListener("cancel", (event) => event.preventDefault());
  cover.addEventListener("close", () => cover.isConnected && cover.showModal());
  document.body.append(cover);
  cover.showModal();
  try {
    const gate = new Gate(cover);
    /** @type {Promise<Session>} */
    const elsewhere = new Promise((resolve) => onSignInElsewhere = resolve);
    const renewed = standing ?? await Promise.race([askToSignIn(gate, user.email), elsewhere]);
    // One person's unsaved work must not be saved under another's name.
    if (renewed.user.id !== user.id) await new Promise(() => location.reload());
    keepSession(await enrolIfRequired(gate, renewed));
  } finally {
    cover.close();
    cover.remove();
  }
}
