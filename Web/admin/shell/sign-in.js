// @ts-check

import { ApiError } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { send, storeKey } from "../core/server.js";
import { attempt, field, notice } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { say } from "../words/shell.js";
/** @import { Account } from "../core/shapes.js" */

/**
 * Checks a key, and keeps it for this tab.
 * @param {string} key
 * @returns {Promise<Account>}
 */
export async function signIn(key) {
  // A header cannot carry other characters, and `fetch` would fail as if the server were down.
  if (!/^[\x21-\x7e]+$/.test(key)) {
    throw new ApiError({ code: "unauthorized", detail: say("this_is_not_a_key") });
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
    h("h1", {}, say("sign_in_to_vacancy")),
    field(say("api_key"), input, say("a_desk_or_admin_key")),
    messages,
    h("button", { type: "submit", class: "primary" }, say("sign_in")),
    h("p", { class: "muted" }, say("to_make_one"), " ", h("code", {}, "vacancy keys create --scope admin")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const enter = async () => onSignIn(await signIn(input.value.trim()));
    attempt(form, enter, (error) => fill(messages, notice("danger", error.message)));
  });
  closeDialogs();
  document.title = say("sign_in_vacancy");
  fill(root, h("main", { class: "sign-in" }, form));
  input.focus();
}
