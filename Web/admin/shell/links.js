// @ts-check
// Follows a link that works once: an invitation, the first admin's, or one for a forgotten password.

import { asRefusal } from "../../common/api.js";
import { h } from "../../common/dom.js";
import { LANGUAGE } from "../core/chosen-language.js";
import { sendOnce } from "../core/server.js";
import { codeField, emailField, newPasswordField } from "../staff/credentials.js";
import { field } from "../ui/controls.js";
import { say } from "../words/sign-in.js";
import { readSession } from "./sign-in.js";
/** @import { Answer, Session } from "api" */
/** @import { Gate } from "./gate.js" */

/** It is in the fragment, which reaches no server's log. */
export const linkToken = () => new URLSearchParams(location.hash.slice(1)).get("link");

/**
 * Gives the session that the browser has afterwards, if any.
 * @param {Gate} gate
 * @param {string} token
 * @returns {Promise<Session | null>}
 */
export async function followLink(gate, token) {
  const link = await sendOnce("POST", "/v1/links/read", { body: { token } }).catch((error) => {
    if (asRefusal(error).code !== "link_expired") throw error;
  });
  const session = link ? await askForDetails(gate, token, link) : await sayThatItIsSpent(gate);
  history.replaceState(null, "", "/admin");
  return session;
}

/** @type {(gate: Gate, token: string, link: Answer<"readLink">) => Promise<Session>} */
function askForDetails(gate, token, link) {
  const isReset = link.kind === "reset";
  const needsName = !isReset && !link.name;
  const name = h("input", { name: "name", required: true, autocomplete: "name" });
  const email = emailField(link.email);
  const password = newPasswordField(isReset ? say("new_password") : say("choose_a_password"));
  const code = link.needs_code ? codeField() : undefined;
  gate.show(
    say.forCode("title", link.kind),
    h("p", {}, say.forCode("about", link.kind)),
    needsName && field(say("your_name"), name),
    email.element,
    password.element,
    code?.element,
  );
  return new Promise((resolve) => {
    gate.offer(isReset ? say("save_and_sign_in") : say("create_my_account"), async () => {
      const person = isReset ? {} : { name: needsName ? name.value.trim() : undefined, language: LANGUAGE };
      const address = link.email ? undefined : email.input.value.trim();
      const body = { token, password: password.input.value, email: address, code: code?.read(), ...person };
      resolve(await sendOnce("POST", "/v1/links/use", { body }));
    });
  });
}

/** @type {(gate: Gate) => Promise<Session | null>} */
function sayThatItIsSpent(gate) {
  gate.show(say("link_is_spent"), h("p", {}, say("link_is_spent_advice")));
  return new Promise((resolve) => gate.offer(say("go_to_sign_in"), async () => resolve(await readSession())));
}
