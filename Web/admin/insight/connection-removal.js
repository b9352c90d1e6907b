// @ts-check
// Asks what is to become of a connection's rooms and blocks, and removes it.

import { send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { checkbox } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { connectionPath } from "./connection-form.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Connection } from "./connection-kinds.js" */

/**
 * @type {Record<string, { parameter: string, label: string, isTicked: boolean, advice: string }>}
 */
const QUESTIONS = {
  channex: {
    parameter: "close",
    label: "Close its rooms at Channex",
    isTicked: true,
    advice: "Rooms that stay open there go on selling, and you would not hear of those bookings.",
  },
  ical: {
    parameter: "clear",
    label: "Put the nights that it blocks back on sale",
    isTicked: false,
    advice: "Leave them blocked if those guests are still coming.",
  },
};

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 */
export function offerRemoval(hotel, { name, kind }) {
  const dialog = new Dialog(`Remove ${name}?`);
  const question = QUESTIONS[kind];
  const box = question && checkbox(question.label, question.isTicked);
  fill(
    dialog.body,
    h("p", {}, "It stops, and its address and secrets are deleted. Bookings that it brought stay."),
    box && [box.element, h("small", {}, question.advice)],
  );
  dialog.offer("Remove", async () => {
    const query = box ? { [question.parameter]: String(box.input.checked) } : {};
    await send("DELETE", connectionPath(hotel, name), { query });
    dialog.close();
  }, { tone: "danger" });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} removed One whose rooms are not closed at Channex yet.
 */
export function offerToStopClosing(hotel, { name }) {
  const dialog = new Dialog(`Stop closing ${name}?`);
  fill(dialog.body, h("p", {}, QUESTIONS.channex.advice));
  dialog.offer("Leave them open", async () => {
    await send("DELETE", connectionPath(hotel, name), { query: { close: "false" } });
    dialog.close();
  }, { tone: "danger" });
  return dialog.open();
}
