// @ts-check
// The keys that programs use. Those of calendar links are on the channels page.

import { fill, h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { send } from "../core/server.js";
import { badge, button, card, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { entryView, tool } from "../ui/entries.js";
import { copyField, showOutcome } from "../ui/secret.js";
import { say } from "../words/staff.js";
import { reachField, reachText, roleField } from "./rights.js";
/** @import { Answer, Key } from "api" */
/** @import { Staff } from "./page.js" */

const SCOPES = ["book", "desk", "rates", "admin"];

/** @type {(staff: Staff, keys: Key[]) => HTMLElement} */
export function keysCard(staff, keys) {
  const make = () => void openKeyForm(staff).then(() => staff.refresh());
  const entries = keys.filter((key) => SCOPES.includes(key.scope) && !key.revoked_at).map((key) => keyView(staff, key));
  const list = entries.length > 0 && h("ul", { class: "entries" }, entries);
  return card(say("keys"), button(say("make_a_key"), make), h("p", { class: "about" }, say("keys_about")), list);
}

/** @type {(staff: Staff, key: Key) => HTMLElement} */
function keyView(staff, key) {
  const name = key.name ?? say("numbered_key", { id: String(key.id) });
  const time = staff.hotel.time(key.created_at);
  const made = key.created_by ? say("made_by", { time, name: key.created_by }) : say("made", { time });
  const facts = factsText([reachText(staff, key.property), made]);
  const revoke = tool(staff, say("revoke"), name, () => offerToRevoke(key, name));
  return h("li", { "data-key": key.id }, entryView(name, badge(say.forCode("role", key.scope), "info"), facts, revoke));
}

/** @param {Staff} staff */
function openKeyForm(staff) {
  const dialog = new Dialog(say("make_a_key"));
  const name = h("input", { required: true, autofocus: true, autocomplete: "off" });
  const scope = roleField(say("rights"), SCOPES);
  const reach = reachField(staff, staff.hotel.code);
  fill(dialog.body, field(say("program"), name, say("name_hint")), scope.element, reach.element);
  dialog.offer(say("make_the_key"), async () => {
    const body = { name: name.value.trim(), scope: scope.read(), property: reach.read() };
    /** @type {Answer<"createKey">} */
    const { secret } = await send("POST", "/v1/keys", { body });
    const advice = h("small", {}, say("key_is_shown_once"));
    showOutcome(dialog, copyField(say("key_for", { name: body.name }), secret), advice);
  });
  return dialog.open();
}

/** @type {(key: Key, name: string) => Promise<void>} */
function offerToRevoke(key, name) {
  const dialog = new Dialog(say("revoke_question", { name }));
  fill(dialog.body, h("p", {}, say("revoking_about")));
  dialog.offerFinalStep(say("revoke"), () => send("DELETE", `/v1/keys/${key.id}`));
  return dialog.open();
}
