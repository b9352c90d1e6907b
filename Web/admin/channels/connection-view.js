// @ts-check
// One connection, with its health and what can be done with it.

import { h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { send } from "../core/server.js";
import { badge, table } from "../ui/controls.js";
import { entryButton, entryView, tool } from "../ui/entries.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/channels.js";
import { connectionPath, connectionTitle } from "./connections.js";
import { offerRemoval, offerToStopClosing } from "./removal.js";
import { troublesView } from "./troubles.js";
/** @import { Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {{ hotel: Hotel, refresh: () => Promise<void> }} Channels */
/** @typedef {(hotel: Hotel, connection: Connection) => Promise<unknown>} Opener */

const TONES = { ok: "good", failing: "warning", disabled: "danger" };
const KINDS_THAT_SYNC = ["channex", "ical", "webhook"];

/**
 * @param {Channels} channels
 * @param {Connection} connection
 * @param {[label: string, open: Opener][]} dialogs Those of its kind.
 * @param {{ heading?: string, subject?: string }} [names]
 */
export function connectionView(channels, connection, dialogs, names = {}) {
  const { hotel } = channels;
  const { heading = connectionTitle(connection), subject = heading } = names;
  const { state, last_success: lastSuccess, pending } = connection;

  /** @type {(label: string, route: string) => HTMLElement} */
  const starter = (label, route) =>
    entryButton(label, subject, async () => {
      await send("POST", `${connectionPath(hotel, connection.name)}/${route}`);
      toast(say("is_syncing", { name: connectionTitle(connection) }));
      await channels.refresh();
    });
  const tools = [
    state === "disabled" && starter(say("resume"), "resume"),
    state !== "disabled" && KINDS_THAT_SYNC.includes(connection.kind) && starter(say("sync_now"), "sync"),
    ...dialogs.map(([label, open]) => tool(channels, label, subject, () => open(hotel, connection))),
    tool(channels, say("remove"), subject, () => offerRemoval(hotel, connection)),
  ];
  const facts = factsText([
    connection.host,
    lastSuccess ? say("last_worked", { time: hotel.time(lastSuccess) }) : say("has_not_worked_yet"),
    pending > 0 && say("changes_waiting", { n: pending }),
  ]);
  const isUntried = state === "ok" && !lastSuccess;
  const health = isUntried ? badge(say("untried")) : badge(say.forCode("state", state), TONES[state]);
  return [entryView(heading, health, facts, tools), troublesView(hotel, connection), tasksView(hotel, connection)];
}

/**
 * @param {Channels} channels
 * @param {Connection} removed One whose rooms are not closed at Channex yet.
 */
export function closingView(channels, removed) {
  const title = connectionTitle(removed);
  const stop = tool(channels, say("stop_closing"), title, () => offerToStopClosing(channels.hotel, removed));
  return [
    entryView(title, badge(say("closing"), "warning"), say("removed_rooms_not_closed"), stop),
    troublesView(channels.hotel, removed),
  ];
}

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 */
function tasksView(hotel, { tasks = [] }) {
  const rows = tasks.map(({ id, route, at, full_sync: isFull }) => {
    const what = isFull ? say.forCode("full_sync", route) : say.forCode("task", route);
    return [hotel.time(at), what, h("code", {}, id)];
  });
  if (rows.length === 0) return null;
  const summary = h("summary", {}, say("task_ids_for_channexs_certification"));
  return h("details", {}, summary, table(say("the_latest_calls"), [say("when"), say("what"), say("task_id")], rows));
}
