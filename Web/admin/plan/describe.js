// @ts-check
// The plan in words, for tooltips and screen readers.

import { daysBetween } from "../../common/days.js";
import { dayText, rangeText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { moneyText } from "../core/text.js";
import { statusName } from "../desk/bookings.js";
import { say } from "../words/plan.js";
import { barOn } from "./layout.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Bar } from "./bars.js" */
/** @import { Row } from "./layout.js" */

/** @param {Bar} bar */
const hasBalance = (bar) => Number(bar.balance?.amount) > 0;

/** @param {Bar} bar Nearly every stay that is to come has a balance, so only those of guests who came are marked. */
export const owes = (bar) => hasBalance(bar) && ["checked_in", "checked_out"].includes(bar.kind);

/** @param {{ from: string, to: string }} stay "5 – 7 Mar 2027 · 2 nights" */
export function nightsText({ from, to }) {
  return factsText([rangeText(from, to), say("nights", { n: daysBetween(from, to) })]);
}

/** @param {Bar} bar */
export function barText(bar) {
  const { balance } = bar;
  return factsText([
    bar.text,
    nightsText(bar),
    bar.booking ? statusName(bar.kind) : bar.kind === "block" ? say("blocked") : say("out_of_order"),
    bar.isFixed && say("fixed"),
    bar.mend && say("no_room_yet"),
    balance && hasBalance(bar) && say("amount_to_pay", { amount: moneyText(balance.amount, balance.currency) }),
  ]);
}

/** @type {(hotel: Hotel, row: Row) => string} */
export function rowText(hotel, row) {
  return factsText([row.unit, hotel.roomName(row.room), row.isClean === false && say("not_clean")]);
}

/**
 * What a row has on one night.
 * @param {Row} row
 * @param {string[]} days
 * @param {number} column
 */
export function nightText(row, days, column) {
  const bar = barOn(row, days[column]);
  if (bar) return factsText([dayText(days[column]), barText(bar)]);
  const state = row.free ? say("rooms_free", { n: row.free[column] }) : say("empty");
  return factsText([dayText(days[column]), state]);
}
