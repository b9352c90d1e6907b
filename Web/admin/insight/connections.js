// @ts-check

import { get, send } from "../core/api.js";
import { h } from "../core/dom.js";
import { counted } from "../core/text.js";
import { badge, button, card, empty, notice, refresher } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { KIND_NAMES, openConnectionForm } from "./connection-form.js";
/** @import { Hotel } from "../core/hotel.js" */

/**
 * @typedef {object} Connection
 * @property {string} name
 * @property {string} kind
 * @property {string} host
 * @property {string} state
 * @property {string | null} last_success
 * @property {string | null} last_error
 * @property {number} pending
 * @property {string[]} warnings
 */

const SECONDS_BETWEEN_REFRESHES = 10;
/** @type {Record<string, [name: string, tone: string]>} */
const STATES = { ok: ["Working", "good"], failing: ["Failing", "warning"], disabled: ["Disabled", "danger"] };

/**
 * @param {Hotel} hotel
 * @param {AbortSignal} signal
 */
export function connectionsCard(hotel, signal) {
  const list = h("div");
  const refresh = refresher(list, async () => {
    /** @type {{ connections: Connection[] }} */
    const { connections } = await get(`${hotel.path}/connections`);
    if (connections.length === 0) return empty("There are no connections to calendars, channels or other systems.");
    return h("ul", { class: "entries" }, connections.map((connection) => connectionView(hotel, connection, refresh)));
  });
  // Redrawing would take the focus from a button.
  const refreshIfIdle = () => document.hidden || list.contains(document.activeElement) || refresh();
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
  const { name, state } = connection;
  const path = `${hotel.path}/connections/${encodeURIComponent(name)}`;
  const [stateName, tone] = STATES[state] ?? [state, ""];

  async function resume() {
    await send("POST", `${path}/resume`);
    toast(`${name} will be tried again now.`);
    await refresh();
  }

  async function remove() {
    if (!await confirmed(`Remove ${name}?`, "Its address and secrets are deleted, and it stops at once.", "Remove")) {
      return;
    }
    await send("DELETE", path);
    await refresh();
  }

  const facts = [
    KIND_NAMES[connection.kind] ?? connection.kind,
    connection.host,
    connection.last_success ? `last worked ${hotel.time(connection.last_success)}` : "has not worked yet",
    connection.pending > 0 && `${counted(connection.pending, "change")} waiting`,
  ];
  const tools = h(
    "span",
    { class: "tools" },
    state !== "ok" && button(state === "disabled" ? "Resume" : "Try now", resume, { class: "small" }),
    button("Remove", remove, { class: "small", "aria-label": `Remove ${name}` }),
  );
  const problems = [state !== "ok" && connection.last_error, ...connection.warnings].filter(Boolean);
  return h(
    "li",
    {},
    h("p", { class: "badges" }, h("strong", {}, name), badge(stateName, tone), tools),
    h("p", { class: "muted" }, facts.filter(Boolean).join(" · ")),
    problems.length > 0 && notice("warning", h("ul", {}, problems.map((problem) => h("li", {}, problem)))),
  );
}
