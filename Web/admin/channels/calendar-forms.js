// @ts-check
// Connects a site's calendar to a room type, or changes that connection.

import { fill, h, uniqueId } from "../../common/dom.js";
import { send } from "../core/server.js";
import { field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/channels.js";
import { makeLink } from "./calendar-links.js";
import { connectionPath, connectionTitle, KNOWN_SITES, unusedName } from "./connections.js";
/** @import { Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Site } from "./calendars.js" */

/**
 * Connects both ways at once, and ends with the link to give the site.
 * @param {Hotel} hotel
 * @param {string} room
 * @param {string[]} takenNames
 */
export function openSiteForm(hotel, room, takenNames) {
  const dialog = new Dialog(say("connect_a_site_to", { room: hotel.roomName(room) }));
  const suggestions = h("datalist", { id: uniqueId() }, KNOWN_SITES.map((value) => h("option", { value })));
  const title = h("input", { required: true, autofocus: true, autocomplete: "off", list: suggestions.id });
  const url = linkInput();
  fill(
    dialog.body,
    field(say("site"), title, say("site_hint")),
    suggestions,
    field(say("its_link"), url, say("its_link_hint")),
  );
  /** @type {Connection | undefined} It is kept for a second try, if only the link fails. */
  let calendar;
  dialog.offer(say("connect"), async () => {
    const feed = calendar?.name ?? unusedName(title.value, takenNames);
    const site = { room, feed, title: title.value.trim(), links: [] };
    if (url.value.trim()) calendar ??= await addCalendar(hotel, site, url.value);
    await makeLink(dialog, hotel, site);
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Site} site One that has a link, and no calendar yet.
 */
export function openCalendarForm(hotel, site) {
  const dialog = new Dialog(say("from_site", { site: site.title }));
  const url = linkInput({ required: true, autofocus: true });
  fill(dialog.body, field(say("its_link"), url, say("where_the_link_is")));
  dialog.offer(say("connect"), async () => {
    await addCalendar(hotel, site, url.value);
    dialog.close();
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} calendar
 */
export function openCalendarEditor(hotel, calendar) {
  const dialog = new Dialog(say("from_site", { site: connectionTitle(calendar) }));
  const url = linkInput();
  const nights = h("input", { type: "number", min: 1, max: 3650, value: calendar.skip_longer_than });
  const titles = h("textarea", { rows: 2 }, calendar.skip_titles?.join("\n"));
  fill(
    dialog.body,
    field(say("its_link"), url, say("keep_address_hint", { host: calendar.host })),
    field(say("ignore_longer_than"), nights, say("ignore_longer_hint")),
    field(say("ignore_titles"), titles, say("ignore_titles_hint")),
  );
  dialog.offer(say("save"), async () => {
    const body = {
      url: url.value.trim() || undefined,
      skip_longer_than: nights.value ? nights.valueAsNumber : null,
      skip_titles: titles.value.split("\n").map((line) => line.trim()).filter(Boolean),
    };
    await send("PATCH", connectionPath(hotel, calendar.name), { body });
    dialog.close();
  });
  return dialog.open();
}

function linkInput(attributes = {}) {
  return h("input", { type: "url", placeholder: "https://", autocomplete: "off", ...attributes });
}

/** @type {(hotel: Hotel, site: Site, url: string) => Promise<Connection>} */
function addCalendar(hotel, { feed, room }, url) {
  return send("POST", `${hotel.path}/connections`, { body: { kind: "ical", name: feed, room, url: url.trim() } });
}
