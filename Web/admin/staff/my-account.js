// @ts-check
// One's own name, language, password and authenticator. It is a drawer, so that the page under it stays as it is.

import { fill, h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { get, send } from "../core/server.js";
import { isAdmin, keepSession, session } from "../core/session.js";
import { signOut } from "../shell/sign-in.js";
import { badge, button, field, notice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { languageMenu } from "../ui/language-menu.js";
import { say } from "../words/staff.js";
import { enrol } from "./authenticator.js";
import { newPasswordField, proofFields } from "./credentials.js";
/** @import { Content } from "../../common/dom.js" */

/** @typedef {(label: string, open: () => Promise<string | void>) => HTMLElement} Tool */

export function accountLanguageMenu() {
  return languageMenu((language) => send("PATCH", "/v1/me", { body: { language } }));
}

export async function openMyAccount() {
  const drawer = new Dialog(say("my_account"), "drawer");
  /** @type {Tool} */
  const tool = (label, open) => button(label, () => void open().then(redraw), { class: "small" });

  /** @param {string | void} outcome */
  function redraw(outcome) {
    return drawer.attempt(async () => {
      await draw();
      drawer.say(outcome ? notice("info", outcome) : null);
      drawer.heading.focus();
    });
  }

  async function draw() {
    keepSession(await get("/v1/session"));
    const { user } = session();
    const facts = factsText([user.name && user.email, say.forCode("role", user.role)]);
    // Whoever could choose their own name could act under a colleague's.
    const renaming = isAdmin() ? tool(say("change_name"), offerName) : h("small", {}, say("admin_renames"));
    fill(
      drawer.body,
      part(user.name ?? user.email, facts, renaming),
      part(say("password"), say("password_about"), tool(say("change_password"), offerPassword)),
      authenticatorPart(tool),
      part(say("other_devices"), say("other_devices_about"), tool(say("sign_out_elsewhere"), offerToSignOutElsewhere)),
      accountLanguageMenu(),
    );
  }
  await draw();
  fill(drawer.footer, button(say("sign_out"), () => drawer.attempt(signOut)));
  drawer.open();
}

/** @type {(title: Content, about: string, ...tools: Content[]) => HTMLElement} */
function part(title, about, ...tools) {
  const heading = h("h3", { class: "badges" }, title);
  const explanation = h("p", { class: "muted" }, about);
  return h("section", { class: "panel" }, heading, explanation, h("p", { class: "badges" }, ...tools));
}

/** @param {Tool} tool */
function authenticatorPart(tool) {
  const { user, can_enrol: canEnrol, recovery_codes_left: codesLeft } = session();
  if (!user.has_authenticator) {
    const about = canEnrol ? say("second_step_about") : say("second_step_unavailable");
    return part([say("second_step"), badge(say("off"))], about, canEnrol && tool(say("set_it_up"), offerEnrolment));
  }
  return part(
    [say("second_step"), badge(say("on"), "good")],
    factsText([say("recovery_codes_left", { n: codesLeft }), user.requires_authenticator && say("required_by_admin")]),
    tool(say("move_to_another_phone"), offerEnrolment),
    !user.requires_authenticator && tool(say("turn_it_off"), offerToTurnOff),
  );
}

function offerName() {
  const { user } = session();
  const name = h("input", { required: true, autofocus: true, autocomplete: "name", value: user.name });
  return ask(say("change_name"), [field(say("name"), name, say("name_hint"))], say("name_is_changed"), () => {
    return send("PATCH", `/v1/users/${user.id}`, { body: { name: name.value.trim() } });
  });
}

function offerPassword() {
  const proof = proofFields();
  const fresh = newPasswordField(say("new_password"));
  return ask(say("change_password"), [...proof.elements, fresh.element], say("password_is_changed"), () => {
    return send("POST", "/v1/me/password", { body: { ...proof.read(), new_password: fresh.input.value } });
  });
}

function offerEnrolment() {
  const dialog = new Dialog(say("second_step"));
  enrol(dialog, session().user, say("second_step_about"), send).then(() => dialog.close());
  return dialog.open();
}

function offerToTurnOff() {
  const proof = proofFields();
  return ask(say("turn_it_off"), proof.elements, say("second_step_is_off"), () => {
    return send("POST", "/v1/me/authenticator/remove", { body: proof.read() });
  });
}

function offerToSignOutElsewhere() {
  const proof = proofFields();
  return ask(say("sign_out_elsewhere"), proof.elements, say("signed_out_elsewhere"), () => {
    return send("POST", "/v1/me/sessions/end", { body: proof.read() });
  });
}

/**
 * Gives `outcome` if the action was taken.
 * @type {(title: string, fields: Content, outcome: string, action: () => Promise<unknown>) => Promise<string | void>}
 */
async function ask(title, fields, outcome, action) {
  const dialog = new Dialog(title);
  let isDone = false;
  fill(dialog.body, fields);
  dialog.offer(title, async () => {
    await action();
    isDone = true;
    dialog.close();
  });
  await dialog.open();
  if (isDone) return outcome;
}
