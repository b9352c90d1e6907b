// @ts-check
// Starts the console: follows an invitation's link, or goes on in the browser's session, or asks to sign in.

import { asRefusal } from "../common/api.js";
import { byId } from "../common/dom.js";
import { switchLanguage } from "./core/chosen-language.js";
import { get } from "./core/server.js";
import { keepSession } from "./core/session.js";
import { Gate } from "./shell/gate.js";
import { followLink, linkToken } from "./shell/links.js";
import { watchSession } from "./shell/renewal.js";
import { showShell } from "./shell/shell.js";
import { askToSignIn, enrolIfRequired, readSession } from "./shell/sign-in.js";

async function start() {
  const root = byId("app");
  const gate = new Gate(root);
  const token = linkToken();
  const known = token ? await followLink(gate, token) : await readSession();
  const session = await enrolIfRequired(gate, known ?? await askToSignIn(gate));
  if (switchLanguage(session.user.language ?? "")) return;
  keepSession(session);
  watchSession();
  showShell(root, await get("/v1/properties"));
}

// A link that is pasted over the console's address changes only its fragment.
addEventListener("hashchange", () => linkToken() && location.reload());
start().catch((error) => new Gate(byId("app")).showFailure(asRefusal(error).message));
