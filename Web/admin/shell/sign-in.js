// @ts-check
// Signs in by e-mail address and password, and then by a code if the account has an authenticator.

import { asRefusal } from "../../common/api.js";
import { h } from "../../common/dom.js";
import { sendOnce } from "../core/server.js";
import { enrol } from "../staff/authenticator.js";
import { codeField, emailField, passwordField } from "../staff/credentials.js";
import { button } from "../ui/controls.js";
import { say } from "../words/sign-in.js";
/** @import { Session } from "api" */
/** @import { Gate } from "./gate.js" */

/** @typedef {{ gate: Gate, knownEmail?: string, onSignIn: (session: Session) => void }} Attempt */

/** @returns {Promise<Session | null>} */
export async function readSession() {
  try {
    return await sendOnce("GET", "/v1/session");
  } catch (error) {
    if (asRefusal(error).problem.status === 401) return null;
    throw error;
  }
}

/**
 * @param {Gate} gate
 * @param {string} [knownEmail] Of somebody whose session has ended in mid-work.
 * @returns {Promise<Session>}
 */
export function askToSignIn(gate, knownEmail) {
  return new Promise((onSignIn) => askForPassword({ gate, knownEmail, onSignIn }));
}

/**
 * @param {Gate} gate
 * @param {Session} session
 * @returns {Promise<Session>}
 */
export async function enrolIfRequired(gate, session) {
  if (!session.must_enrol) return session;
  gate.show(say("set_up_second_step"));
  const leave = h("p", { class: "aside" }, button(say("sign_out"), signOut, { class: "link" }));
  gate.footer.after(leave);
  await enrol(gate, session.user, say("second_step_is_required"));
  leave.remove();
  return await sendOnce("GET", "/v1/session");
}

/** Loading the page again drops all that it holds in memory, such as guests' details. */
export async function signOut() {
  if (await readSession()) await sendOnce("DELETE", "/v1/session");
  location.replace("/admin");
}

/** @param {Attempt} attempt */
function askForPassword(attempt) {
  const { gate, knownEmail, onSignIn } = attempt;
  const email = emailField(knownEmail);
  const password = passwordField(say("password"));
  const title = knownEmail ? say("sign_in_again") : say("sign_in_to_vacancy");
  gate.show(title, knownEmail && h("p", {}, say("work_is_kept")), email.element, password.element);
  gate.offer(say("sign_in"), async () => {
    const credentials = { email: email.input.value.trim(), password: password.input.value };
    try {
      onSignIn(await sendOnce("POST", "/v1/session", { body: credentials }));
    } catch (error) {
      if (asRefusal(error).code !== "code_required") throw error;
      askForCode(attempt, credentials);
    }
  });
  const forgotten = button(say("forgot_password"), () => offerReset(attempt, email.input.value), { class: "link" });
  const other = knownEmail && button(say("somebody_else"), signOut, { class: "link" });
  gate.footer.append(h("p", { class: "aside" }, forgotten, other));
}

/**
 * @param {Attempt} attempt
 * @param {{ email: string, password: string }} credentials
 */
function askForCode(attempt, credentials) {
  const code = codeField();
  attempt.gate.show(say("enter_your_code"), code.element);
  attempt.gate.offer(say("sign_in"), async () => {
    code.input.select();
    attempt.onSignIn(await sendOnce("POST", "/v1/session", { body: { ...credentials, code: code.read() } }));
  });
  offerWayBack(attempt);
}

/**
 * @param {Attempt} attempt
 * @param {string} typedEmail
 */
function offerReset(attempt, typedEmail) {
  const { gate } = attempt;
  const email = emailField();
  email.input.value = typedEmail;
  gate.show(say("forgot_password"), h("p", {}, say("reset_about")), email.element);
  email.input.focus();
  gate.offer(say("send_the_link"), async () => {
    const address = email.input.value.trim();
    await sendOnce("POST", "/v1/password-resets", { body: { email: address } });
    const outcome = h("p", { role: "status" }, say("reset_sent", { email: address }));
    gate.show(say("look_in_your_mail"), outcome, h("p", { class: "muted" }, say("if_no_mail_comes")));
    offerWayBack(attempt);
  });
  offerWayBack(attempt);
}

/** @param {Attempt} attempt */
function offerWayBack(attempt) {
  const back = button(say("back_to_sign_in"), () => askForPassword(attempt), { class: "link" });
  attempt.gate.footer.append(h("p", { class: "aside" }, back));
}
