// @ts-check
// A returning guest's other bookings, in the drawer.

import { h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { say } from "../words/desk.js";
import { roomsText, statusBadge, totalText } from "./bookings.js";
import { unitsText } from "./particulars.js";
/** @import { Booking } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

const STAYS_UNFOLDED = 3;

/**
 * @param {Hotel} hotel
 * @param {Booking[]} stays
 * @param {(id: string) => unknown} open
 */
export function otherStaysView(hotel, stays, open) {
  if (stays.length === 0) return null;
  const lines = stays.map((stay) => {
    const summary = h(
      "button",
      { type: "button", class: "booking", onclick: () => open(stay.id) },
      h("strong", {}, rangeText(stay.check_in, stay.check_out)),
      h("small", {}, factsText([unitsText(stay, hotel.today), roomsText(hotel, stay), totalText(stay)])),
      stay.staff_note && h("small", { class: "note" }, stay.staff_note),
    );
    return h("li", { "data-key": stay.id }, summary, statusBadge(stay.status));
  });
  const rest = lines.splice(STAYS_UNFOLDED);
  const fold = rest.length > 0 &&
    h("details", {}, h("summary", {}, say("more_findings", { n: rest.length })), h("ul", { class: "bookings" }, rest));
  const title = h("h3", {}, say("other_stays", { n: stays.length }));
  return h("section", { class: "other-stays" }, title, h("ul", { class: "bookings" }, lines), fold);
}
