// @ts-check
// Makes or edits a webhook, and gives it a new secret.

import { fill, h } from "../../common/dom.js";
import { send } from "../core/server.js";
import { field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { copyField, showOutcome } from "../ui/secret.js";
import { say } from "../words/channels.js";
import { addConnection, connectionPath, connectionTitle } from "./connections.js";
/** @import { Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/**
 * @param {Hotel} hotel
 * @param {Connection} [webhook]
 */
export function openWebhookForm(hotel, webhook) {
  const dialog = new Dialog(webhook ? say("edit_named", { name: connectionTitle(webhook) }) : say("add_a_webhook"));
  const title = h("input", { required: true, autofocus: true, autocomplete: "off" });
  const url = h("input", { type: "url", required: !webhook, placeholder: "https://", autocomplete: "off" });
  const events = eventsSelect(webhook?.types?.join(",") ?? "*");
  const urlHint = webhook ? say("keep_address_hint", { host: webhook.host }) : say("webhook_address_hint");
  fill(
    dialog.body,
    !webhook && field(say("program"), title),
    field(say("address"), url, urlHint),
    field(say("tell_it_of"), events),
  );
  dialog.offer(webhook ? say("save") : say("connect"), async () => {
    const body = { url: url.value.trim() || undefined, types: events.value.split(",") };
    if (!webhook) return showSecret(dialog, await addConnection(hotel, title.value, { kind: "webhook", ...body }));
    await send("PATCH", connectionPath(hotel, webhook.name), { body });
    dialog.close();
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} webhook
 */
export function offerNewSecret(hotel, webhook) {
  const dialog = new Dialog(say("new_secret_for", { name: connectionTitle(webhook) }));
  fill(dialog.body, h("p", {}, say("both_secrets_sign")));
  dialog.offer(say("make_a_new_secret"), async () => {
    showSecret(dialog, await send("PATCH", connectionPath(hotel, webhook.name), { body: { rotate_secret: true } }));
  });
  return dialog.open();
}

/** @param {string} chosen */
function eventsSelect(chosen) {
  /** @type {[string, string][]} */
  const options = [["*", say("everything")], ["booking.*", say("bookings_only")]];
  if (!options.some(([value]) => value === chosen)) options.push([chosen, say("those_that_it_gets_now")]);
  return select(options, chosen);
}

/** @type {(dialog: Dialog, webhook: Connection) => void} */
function showSecret(dialog, { secret = "" }) {
  showOutcome(dialog, copyField(say("signing_secret"), secret), h("small", {}, say("give_receiver_now")));
}
