// @ts-check
// The links at which sites read a room type's closed nights. Each holds a key, so it is shown only once.

import { fill, h } from "../../common/dom.js";
import { get, send } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { Dialog } from "../ui/dialog.js";
import { copyField, showOutcome, wholeLink } from "../ui/secret.js";
import { say } from "../words/channels.js";
/** @import { Answer } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Site } from "./calendars.js" */

/** @param {Hotel} hotel */
export async function listLinks(hotel) {
  /** @type {Answer<"listKeys">} */
  const { keys } = await get("/v1/keys");
  const links = keys.filter((key) => key.scope === "feed" && !key.revoked_at && isSameCode(key.property, hotel.code));
  return links.sort((one, other) => one.id - other.id);
}

/**
 * Makes a site's link in place of any that it has, and ends the dialog with it.
 * @param {Dialog} dialog
 * @param {Hotel} hotel
 * @param {Site} site
 */
export async function makeLink(dialog, hotel, site) {
  const body = { scope: "feed", property: hotel.code, room: site.room, feed: site.feed ?? undefined };
  /** @type {Answer<"createKey">} */
  const made = await send("POST", "/v1/keys", { body });
  showOutcome(
    dialog,
    h("p", {}, say("give_the_link", { site: site.title, room: hotel.roomName(site.room) })),
    copyField(say("link_for", { site: site.title }), wholeLink(made.feed_url ?? "")),
    h("small", {}, say("link_is_shown_once")),
  );
  await withdraw(site);
}

/**
 * @param {Hotel} hotel
 * @param {Site} site
 */
export function offerLink(hotel, site) {
  const dialog = new Dialog(say("link_for", { site: site.title }));
  const isReplacing = site.links.length > 0;
  const values = { site: site.title };
  fill(dialog.body, h("p", {}, isReplacing ? say("old_link_stops", values) : say("link_about", values)));
  dialog.offer(isReplacing ? say("replace_the_link") : say("make_the_link"), () => makeLink(dialog, hotel, site));
  return dialog.open();
}

/** @param {Site} site */
export function offerToWithdraw(site) {
  const dialog = new Dialog(say("withdraw_question", { site: site.title }));
  fill(dialog.body, h("p", {}, say("site_is_not_told", { site: site.title })));
  dialog.offerFinalStep(say("withdraw"), () => withdraw(site));
  return dialog.open();
}

/** @param {Site} site */
async function withdraw({ links }) {
  for (const { id } of links) await send("DELETE", `/v1/keys/${id}`);
}
