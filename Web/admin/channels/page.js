// @ts-check
// The channels page: every connection with its health, and the calendar links that go out.

import { fill, h } from "../../common/dom.js";
import { openMailForm, openStripeForm } from "../selling/forms.js";
import { button, card, pageHeader } from "../ui/controls.js";
import { refresher, refreshEvery } from "../ui/refresh.js";
import { say } from "../words/channels.js";
import { listLinks } from "./calendar-links.js";
import { calendarsCard } from "./calendars.js";
import { openChannexForm } from "./channex-form.js";
import { closingView, connectionView } from "./connection-view.js";
import { listConnections } from "./connections.js";
import { offerNewSecret, openWebhookForm } from "./webhook-form.js";
/** @import { Connection } from "api" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Channels } from "./connection-view.js" */

const SECONDS_BETWEEN_REFRESHES = 10;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, signal }) {
  const page = h("div", { class: "page" });
  /** @type {Channels} */
  const channels = {
    hotel,
    refresh: refresher(page, async () => {
      const [{ connections, closing = [] }, links] = await Promise.all([listConnections(hotel), listLinks(hotel)]);
      /** @param {string[]} kinds */
      const ofKind = (...kinds) => connections.filter((connection) => kinds.includes(connection.kind));
      return [
        channexCard(channels, ofKind("channex"), closing),
        calendarsCard(channels, ofKind("ical"), links),
        webhooksCard(channels, ofKind("webhook")),
        sellingCard(channels, ofKind("stripe", "smtp")),
      ];
    }),
  };
  fill(view, pageHeader(say("channels")), page);
  refreshEvery(SECONDS_BETWEEN_REFRESHES, signal, channels.refresh);
  await channels.refresh();
}

/** @type {(channels: Channels, standing: Connection[], closing: Connection[]) => HTMLElement} */
function channexCard(channels, standing, closing) {
  const connect = () => void openChannexForm(channels.hotel).then(() => channels.refresh());
  const entries = [
    ...standing.map((each) => item(each.name, connectionView(channels, each, [[say("edit"), openChannexForm]]))),
    ...closing.map((each) => item(`closing ${each.name}`, closingView(channels, each))),
  ];
  const tools = standing.length === 0 && button(say("connect_channex"), connect);
  return listCard(say("channel_manager"), tools, say("channex_about"), entries);
}

/** @type {(channels: Channels, webhooks: Connection[]) => HTMLElement} */
function webhooksCard(channels, webhooks) {
  const add = () => void openWebhookForm(channels.hotel).then(() => channels.refresh());
  const entries = webhooks.map((each) => {
    return item(
      each.name,
      connectionView(channels, each, [[say("edit"), openWebhookForm], [say("new_secret"), offerNewSecret]]),
    );
  });
  return listCard(say("webhooks"), button(say("add_a_webhook"), add), say("webhooks_about"), entries);
}

/** @type {(channels: Channels, connections: Connection[]) => HTMLElement} */
function sellingCard(channels, connections) {
  const entries = connections.map((each) => {
    const open = each.kind === "stripe" ? openStripeForm : openMailForm;
    return item(each.name, connectionView(channels, each, [[say("edit"), open]]));
  });
  const settings = h("a", { href: channels.hotel.link("settings", { section: "selling" }) }, say("set_up_in_settings"));
  return listCard(say("cards_and_mail"), settings, say("selling_about"), entries);
}

/** @type {(key: string, content: import("../../common/dom.js").Content) => HTMLElement} */
const item = (key, content) => h("li", { "data-key": key }, content);

/** @type {(title: string, tools: HTMLElement | false, about: string, entries: HTMLElement[]) => HTMLElement} */
function listCard(title, tools, about, entries) {
  const list = entries.length > 0 && h("ul", { class: "entries" }, entries);
  return card(title, tools, h("p", { class: "about" }, about), list);
}
