// @ts-check
// What a press on the plan opens.

import { addDays } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { dayText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { send } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { openBooking } from "../desk/details.js";
import { openBookingForm } from "../desk/form.js";
import { button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/plan.js";
import { openUnplaced } from "./unplaced.js";
/** @import { Desk } from "../desk/bookings.js" */
/** @import { Bar } from "./bars.js" */
/** @import { Place } from "./gesture.js" */
/** @import { Row } from "./layout.js" */

/**
 * Opens the booking form on some nights. What is booked in a unit's row stays in that unit.
 * @param {Desk} desk
 * @param {Place} place
 */
export async function bookNights(desk, { row, from, to }) {
  const booking = await openBookingForm(desk, { room: row.room, day: from, until: to });
  const room = booking?.rooms.find((room) => isSameCode(room.room, row.room));
  if (!booking || !room || !row.unit) return;
  const body = { unit: row.unit, room_id: room.id };
  await send("POST", `${desk.hotel.path}/bookings/${booking.id}/unit`, { body });
  await desk.refresh();
}

/** @type {(desk: Desk, row: Row, bar: Bar) => Promise<void>} */
export function openBar(desk, row, bar) {
  if (bar.booking) return bar.mend ? openUnplaced(desk, row, bar) : openBooking(desk, bar.booking);
  return bar.kind === "block" ? openBlock(desk, row, bar) : openOutage(desk, row, bar);
}

/** @type {(desk: Desk, row: Row, bar: Bar) => Promise<void>} */
function openBlock({ hotel }, row, bar) {
  const dialog = new Dialog(say("blocked_by_a_calendar"));
  const facts = factsList([
    [say("calendar"), bar.text],
    [say("room"), factsText([row.unit, hotel.roomName(row.room)])],
    [say("first_night"), dayText(bar.from)],
    [say("last_night"), dayText(addDays(bar.to, -1))],
  ]);
  fill(dialog.body, facts, h("p", {}, say("about_blocks", { calendar: bar.text })));
  fill(dialog.footer, button(say("done"), () => dialog.close(), { autofocus: true }));
  return dialog.open();
}

/** @type {(desk: Desk, row: Row, bar: Bar) => Promise<void>} */
function openOutage(desk, row, bar) {
  const { hotel } = desk;
  const dialog = new Dialog(say("out_of_order"));
  const facts = factsList([
    [say("room"), factsText([row.unit, hotel.roomName(row.room)])],
    [say("first_night"), dayText(bar.from)],
    [say("last_night"), dayText(addDays(bar.to, -1))],
    [say("reason"), bar.text === say("out_of_order") ? "" : bar.text],
  ]);
  if (bar.outage === undefined) {
    const grid = h("a", { href: hotel.link("rates", { from: bar.from, room: row.room }) }, say("open_the_grid"));
    fill(dialog.body, facts, h("p", {}, say("outage_is_in_the_grid"), " ", grid));
    return dialog.open();
  }
  fill(dialog.body, facts);
  dialog.offer(say("put_back_on_sale"), async () => {
    await send("DELETE", `${hotel.path}/outages/${bar.outage}`);
    dialog.close();
    await desk.refresh();
  }, { leave: say("leave_it") });
  return dialog.open();
}

/** @param {[term: string, value: string][]} facts */
function factsList(facts) {
  const lines = facts.filter(([, value]) => value)
    .map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value)));
  return h("dl", { class: "facts" }, lines);
}
