// @ts-check
// Connects Stripe or a mail server, or changes that connection.

import { fill, h } from "../../common/dom.js";
import { addConnection, connectionPath } from "../channels/connections.js";
import { send } from "../core/server.js";
import { field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/selling.js";
/** @import { Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

const STRIPE = "https://api.stripe.com";
/** @type {Record<string, number>} */
const USUAL_PORTS = { smtps: 465, smtp: 587 };

/**
 * @param {Hotel} hotel
 * @param {Connection} [connection]
 */
export function openStripeForm(hotel, connection) {
  const dialog = new Dialog(connection ? say("change_stripe") : say("connect_stripe"));
  const key = h("input", { type: "password", required: true, autofocus: true, autocomplete: "new-password" });
  key.addEventListener("input", () => {
    key.setCustomValidity(key.value.trim().startsWith("pk_") ? say("key_is_publishable") : "");
  });
  const url = h("input", { type: "url", placeholder: connection?.host ?? STRIPE, autocomplete: "off" });
  const steps = [say("stripe_step_key"), say("stripe_step_rights"), say("stripe_step_test")];
  fill(
    dialog.body,
    h("ol", { class: "steps" }, steps.map((step) => h("li", {}, step))),
    field(say("key"), key, say("key_hint")),
    h("details", { class: "more" }, h("summary", {}, say("advanced")), field(say("stripe_address"), url)),
  );
  offerToSave(dialog, hotel, connection, { kind: "stripe", name: "cards" }, () => ({
    url: url.value.trim() || (connection ? undefined : STRIPE),
    api_key: key.value.trim(),
  }));
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} [connection]
 * @param {string} [ownAddress]
 */
export function openMailForm(hotel, connection, ownAddress) {
  const dialog = new Dialog(connection ? say("change_mail") : say("connect_mail"), "wide");
  const server = serverFields(connection);
  const from = h("input", { type: "email", required: true, value: connection?.from ?? ownAddress });
  const username = h("input", { autocomplete: "off", value: connection?.username });
  const password = h("input", { type: "password", autocomplete: "new-password" });
  dialog.body.addEventListener("input", () => {
    // The server sends a stored password to no other host.
    password.required = Boolean(username.value.trim()) && (!connection?.username || server.hasMoved());
  });
  const login = [
    field(say("username"), username),
    field(say("password"), password, connection && say("keep_password")),
    field(say("from"), from, say("from_hint")),
  ];
  fill(dialog.body, h("p", { class: "muted" }, say("mail_help")), server.element, h("div", { class: "fields" }, login));
  offerToSave(dialog, hotel, connection, { kind: "smtp", name: "mail" }, () => {
    const hasLogin = Boolean(username.value.trim());
    // In a change, null takes away what a key that is left out would keep.
    const none = connection ? null : undefined;
    return {
      url: server.url(),
      from: from.value.trim(),
      username: hasLogin ? username.value.trim() : none,
      password: hasLogin ? password.value || undefined : none,
    };
  });
  return dialog.open();
}

/** @param {Connection} [connection] Of its address, only the host can be read back. */
function serverFields(connection) {
  const host = h("input", {
    required: !connection,
    autofocus: true,
    autocomplete: "off",
    pattern: "\\s*[^\\s\\/@]+\\s*",
  });
  /** @type {[string, string][]} */
  const schemes = Object.keys(USUAL_PORTS).map((name) => [name, say.forCode("encryption", name)]);
  const scheme = select(connection ? [["", say("unchanged")], ...schemes] : schemes);
  const port = h("input", { type: "number", required: !connection, min: 1, max: 65535 });
  const takeUsualPort = () => port.value = String(USUAL_PORTS[scheme.value] ?? "");
  takeUsualPort();
  scheme.addEventListener("change", () => {
    const isOwnPort = port.value !== "" && !Object.values(USUAL_PORTS).includes(port.valueAsNumber);
    if (!isOwnPort) takeUsualPort();
  });
  port.addEventListener("input", () => {
    scheme.value = Object.keys(USUAL_PORTS).find((name) => USUAL_PORTS[name] === port.valueAsNumber) ?? scheme.value;
  });
  const hint = connection ? say("keep_server", { host: connection.host }) : say("server_hint");
  const fields = [field(say("server"), host, hint), field(say("encryption"), scheme), field(say("port"), port)];
  const element = h("div", { class: "fields" }, fields);
  const isChanged = () => [host, scheme, port].some((control) => control.value.trim());
  // An address is replaced whole.
  for (const type of ["input", "change"]) {
    element.addEventListener(type, () => scheme.required = port.required = isChanged());
  }
  const name = () => host.value.trim() || (connection?.host ?? "");
  return {
    element,
    hasMoved: () => name() !== connection?.host,
    url() {
      if (!isChanged()) return undefined;
      return /:\d+$/.test(name()) ? `${scheme.value}://${name()}` : `${scheme.value}://${name()}:${port.value}`;
    },
  };
}

/**
 * @param {Dialog} dialog
 * @param {Hotel} hotel
 * @param {Connection | undefined} connection
 * @param {{ kind: string, name: string }} blank What a new one is.
 * @param {() => object} read
 */
function offerToSave(dialog, hotel, connection, { kind, name }, read) {
  dialog.offer(connection ? say("save") : say("connect"), async () => {
    if (connection) {
      await send("PATCH", connectionPath(hotel, connection.name), { body: read() });
    } else {
      await addConnection(hotel, name, { kind, ...read() });
    }
    dialog.close();
  });
}
