// @ts-check
// Asks what is to become of a connection's rooms and blocks, and removes it.

import { fill, h } from "../../common/dom.js";
import { send } from "../core/server.js";
import { checkbox } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/channels.js";
import { connectionPath, connectionTitle } from "./connections.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Connection } from "api" */

/**
 * @type {Record<string, { parameter: string, label: string, isTicked: boolean, advice: string }>}
 */
const QUESTIONS = {
  channex: {
    parameter: "close",
    label: say("close_its_rooms_at_channex"),
    isTicked: true,
    advice: say("rooms_stay_open_there"),
  },
  ical: {
    parameter: "clear",
    label: say("put_nights_blocks_back"),
    isTicked: false,
    advice: say("leave_them_blocked_if"),
  },
};

/**
 * @param {Hotel} hotel
 * @param {Connection} connection
 */
export function offerRemoval(hotel, connection) {
  const { name, kind } = connection;
  const dialog = new Dialog(say("remove_question", { name: connectionTitle(connection) }));
  const question = QUESTIONS[kind];
  const box = question && checkbox(question.label, question.isTicked);
  const consequence = say.forCode("without", kind, {}, "");
  fill(
    dialog.body,
    h("p", {}, say("stops_address_secrets_deleted")),
    consequence && h("p", {}, consequence),
    box && [box.element, h("small", {}, question.advice)],
  );
  dialog.offerFinalStep(say("remove"), async () => {
    const query = box ? { [question.parameter]: String(box.input.checked) } : {};
    await send("DELETE", connectionPath(hotel, name), { query });
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {Connection} removed One whose rooms are not closed at Channex yet.
 */
export function offerToStopClosing(hotel, removed) {
  const { name } = removed;
  const dialog = new Dialog(say("stop_closing_question", { name: connectionTitle(removed) }));
  fill(dialog.body, h("p", {}, QUESTIONS.channex.advice));
  dialog.offerFinalStep(
    say("leave_them_open"),
    () => send("DELETE", connectionPath(hotel, name), { query: { close: "false" } }),
  );
  return dialog.open();
}
