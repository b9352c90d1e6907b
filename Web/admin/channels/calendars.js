// @ts-check
// Each room type's calendars, by site: the site's own that comes in, and the link that goes out to it.

import { h } from "../../common/dom.js";
import { isSameCode } from "../core/text.js";
import { badge, card } from "../ui/controls.js";
import { entryView, tool } from "../ui/entries.js";
import { say } from "../words/channels.js";
import { openCalendarEditor, openCalendarForm, openSiteForm } from "./calendar-forms.js";
import { offerLink, offerToWithdraw } from "./calendar-links.js";
import { connectionView } from "./connection-view.js";
import { titleFrom } from "./connections.js";
/** @import { Connection, Key } from "api" */
/** @import { Channels } from "./connection-view.js" */

/**
 * A site's calendar and its links share a feed. That is how its own stays are kept from coming back to it.
 * @typedef {object} Site
 * @property {string} room
 * @property {string | null} feed A link that was made for no site in particular has none.
 * @property {string} title
 * @property {Connection} [calendar]
 * @property {Key[]} links
 */

/** @type {(channels: Channels, calendars: Connection[], links: Key[]) => HTMLElement} */
export function calendarsCard(channels, calendars, links) {
  const { hotel } = channels;
  const names = calendars.map((calendar) => calendar.name);
  const takenNames = [...names, ...calendars.map(feedOf), ...links.map((link) => link.feed ?? "")];
  // A calendar whose room type has been removed must stay in sight, to be removed too.
  const codes = [...hotel.settings.rooms.map((room) => room.code), ...calendars.map((each) => each.room ?? "")];
  const rooms = codes.filter((code, index) => codes.findIndex((other) => isSameCode(other, code)) === index);
  const entries = rooms.map((room) => {
    const name = hotel.roomName(room);
    const add = tool(channels, say("connect_a_site"), name, () => openSiteForm(hotel, room, takenNames));
    const sites = sitesOf(room, calendars, links).map((site) => siteView(channels, site));
    return h("li", { "data-key": room }, h("div", { class: "entry room" }, h("h3", {}, name), add), sites);
  });
  const about = h("p", { class: "about" }, say("calendars_about"));
  return card(say("calendars"), null, about, h("ul", { class: "entries" }, entries));
}

/** @param {Connection} calendar */
const feedOf = (calendar) => (calendar.feed ?? calendar.name).toLowerCase();

/** @type {(room: string, calendars: Connection[], links: Key[]) => Site[]} */
function sitesOf(room, allCalendars, allLinks) {
  const calendars = allCalendars.filter((calendar) => isSameCode(calendar.room, room));
  const links = allLinks.filter((link) => isSameCode(link.room, room));
  const feeds = new Set([...calendars.map(feedOf), ...links.map((link) => link.feed?.toLowerCase() ?? null)]);
  return [...feeds].map((feed) => {
    const calendar = calendars.find((each) => feedOf(each) === feed);
    const title = feed ? titleFrom(calendar?.name ?? feed) : say("any_site");
    return { room, feed, title, calendar, links: links.filter((link) => isSameCode(link.feed, feed)) };
  });
}

/** @type {(channels: Channels, site: Site) => HTMLElement} */
function siteView(channels, site) {
  const subject = say("site_of_room", { site: site.title, room: channels.hotel.roomName(site.room) });
  const parts = [incomingView(channels, site, subject), outgoingView(channels, site, subject)];
  return h("div", { class: "panel site", "data-key": site.feed ?? "" }, ...parts);
}

/** @type {(channels: Channels, site: Site, subject: string) => import("../../common/dom.js").Content} */
function incomingView(channels, site, subject) {
  const heading = say("from_site", { site: site.title });
  if (site.calendar) {
    return connectionView(channels, site.calendar, [[say("edit"), openCalendarEditor]], { heading, subject });
  }
  if (!site.feed) return null;
  const add = tool(channels, say("add_its_calendar"), subject, () => openCalendarForm(channels.hotel, site));
  return entryView(heading, badge(say("not_connected")), say("no_calendar", { site: site.title }), add);
}

/** @type {(channels: Channels, site: Site, subject: string) => HTMLElement} */
function outgoingView(channels, site, subject) {
  const { hotel } = channels;
  const heading = say("to_site", { site: site.title });
  const newest = site.links.at(-1);
  if (!newest) {
    const make = tool(channels, say("make_the_link"), subject, () => offerLink(hotel, site));
    return entryView(heading, badge(say("no_link"), "warning"), say("site_is_not_told", { site: site.title }), make);
  }
  const isRead = site.links.some((link) => link.has_read_feed);
  const state = isRead ? badge(say("in_use"), "good") : badge(say("not_read_yet"));
  return entryView(heading, state, say("link_made", { time: hotel.time(newest.created_at) }), [
    tool(channels, say("replace_the_link"), subject, () => offerLink(hotel, site)),
    tool(channels, say("withdraw"), subject, () => offerToWithdraw(site)),
  ]);
}
