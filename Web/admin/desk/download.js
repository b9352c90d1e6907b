// @ts-check
// A list of bookings as a file for a spreadsheet.

import { spreadsheetCell } from "../core/text.js";
import { saveCSV } from "../ui/download.js";
import { say } from "../words/lists.js";
import { allBookings, latestRooms, roomsText, statusName } from "./bookings.js";
import { extrasText, headCount, plansText, unitsText } from "./particulars.js";
/** @import { Booking } from "api" */
/** @import { Query } from "../../common/api.js" */
/** @import { Hotel } from "../core/hotel.js" */

/**
 * Saves all that match, and not only the page on show.
 * @param {Hotel} hotel
 * @param {Query} filter
 */
export async function downloadBookings(hotel, filter) {
  const bookings = await allBookings(hotel, filter);
  const columns = columnsAt(hotel);
  const header = columns.map(([title]) => spreadsheetCell(title));
  const rows = bookings.map((booking) => columns.map(([, cell]) => cell(booking)));
  const text = [header, ...rows].map((cells) => `${cells.join(",")}\r\n`).join("");
  saveCSV(`${hotel.code}-bookings-${hotel.today}.csv`, text);
}

/**
 * @param {Hotel} hotel
 * @returns {[title: string, cell: (booking: Booking) => string | number][]}
 */
function columnsAt(hotel) {
  const text = (/** @type {string | null | undefined} */ value) => spreadsheetCell(value ?? "");
  return [
    [say("reference"), ({ reference }) => text(reference)],
    [say("guest"), ({ guest }) => text(guest?.name)],
    [say("e_mail"), ({ guest }) => text(guest?.email)],
    [say("phone"), ({ guest }) => text(guest?.phone)],
    [say("status"), ({ status }) => text(statusName(status))],
    [say("arrives"), (booking) => booking.check_in],
    [say("leaves"), (booking) => booking.left_on ?? booking.check_out],
    [say("rooms"), (booking) => text(roomsText(hotel, booking))],
    [say("unit"), (booking) => text(unitsText(booking, hotel.today))],
    [say("plan"), (booking) => text(plansText(hotel, booking))],
    [say("extras"), (booking) => text(extrasText(hotel, latestRooms(booking)))],
    [say("adults"), (booking) => headCount(booking).adults],
    [say("children"), (booking) => headCount(booking).children],
    [say("source"), ({ source }) => text(source)],
    [say("currency"), ({ currency }) => currency],
    [say("total"), ({ priced, total }) => priced ? total : ""],
    [say("paid"), ({ paid }) => paid],
    [say("balance"), ({ balance }) => balance],
  ];
}
