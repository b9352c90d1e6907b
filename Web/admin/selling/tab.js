// @ts-check
// The settings' tab on which Stripe and a mail server are connected. These are saved at once, not with the draft.

import { h } from "../../common/dom.js";
import { listConnections } from "../channels/connections.js";
import { offerRemoval } from "../channels/removal.js";
import { troublesView } from "../channels/troubles.js";
import { badge, button, card, notice } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/selling.js";
import { openMailForm, openStripeForm } from "./forms.js";
import { testKeyNotice } from "./test-key.js";
import { offerTestMail, openMailPreview } from "./trying-mail.js";
/** @import { Connection } from "api" */
/** @import { Content } from "../../common/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Draft } from "../settings/inputs.js" */
/** @import { Tab } from "../settings/tabs.js" */

/** @typedef {(label: string, openDialog: () => Promise<unknown>, attributes?: object) => HTMLElement} Tool */

/** @type {Tab} */
export const SELLING_TAB = {
  key: "selling",
  title: say("cards_and_mail"),
  view({ hotel, settings }) {
    const element = h("div", { class: "stack" });
    /** @type {Tool} */
    const tool = (label, openDialog, attributes) => {
      return button(label, () => void openDialog().then(() => refresh()), { ...attributes });
    };
    const refresh = refresher(element, async () => {
      const { connections } = await listConnections(hotel);
      const [stripe, smtp] = ["stripe", "smtp"].map((kind) => connections.find((each) => each.kind === kind));
      return [cardsCard(hotel, stripe, tool), mailCard(hotel, settings, smtp, tool)];
    });
    refresh();
    return element;
  },
};

/**
 * @param {Hotel} hotel
 * @param {Connection | undefined} stripe
 * @param {Tool} tool
 */
function cardsCard(hotel, stripe, tool) {
  const open = () => openStripeForm(hotel, stripe);
  if (!stripe) {
    return connectionCard(hotel, say("cards"), stripe, say("cards_about"), null, [
      tool(say("connect_stripe"), open, { class: "primary" }),
    ]);
  }
  return connectionCard(hotel, say("cards"), stripe, say("cards_connected"), say("deposit_advice"), [
    tool(say("change"), open, { "aria-label": say("change_stripe") }),
    tool(say("disconnect"), () => offerRemoval(hotel, stripe), { "aria-label": say("disconnect_stripe") }),
  ]);
}

/**
 * @param {Hotel} hotel
 * @param {Draft} settings
 * @param {Connection | undefined} smtp
 * @param {Tool} tool
 */
function mailCard(hotel, settings, smtp, tool) {
  const ownAddress = settings.contact?.email;
  const open = () => openMailForm(hotel, smtp, ownAddress);
  const preview = tool(say("preview"), () => openMailPreview(hotel));
  if (!smtp) {
    return connectionCard(hotel, say("mail"), smtp, say("mail_about"), null, [
      tool(say("connect_mail"), open, { class: "primary" }),
      preview,
    ]);
  }
  const about = say("mail_connected", { from: smtp.from ?? "", host: smtp.host });
  return connectionCard(hotel, say("mail"), smtp, about, !ownAddress && say("no_contact"), [
    tool(say("send_a_test"), () => offerTestMail(hotel, ownAddress ?? smtp.from)),
    preview,
    tool(say("change"), open, { "aria-label": say("change_mail") }),
    tool(say("disconnect"), () => offerRemoval(hotel, smtp), { "aria-label": say("disconnect_smtp") }),
  ]);
}

/**
 * @param {Hotel} hotel
 * @param {string} title
 * @param {Connection | undefined} connection
 * @param {string} about
 * @param {string | false | null} advice
 * @param {Content} tools
 */
function connectionCard(hotel, title, connection, about, advice, tools) {
  const isFailing = connection !== undefined && connection.state !== "ok";
  let state = badge(say("not_connected"));
  if (connection) state = isFailing ? badge(say("failing"), "warning") : badge(say("connected"), "good");
  if (connection?.test_key && !isFailing) state = badge(say("test_key"), "warning");
  const content = [
    h("p", {}, about),
    connection && troublesView(hotel, connection),
    testKeyNotice(connection),
    advice && notice("info", advice),
    h("p", { class: "badges" }, tools),
  ];
  return card(title, state, h("div", { class: "stack" }, content));
}
