// @ts-check
// The fields for addresses, passwords and codes, named as password managers expect them.

import { h, setText } from "../../common/dom.js";
import { session } from "../core/session.js";
import { button, field } from "../ui/controls.js";
import { say } from "../words/sign-in.js";

const SHORTEST_PASSWORD = 12;

/** @param {string | null} [known] It cannot be changed. A password manager files the password under it. */
export function emailField(known) {
  const attributes = { name: "email", type: "email", autocomplete: "username", required: true };
  const input = h("input", { ...attributes, value: known, readonly: Boolean(known) });
  return { input, element: field(say("email"), input) };
}

/** @param {string} label */
export function passwordField(label) {
  return revealable(label, { name: "password", autocomplete: "current-password" });
}

/** @param {string} label */
export function newPasswordField(label) {
  const attributes = { name: "new_password", autocomplete: "new-password", minlength: SHORTEST_PASSWORD };
  return revealable(label, attributes, say("password_hint", { n: SHORTEST_PASSWORD }));
}

/** A recovery code has letters, so only a field that takes none asks for the keyboard of digits. */
export function codeField({ takesRecoveryCode = true } = {}) {
  const input = h("input", {
    name: "code",
    required: true,
    autocomplete: "one-time-code",
    autocapitalize: "none",
    spellcheck: "false",
    inputmode: !takesRecoveryCode && "numeric",
  });
  const element = field(say("code"), input, takesRecoveryCode ? say("code_hint") : undefined);
  return { input, element, read: () => input.value.replace(/\s/g, "") };
}

/** What the server asks for again before it changes how somebody signs in. */
export function proofFields({ email, has_authenticator: hasAuthenticator } = session().user) {
  const account = emailField(email);
  account.element.hidden = true;
  const password = passwordField(say("your_password"));
  password.input.autofocus = true;
  const code = hasAuthenticator ? codeField() : undefined;
  return {
    elements: [account.element, password.element, code?.element],
    read: () => ({ password: password.input.value, code: code?.read() }),
  };
}

/** @type {(label: string, attributes: object, hint?: string) => { input: HTMLInputElement, element: HTMLElement }} */
function revealable(label, attributes, hint) {
  const input = h("input", { type: "password", required: true, spellcheck: "false", ...attributes });
  const toggle = button(say("show"), () => {
    input.type = input.type === "password" ? "text" : "password";
    setText(toggle, input.type === "password" ? say("show") : say("hide"));
  }, { class: "link reveal" });
  const element = field(label, input, hint);
  input.after(toggle);
  return { input, element };
}
