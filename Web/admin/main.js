// @ts-check
// Starts the console: signs in with the tab's key, or asks for one.

import { ApiError } from "../common/api.js";
import { storedKey, whenKeyIsRefused } from "./core/server.js";
import { leavePage, showShell } from "./shell/shell.js";
import { showSignIn, signIn } from "./shell/sign-in.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {string} [message] Why a key is needed again. */
function askForKey(message) {
  leavePage();
  showSignIn(root, message, (account) => showShell(root, account));
}

async function start() {
  const key = storedKey();
  if (!key) return askForKey();
  try {
    showShell(root, await signIn(key));
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    askForKey(error.message);
  }
}

whenKeyIsRefused(askForKey);
await start();
