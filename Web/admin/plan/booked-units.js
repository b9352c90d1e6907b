// @ts-check
// The units of one booking, in its drawer, and the form that changes one.

import { addDays, clampDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { writeTo } from "../desk/bookings.js";
import { field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/plan.js";
/** @import { Booking, RoomPlan } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom } from "../core/shapes.js" */
/** @import { PlannedUnit } from "./bars.js" */

/** The most that the API's room plan has. */
const NIGHTS_IN_REQUEST = 92;

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {(label: string, action: () => Promise<unknown>, tone?: string) => HTMLElement} step Makes a button.
 */
export function unitsView(hotel, booking, step) {
  const canChoose = booking.actions.includes("unit");
  const rooms = booking.rooms.filter((room) => room.units?.length || (canChoose && typesWithUnits(hotel, room).length));
  const lines = rooms.map((room) => {
    const parts = (room.units ?? []).map(({ unit, check_in, check_out, fixed }) => {
      const isPart = check_in !== booking.check_in || check_out !== booking.check_out;
      const state = canChoose && (fixed ? say("fixed") : say("may_still_move"));
      const about = factsText([hotel.roomName(room.room), isPart && rangeText(check_in, check_out), state]);
      return h("p", {}, h("b", { class: "lead" }, unit ?? say("no_room_yet")), " ", h("small", {}, about));
    });
    const isOpen = canChoose && (booking.status !== "checked_in" || room.check_out > hotel.today);
    const change = isOpen && step(say("choose_room"), () => askForUnit(hotel, booking, room), "small");
    const none = h("p", {}, h("b", {}, say("no_room_yet")), " ", h("small", {}, hotel.roomName(room.room)));
    return h("div", { class: "pair", "data-key": room.id }, h("div", {}, parts.length > 0 ? parts : none), change);
  });
  return lines.length > 0 && h("section", { class: "booked-units panel" }, h("h3", {}, say("room_number")), lines);
}

/**
 * The room's own type or, for a whole, those of its parts.
 * @type {(hotel: Hotel, room: BookedRoom) => string[]}
 */
function typesWithUnits({ settings }, { room }) {
  const parts = Object.keys(settings.rooms.find((type) => isSameCode(type.code, room))?.made_of ?? {});
  const isTaken = (/** @type {string} */ code) => [room, ...parts].some((taken) => isSameCode(taken, code));
  return settings.rooms.filter((type) => type.units?.length && isTaken(type.code)).map((type) => type.code);
}

/** @type {(hotel: Hotel, booking: Booking, room: BookedRoom) => Promise<void>} */
async function askForUnit(hotel, booking, room) {
  const lastNight = addDays(room.check_out, -1);
  const isInHouse = booking.status === "checked_in";
  const firstNight = isInHouse ? clampDay(hotel.today, room.check_in, lastNight) : room.check_in;
  const to = clampDay(lastNight, firstNight, addDays(firstNight, NIGHTS_IN_REQUEST - 1));
  /** @type {RoomPlan} */
  const plan = await get(`${hotel.path}/room-plan`, { from: firstNight, to });
  const types = typesWithUnits(hotel, room);

  /** @type {[string, string][]} */
  const options = plan.units.filter((unit) => types.some((type) => isSameCode(type, unit.room)))
    .map((unit) => [unit.unit, unitText(unit, booking, room, firstNight)]);
  if (!isInHouse) options.unshift(["", say("let_vacancy_choose")]);
  const unit = select(options, room.unit ?? "", { autofocus: true });
  const from = h("input", { type: "date", required: true, min: firstNight, max: lastNight, value: firstNight });

  const dialog = new Dialog(say("choose_room"));
  fill(
    dialog.body,
    field(say("room_number"), unit, say("about_fixing")),
    firstNight < lastNight && field(say("from_the_night"), from),
  );
  dialog.offer(say("save"), async () => {
    const night = from.value === booking.check_in ? undefined : from.value;
    await writeTo(hotel, booking, "unit", { unit: unit.value || null, room_id: room.id, from: night });
    dialog.close();
  });
  await dialog.open();
}

/** @type {(unit: PlannedUnit, booking: Booking, room: BookedRoom, firstNight: string) => string} */
function unitText({ unit, clean, outages, stays }, booking, room, firstNight) {
  const others = stays.filter((stay) => stay.check_out > firstNight)
    .filter((stay) => stay.booking !== booking.id || stay.room_id !== room.id);
  const fixed = others.find((stay) => stay.fixed);
  return factsText([
    unit,
    fixed && say("taken_by", { name: fixed.guest ?? fixed.reference ?? say("no_name") }),
    !fixed && others.length > 0 && say("others_make_way"),
    outages.some((outage) => outage.to >= firstNight) && say("out_of_order"),
    !clean && say("not_clean"),
  ]);
}
