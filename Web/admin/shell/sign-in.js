// @ts-check

import { ApiError, send, storeKey } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { field, notice, whileBusy } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
/** @import { Account } from "../core/types.js" */

/**
 * Checks a key, and keeps it for this tab.
 * @param {string} key
 * @returns {Promise<Account>}
 */
export async function signIn(key) {
  // A header cannot carry other characters, and `fetch` would fail as if the server were down.
  if (!/^[\x21-\x7e]+$/.test(key)) {
    throw new ApiError({ code: "unauthorized", detail: "This is not a key. A key starts with vk_ and has no spaces." });
  }
  const account = await send("GET", "/v1/properties", { key });
  storeKey(key);
  return account;
}

/**
 * @param {HTMLElement} root
 * @param {string | undefined} message
 * @param {(account: Account) => void} onSignIn
 */
export function showSignIn(root, message, onSignIn) {
  // The input has no name, so that even a plain submission could not put the key in a URL.
  const input = h("input", { type: "password", required: true, autocomplete: "off", placeholder: "vk_…" });
  const messages = h("div", {}, message && notice("danger", message));
  const form = h(
    "form",
    { class: "card stack" },
    h("img", { src: "/admin/icon.svg", alt: "", width: 44, height: 44 }),
    h("h1", {}, "Sign in to Vacancy"),
    field("API key", input, "A desk or admin key. It is kept in this tab only."),
    messages,
    h("button", { type: "submit", class: "primary" }, "Sign in"),
    h("p", { class: "muted" }, "To make one: ", h("code", {}, "vacancy keys create --scope admin")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const enter = async () => onSignIn(await signIn(input.value.trim()));
    whileBusy(form, enter, (error) => fill(messages, notice("danger", error.message)));
  });
  closeDialogs();
  document.title = "Sign in · Vacancy";
  fill(root, h("main", { class: "sign-in" }, form));
  input.focus();
}
