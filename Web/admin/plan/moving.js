// @ts-check
// Prices a stay's move while it is dragged, and makes it when it is put down.

import { asRefusal } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { notifyChoice } from "../account/notify.js";
import { reasonText } from "../core/faults.js";
import { factsText } from "../core/language.js";
import { get } from "../core/server.js";
import { totalText, writeTo } from "../desk/bookings.js";
import { Preview } from "../desk/preview.js";
import { button, checkbox, field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/plan.js";
import { nightsText } from "./describe.js";
import { hasNewDates, hasNewType } from "./gesture.js";
import { moveRequest, planAfter } from "./move-request.js";
/** @import { Booking } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Desk } from "../desk/bookings.js" */
/** @import { Move, Place } from "./gesture.js" */

/** @type {(hotel: Hotel, move: Move) => Promise<Booking>} */
const bookingOf = (hotel, { bar }) => get(`${hotel.path}/bookings/${bar.booking}`);

/**
 * The total as it would be, or why the move would be refused.
 * @param {Hotel} hotel
 * @param {Move} move
 */
export async function priceOfMove(hotel, move) {
  try {
    const booking = await bookingOf(hotel, move);
    const after = await writeTo(hotel, booking, null, moveRequest(hotel, booking, move), true);
    if (after.total === booking.total) return say("total_stays", { total: totalText(after) });
    return say("total_becomes", { total: totalText(after), former: totalText(booking) });
  } catch (error) {
    const { problem } = asRefusal(error);
    return reasonText(problem.reasons?.[0] ?? problem);
  }
}

/**
 * A guest who has yet to arrive goes to another unit of the same type at once. Any other move is shown first.
 * @param {Desk} desk
 * @param {Move} move
 */
export async function makeMove(desk, move, { keepsPrices = false } = {}) {
  const { hotel } = desk;
  const { bar, row, origin } = move;
  const booking = await bookingOf(hotel, move);
  const isUnderWay = bar.kind === "checked_in" || bar.movesIn || bar.movesOn;
  if (hasNewDates(move) || hasNewType(move) || isUnderWay) {
    await confirmMove(hotel, booking, move, keepsPrices);
    return await desk.refresh();
  }
  const moved = await writeTo(hotel, booking, null, moveRequest(hotel, booking, move));
  await desk.refresh();
  const undo = button(say("undo"), async () => {
    await writeTo(hotel, moved, "unit", { unit: bar.isFixed ? origin.unit : null, room_id: bar.roomId });
    await desk.refresh();
    toast(say("move_is_undone"));
  });
  toast(say("is_fixed_in", { name: bar.text, unit: row.unit ?? "" }), { action: undo });
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {Move} move
 * @param {boolean} keepsPrices
 */
async function confirmMove(hotel, booking, move, keepsPrices) {
  const { bar, row, origin } = move;
  const dialog = new Dialog(say("change_the_stay_of", { name: bar.text }));
  /** @type {[string, string][]} */
  const plans = hotel.plansOf(row.room).map((code) => [code, hotel.planName(code)]);
  const plan = select(plans, planAfter(hotel, booking, move));
  const keep = checkbox(say("keep_the_prices"), keepsPrices);
  const notify = hasNewDates(move) || hasNewType(move) ? notifyChoice(hotel, booking) : null;
  const preview = new Preview(dialog, booking, ({ isDryRun, force, total }) => {
    const change = { ...moveRequest(hotel, booking, move, plan.value), keep_prices: keep.input.checked || undefined };
    return writeTo(hotel, booking, null, { ...change, ...notify?.read(), force, expected_total: total }, isDryRun);
  });

  /** @type {(label: string, place: Place) => HTMLElement} */
  const line = (label, place) => {
    const room = factsText([place.row.unit, hotel.roomName(place.row.room)]);
    return h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, room), h("br"), nightsText(place)));
  };
  const places = h("dl", { class: "facts" }, line(say("before"), { ...bar, row: origin }), line(say("after"), move));
  const pricing = hasNewType(move) &&
    h("div", { class: "stack", onchange: () => preview.startAfresh() }, field(say("plan"), plan), keep.element);
  fill(dialog.body, places, pricing, notify?.element);
  dialog.offer(say("save"), async () => await preview.commit() && dialog.close(), { autofocus: true });
  await preview.refresh();
  await dialog.open();
}
