// @ts-check
// Invites a person, changes what they may do, gives them a new link, or removes them.

import { fill, h } from "../../common/dom.js";
import { LANGUAGE } from "../core/chosen-language.js";
import { send } from "../core/server.js";
import { session } from "../core/session.js";
import { checkbox, field, notice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { copyField, showOutcome, wholeLink } from "../ui/secret.js";
import { say } from "../words/staff.js";
import { reachField, roleField } from "./rights.js";
/** @import { Answer, User } from "api" */
/** @import { Staff } from "./page.js" */

const ROLES = ["desk", "rates", "admin"];

/** @param {User} user */
export const personName = (user) => user.name ?? user.email;

/** @param {Staff} staff */
export function openInvitation(staff) {
  const dialog = new Dialog(say("invite_somebody"));
  const email = h("input", { type: "email", required: true, autofocus: true, autocomplete: "off" });
  const fields = personFields(staff);
  fill(dialog.body, field(say("email"), email), fields.elements);
  dialog.offer(say("invite"), async () => {
    const body = { email: email.value.trim(), language: LANGUAGE, ...fields.read() };
    showLink(dialog, staff, await send("POST", "/v1/users", { body }));
  });
  return dialog.open();
}

/** @type {(staff: Staff, user: User) => Promise<void>} */
export function openPersonEditor(staff, user) {
  const dialog = new Dialog(personName(user));
  const fields = personFields(staff, user);
  fill(dialog.body, fields.elements);
  dialog.offer(say("save"), async () => {
    await send("PATCH", `/v1/users/${user.id}`, { body: fields.read() });
    // One's own role decides which pages there are.
    if (user.id === session().user.id) location.reload();
    else dialog.close();
  });
  return dialog.open();
}

/** @type {(staff: Staff, user: User) => Promise<void>} */
export function offerNewLink(staff, user) {
  const dialog = new Dialog(say("new_link_for", { name: personName(user) }));
  const lostPhone = checkbox(say("has_lost_phone"), false);
  const about = user.status === "invited" ? say("new_invitation_about") : say("reset_about");
  fill(dialog.body, h("p", {}, about), user.has_authenticator && lostPhone.element);
  dialog.offer(say("make_the_link"), async () => {
    const body = { remove_authenticator: lostPhone.input.checked };
    showLink(dialog, staff, await send("POST", `/v1/users/${user.id}/reset`, { body }));
  });
  return dialog.open();
}

/** @param {User} user */
export function offerToRemove(user) {
  const dialog = new Dialog(say("remove_question", { name: personName(user) }));
  fill(dialog.body, h("p", {}, say("removal_about")));
  dialog.offerFinalStep(say("remove"), () => send("DELETE", `/v1/users/${user.id}`));
  return dialog.open();
}

/**
 * @param {Staff} staff
 * @param {User} [user]
 */
function personFields(staff, user) {
  const name = h("input", { autocomplete: "off", value: user?.name });
  const role = roleField(say("role"), ROLES, user?.role);
  const reach = reachField(staff, user ? user.property : staff.hotel.code);
  const secondStep = checkbox(say("require_second_step"), user?.requires_authenticator ?? false);
  secondStep.element.hidden = !session().can_enrol && !secondStep.input.checked;
  return {
    elements: [field(say("name"), name, say("name_hint")), role.element, reach.element, secondStep.element],
    read: () => ({
      name: name.value.trim() || undefined,
      role: role.read(),
      property: reach.read(),
      requires_authenticator: secondStep.input.checked,
    }),
  };
}

/** @type {(dialog: Dialog, staff: Staff, made: Answer<"addUser">) => void} */
function showLink(dialog, { hotel }, { user, link, mailed, expires_at: expiresAt }) {
  const { email } = user;
  showOutcome(
    dialog,
    mailed ? notice("info", say("link_is_mailed", { email })) : notice("warning", say("link_is_not_mailed", { email })),
    copyField(say("link_for", { name: personName(user) }), wholeLink(link)),
    h("small", {}, say("link_works_once", { time: hotel.time(expiresAt) })),
  );
}
