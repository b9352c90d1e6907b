// @ts-check
// The calls that make and change connections, and what staff call them.

import { sentenceCase } from "../core/language.js";
import { get, send } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { say } from "../words/channels.js";
/** @import { Answer, Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

const LONGEST_STEM = 24;
/** Sites that have calendars, as they write their names. */
export const KNOWN_SITES = [say("airbnb"), say("vrbo"), say("booking_com")];

/**
 * @param {Hotel} hotel
 * @param {string} name
 */
export function connectionPath(hotel, name) {
  return `${hotel.path}/connections/${encodeURIComponent(name)}`;
}

/**
 * @param {Hotel} hotel
 * @returns {Promise<Answer<"listConnections">>}
 */
export const listConnections = (hotel) => get(`${hotel.path}/connections`);

/**
 * @param {Hotel} hotel
 * @param {string} title The name is made from it.
 * @param {object} keys
 * @returns {Promise<Connection>}
 */
export async function addConnection(hotel, title, keys) {
  const { connections } = await listConnections(hotel);
  const name = unusedName(title, connections.map((other) => other.name));
  return await send("POST", `${hotel.path}/connections`, { body: { name, ...keys } });
}

/**
 * "Booking.com" gives "booking-com", or "booking-com-2" if that is taken.
 * @param {string} title
 * @param {string[]} taken
 */
export function unusedName(title, taken) {
  const stem = nameFrom(title);
  let name = stem;
  for (let number = 2; taken.some((other) => isSameCode(other, name)); number += 1) name = `${stem}-${number}`;
  return name;
}

/** @param {string} name Of a calendar or a webhook, with the number that keeps it apart. */
export function titleFrom(name) {
  const stem = name.toLowerCase().replace(/-\d+$/, "");
  return KNOWN_SITES.find((site) => nameFrom(site) === stem) ?? sentenceCase(name.replaceAll("-", " "));
}

/** @param {Connection} connection */
export function connectionTitle({ kind, name }) {
  return say.forCode("kind", kind, {}, titleFrom(name));
}

/** @param {string} title */
function nameFrom(title) {
  const words = title.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g) ?? ["site"];
  return words.join("-").slice(0, LONGEST_STEM);
}
