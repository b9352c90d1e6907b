// @ts-check

import { get, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted } from "../core/text.js";
import { badge, button, card, empty, notice, refresher, table } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { connectionPath, offerNewSecret, openConnectionEditor, openConnectionForm } from "./connection-form.js";
import { KIND_NAMES } from "./connection-kinds.js";
import { offerRemoval, offerToStopClosing } from "./connection-removal.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Connection } from "./connection-kinds.js" */

const SECONDS_BETWEEN_REFRESHES = 10;
/** @type {Record<string, [name: string, tone: string]>} */
const STATES = {
  ok: ["Working", "good"],
  failing: ["Failing", "warning"],
  disabled: ["Disabled", "danger"],
};
/** @type {Record<string, string>} */
const TASK_NAMES = { availability: "Rooms free", restrictions: "Rates and restrictions" };

/**
 * @param {Hotel} hotel
 * @param {AbortSignal} signal
 */
export function connectionsCard(hotel, signal) {
  const list = h("div");
  const refresh = refresher(list, async () => {
    /** @type {{ connections: Connection[], closing?: Connection[] }} */
    const { connections, closing = [] } = await get(`${hotel.path}/connections`);
    const items = [
      ...connections.map((connection) => connectionView(hotel, connection, refresh)),
      ...closing.map((connection) => closingView(hotel, connection, refresh)),
    ];
    if (items.length === 0) {
      return empty("There are no connections to calendars, channels or other systems.");
    }
    return h("ul", { class: "entries" }, items);
  });
  // Redrawing would take the focus from a button, or fold away the tasks that are being read.
  const isInUse = () => list.contains(document.activeElement) || list.querySelector("details[open]");
  const refreshIfIdle = () => document.hidden || isInUse() || refresh();
  const timer = setInterval(refreshIfIdle, SECONDS_BETWEEN_REFRESHES * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  refresh();
  return card(
    "Connections",
    button([icon("plus"), "Connect"], () => void openConnectionForm(hotel).then(refresh)),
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
  const [stateName, tone] = STATES[state] ?? [state, ""];

  /** @type {(label: string, action: () => unknown) => HTMLElement} */
  const tool = (label, action) => button(label, action, { class: "small", "aria-label": `${label}: ${name}` });
  /** @param {typeof offerRemoval} openDialog */
  const asking = (openDialog) => () => void openDialog(hotel, connection).then(refresh);
  /** @param {"resume" | "sync"} route */
  const starting = (route) => async () => {
    await send("POST", `${connectionPath(hotel, name)}/${route}`);
    toast(`${name} takes its turn now.`);
    await refresh();
  };

  const facts = [
    KIND_NAMES[kind] ?? kind,
    connection.host,
    connection.room && hotel.roomName(connection.room),
    connection.last_success ? `last worked ${hotel.time(connection.last_success)}` : "has not worked yet",
    connection.pending > 0 && `${counted(connection.pending, "change")} waiting`,
  ];
  const tools = h(
    "span",
    { class: "tools" },
    state === "disabled" ? tool("Resume", starting("resume")) : tool("Sync now", starting("sync")),
    tool("Edit", asking(openConnectionEditor)),
    kind === "webhook" && tool("New secret", asking(offerNewSecret)),
    tool("Remove", asking(offerRemoval)),
  );
  return h(
    "li",
    {},
    h("p", { class: "badges" }, h("strong", {}, name), badge(stateName, tone), tools),
    h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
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
  const stop = () => void offerToStopClosing(hotel, connection).then(refresh);
  const tools = h("span", { class: "tools" }, button("Stop closing", stop, { class: "small" }));
  return h(
    "li",
    {},
    h(
      "p",
      { class: "badges" },
      h("strong", {}, connection.name),
      badge("Closing", "warning"),
      tools,
    ),
    h("p", { class: "muted" }, "It is removed, and its rooms are not closed at Channex yet."),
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
    const what = (TASK_NAMES[route] ?? route) + (isFull ? ", in a full sync" : "");
    return [hotel.time(at), what, h("code", {}, id)];
  });
  if (rows.length === 0) return null;
  const summary = h("summary", {}, "Task IDs, for Channex's certification");
  return h("details", {}, summary, table("The latest calls", ["When", "What", "Task ID"], rows));
}
