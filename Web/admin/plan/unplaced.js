// @ts-check
// A stay that has no unit, with the least that the server says would give it one.

import { fill, h } from "../../common/dom.js";
import { dayText } from "../core/dates.js";
import { get, send } from "../core/server.js";
import { guestName } from "../desk/bookings.js";
import { openBooking } from "../desk/details.js";
import { button, notice } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/plan.js";
import { nightsText } from "./describe.js";
import { pickUp } from "./gesture.js";
import { makeMove } from "./moving.js";
/** @import { Desk } from "../desk/bookings.js" */
/** @import { Bar } from "./bars.js" */
/** @import { Row } from "./layout.js" */

/** @type {(desk: Desk, row: Row, bar: Bar) => Promise<void>} */
export async function openUnplaced(desk, row, bar) {
  const dialog = new Dialog(say("has_no_room", { name: bar.text }));
  const remedy = await remedyFor(desk, row, bar);
  fill(dialog.body, h("p", {}, nightsText(bar)), notice("warning", remedy?.advice ?? say("no_remedy")));
  if (remedy) {
    dialog.offer(remedy.label, async () => {
      await remedy.apply();
      dialog.close();
      await desk.refresh();
    });
  }
  dialog.footer.prepend(button(say("open_the_booking"), () => {
    dialog.close();
    return openBooking(desk, bar.booking ?? "");
  }));
  await dialog.open();
}

/**
 * @param {Desk} desk
 * @param {Row} row
 * @param {Bar} bar
 * @returns {Promise<{ advice: string, label: string, apply: () => Promise<unknown> } | null>}
 */
async function remedyFor(desk, row, bar) {
  const { hotel } = desk;
  const { booking, room_id, from, units, room } = bar.mend ?? {};
  if (booking) {
    const path = `${hotel.path}/bookings/${booking}`;
    const name = guestName(await get(path));
    const apply = () => send("POST", `${path}/unit`, { body: { unit: null, room_id } });
    return { advice: say("advice_to_free", { name }), label: say("let_it_move"), apply };
  }
  if (from && units) {
    const [first, second] = units;
    // The nights before then find their unit by themselves.
    const body = { unit: second, room_id: bar.roomId, from };
    const apply = () => send("POST", `${hotel.path}/bookings/${bar.booking}/unit`, { body });
    return {
      advice: say("advice_to_move", { first, second, day: dayText(from) }),
      label: say("split_the_stay"),
      apply,
    };
  }
  if (room) {
    const move = { ...pickUp(bar, row), row: { ...row, room } };
    const apply = () => makeMove(desk, move, { keepsPrices: true });
    return { advice: say("advice_to_upgrade", { room: hotel.roomName(room) }), label: say("upgrade"), apply };
  }
  return null;
}
