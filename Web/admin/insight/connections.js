// @ts-check

import { h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { get, send } from "../core/server.js";
import { openMailForm, openStripeForm } from "../selling/forms.js";
import { badge, button, card, empty, notice, table } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher, refreshEvery } from "../ui/refresh.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/health.js";
import { connectionPath, offerNewSecret, openConnectionEditor, openConnectionForm } from "./connection-form.js";
import { KIND_NAMES } from "./connection-kinds.js";
import { offerRemoval, offerToStopClosing } from "./connection-removal.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Answer, Connection } from "api" */

const SECONDS_BETWEEN_REFRESHES = 10;
/** @type {Record<string, [name: string, tone: string]>} */
const STATES = {
  ok: [say("working"), "good"],
  failing: [say("failing"), "warning"],
  disabled: [say("disabled"), "danger"],
};
/**
 * These are connected in the settings, and have nothing to sync.
 * @type {Record<string, { name: string, open: typeof openConnectionEditor } | undefined>}
 */
const SELLING_KINDS = {
  stripe: { name: say("cards"), open: openStripeForm },
  smtp: { name: say("mail"), open: openMailForm },
};

/**
 * @param {Hotel} hotel
 * @param {AbortSignal} signal
 */
export async function connectionsCard(hotel, signal) {
  const list = h("div");
  const refresh = refresher(list, async () => {
    /** @type {Answer<"listConnections">} */
    const { connections, closing = [] } = await get(`${hotel.path}/connections`);
    const items = [
      ...connections.map((connection) => connectionView(hotel, connection, refresh)),
      ...closing.map((connection) => closingView(hotel, connection, refresh)),
    ];
    if (items.length === 0) {
      return empty(say("there_no_connections_calendars"));
    }
    return h("ul", { class: "entries" }, items);
  });
  refreshEvery(SECONDS_BETWEEN_REFRESHES, signal, refresh);
  await refresh();
  return card(
    say("connections"),
    button([icon("plus"), say("connect")], () => void openConnectionForm(hotel).then(() => refresh())),
    list,
  );
}

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 * @param {() => Promise<void>} refresh
 */
function connectionView(hotel, connection, refresh) {
  const { name, kind, state } = connection;
  const selling = SELLING_KINDS[kind];
  const [stateName, tone] = STATES[state] ?? [state, ""];

  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const tool = (label, action) =>
    button(label, action, { class: "small", "aria-label": say("action_on", { action: label, name }) });
  /** @param {typeof offerRemoval} openDialog */
  const asking = (openDialog) => () => void openDialog(hotel, connection).then(() => refresh());
  /** @param {"resume" | "sync"} route */
  const starting = (route) => async () => {
    await send("POST", `${connectionPath(hotel, name)}/${route}`);
    toast(say("takes_its_turn", { name }));
    await refresh();
  };

  const facts = [
    selling?.name ?? KIND_NAMES[kind] ?? kind,
    connection.host,
    connection.room && hotel.roomName(connection.room),
    connection.last_success
      ? say("last_worked", { time: hotel.time(connection.last_success) })
      : say("has_not_worked_yet"),
    connection.pending > 0 && say("changes_waiting", { n: connection.pending }),
  ];
  const tools = h(
    "span",
    { class: "tools" },
    state === "disabled" && tool(say("resume"), starting("resume")),
    state !== "disabled" && !selling && tool(say("sync_now"), starting("sync")),
    tool(say("edit"), asking(selling?.open ?? openConnectionEditor)),
    kind === "webhook" && tool(say("new_secret"), asking(offerNewSecret)),
    tool(say("remove"), asking(offerRemoval)),
  );
  return h(
    "li",
    { "data-key": name },
    h("p", { class: "badges" }, h("strong", {}, name), badge(stateName, tone), tools),
    h("p", { class: "muted" }, factsText(facts)),
    problemsView(connection),
    tasksView(hotel, connection),
  );
}

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 * @param {() => Promise<void>} refresh
 */
function closingView(hotel, connection, refresh) {
  const stop = () => void offerToStopClosing(hotel, connection).then(() => refresh());
  const tools = h("span", { class: "tools" }, button(say("stop_closing"), stop, { class: "small" }));
  return h(
    "li",
    { "data-key": `closing ${connection.name}` },
    h("p", { class: "badges" }, h("strong", {}, connection.name), badge(say("closing"), "warning"), tools),
    h("p", { class: "muted" }, say("removed_rooms_not_closed")),
    problemsView(connection),
  );
}

/** @param {Connection} connection */
function problemsView({ state, last_error: error, warnings }) {
  const problems = [state !== "ok" && error, ...warnings].filter(Boolean);
  return problems.length > 0 &&
    notice("warning", h("ul", {}, problems.map((problem) => h("li", {}, problem))));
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
