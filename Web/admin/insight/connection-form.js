// @ts-check
// Makes or edits a connection: a channel's calendar, a webhook, or Channex.

import { fill, h } from "../../common/dom.js";
import { watchEdits } from "../core/edits.js";
import { boundsOf } from "../core/schema.js";
import { send } from "../core/server.js";
import { button, field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/health.js";
import { KIND_NAMES, kindFields } from "./connection-kinds.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Connection } from "api" */

/**
 * @param {Hotel} hotel
 * @param {string} name
 */
export function connectionPath(hotel, name) {
  return `${hotel.path}/connections/${encodeURIComponent(name)}`;
}

/** @param {Hotel} hotel */
export function openConnectionForm(hotel) {
  const dialog = new Dialog(say("new_connection"), "wide");
  const kind = select(Object.entries(KIND_NAMES), "ical", { autofocus: true });
  const { name, url, nameField } = commonFields();
  let fields = kindFields(hotel, kind.value);
  const details = h("div", { class: "stack" }, fields.content);

  kind.addEventListener("change", () => {
    fields = kindFields(hotel, kind.value);
    fill(details, fields.content);
  });
  fill(
    dialog.body,
    h("div", { class: "fields" }, field(say("kind"), kind), nameField),
    field(say("address"), url, say("stored_sealed_not_shown")),
    details,
  );
  dialog.offer(say("connect"), async () => {
    const body = { name: name.value, kind: kind.value, url: url.value.trim(), ...fields.read() };
    const { secret } = await send("POST", `${hotel.path}/connections`, { body });
    if (secret) showSecret(dialog, secret);
    else dialog.close();
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 */
export function openConnectionEditor(hotel, connection) {
  const dialog = new Dialog(say("edit_named", { name: connection.name }), "wide");
  const { name, url, nameField } = commonFields(connection);
  const fields = kindFields(hotel, connection.kind, connection);
  const edits = watchEdits(() => ({ name: name.value, url: url.value.trim(), ...fields.read() }));

  const address = field(say("address"), url, say("keep_address_hint", { host: connection.host }));
  fill(dialog.body, nameField, address, fields.content);
  dialog.offer(say("save"), async () => {
    // A key that is left out would stay, and null restores its default.
    const entries = Object.entries(edits()).map(([key, value]) => [key, value ?? null]);
    const body = Object.fromEntries(entries);
    await send("PATCH", connectionPath(hotel, connection.name), { body });
    dialog.close();
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} webhook
 */
export function offerNewSecret(hotel, { name }) {
  const dialog = new Dialog(say("new_secret_for", { name }));
  fill(
    dialog.body,
    h("p", {}, say("day_events_signed_both")),
  );
  dialog.offer(say("make_a_new_secret"), async () => {
    const body = { rotate_secret: true };
    const { secret } = await send("PATCH", connectionPath(hotel, name), { body });
    showSecret(dialog, secret);
  });
  return dialog.open();
}

/** @param {Connection} [connection] */
function commonFields(connection) {
  const { pattern } = boundsOf("code");
  const name = h("input", {
    required: true,
    pattern,
    placeholder: "airbnb",
    value: connection?.name,
  });
  const url = h("input", {
    type: "url",
    required: !connection,
    placeholder: "https://",
    autocomplete: "off",
  });
  return { name, url, nameField: field(say("name"), name, say("letters_digits_and")) };
}

/**
 * @param {Dialog} dialog
 * @param {string} secret
 */
function showSecret(dialog, secret) {
  const shown = h("input", { readonly: true, value: secret });
  fill(
    dialog.body,
    field(say("signing_secret"), shown, say("give_receiver_now")),
  );
  fill(dialog.messages);
  fill(dialog.footer, button(say("done"), () => dialog.close(), { class: "primary" }));
  dialog.onSubmit = () => dialog.close();
  shown.select();
}
