// @ts-check
// Who of a group sleeps where: a line for each room.

import { h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { compareNames, factsText } from "../core/language.js";
import { isSameCode, moneyText, spreadsheetCell } from "../core/text.js";
import { guestName, partyText, statusBadge, statusName, timesText } from "../desk/bookings.js";
import { openBooking } from "../desk/details.js";
import { button, card, empty, table } from "../ui/controls.js";
import { saveCSV } from "../ui/download.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/groups.js";
/** @import { Booking } from "api" */
/** @import { Content } from "../../common/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { BookedRoom } from "../core/shapes.js" */
/** @import { Desk } from "../desk/bookings.js" */

/** @typedef {{ booking: Booking, room: BookedRoom, isFirst: boolean }} Line */

const STATUSES_LISTED = ["held", "confirmed", "checked_in", "checked_out"];

/** @type {(desk: Desk, plan: string, bookings: Booking[], tools?: Content) => HTMLElement} */
export function roomingList(desk, plan, bookings, tools) {
  const { hotel } = desk;
  const standing = bookings.filter((booking) => STATUSES_LISTED.includes(booking.status))
    .sort((one, other) => compareNames(guestName(one), guestName(other)));
  const lines = standing.flatMap((booking) => {
    const rooms = booking.rooms.filter((room) => isSameCode(room.plan, plan));
    return rooms.map((room, index) => ({ booking, room, isFirst: index === 0 }));
  });
  const rows = lines.map(({ booking, room, isFirst }) => [
    button(guestName(booking), () => openBooking(desk, booking.id), { class: "link" }),
    factsText([room.unit, timesText(room.count, hotel.roomName(room.room))]),
    rangeText(room.check_in, room.check_out),
    partyText(room),
    statusBadge(booking.status),
    isFirst && moneyText(booking.balance, booking.currency),
  ]);
  const titles = [say("guest"), say("room"), say("stay"), say("party"), say("status"), say("balance")];
  const save = lines.length > 0 &&
    button([icon("download"), say("download_csv")], () => download(hotel, plan, lines), { class: "small" });
  const list = lines.length > 0 ? table(say("rooms_of_the_group"), titles, rows, [5]) : empty(say("nobody_has_booked"));
  return card(say("rooming_list"), h("div", { class: "tools" }, save, tools), list);
}

/**
 * The list that goes to the organiser, and so has no money in it.
 * @type {(hotel: Hotel, plan: string, lines: Line[]) => void}
 */
function download(hotel, plan, lines) {
  const titles = [
    say("guest"),
    say("room_number"),
    say("room_type"),
    say("check_in"),
    say("check_out"),
    say("party"),
    say("status"),
  ];
  const rows = lines.map(({ booking, room }) => [
    guestName(booking),
    room.unit ?? "",
    timesText(room.count, hotel.roomName(room.room)),
    room.check_in,
    room.check_out,
    partyText(room),
    statusName(booking.status),
  ]);
  const text = [titles, ...rows].map((cells) => `${cells.map(spreadsheetCell).join(",")}\r\n`).join("");
  saveCSV(`${hotel.code}-${plan}.csv`, text);
}
