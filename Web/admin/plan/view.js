// @ts-check
// Draws the room plan. A bar runs from the middle of its day of arrival to the middle of the day it leaves.

import { addDays, dayOfMonth, daysBetween } from "../../common/days.js";
import { h, styled } from "../../common/dom.js";
import { isWeekend, rangeText, weekdayText } from "../core/dates.js";
import { factsText } from "../core/language.js";
import { statusName } from "../desk/bookings.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/plan.js";
import { STATUSES_SHOWN } from "./bars.js";
import { Board } from "./board.js";
import { barText, owes, rowText } from "./describe.js";
import { canDrag } from "./gesture.js";
import { onKey } from "./keys.js";
import { barOn, loadLayout } from "./layout.js";
import { marksView, span } from "./marks.js";
import { pointerListeners } from "./pointing.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Desk } from "../desk/bookings.js" */
/** @import { Bar } from "./bars.js" */
/** @import { Row } from "./layout.js" */

/**
 * @param {Desk} desk
 * @param {string} day It is the second on show, so that last night's guests are too.
 */
export async function roomPlanView(desk, day) {
  const { hotel } = desk;
  const board = new Board(desk, await loadLayout(hotel, addDays(day, -1)));
  const { days, rows } = board;
  const body = h(
    "div",
    { class: "plan-rows" },
    h("div", { class: "plan-days" }, days.map((day) => h("i", { class: dayClass(hotel, day) }))),
    rows.map((row) => rowView(hotel, row, days)),
    h("div", { class: "plan-marks", "aria-hidden": "true" }, marksView(board)),
  );
  const attributes = {
    class: rows.some((row) => row.standsAlone) ? "room-plan with-names" : "room-plan",
    tabindex: 0,
    // It takes the arrow keys, and says what they reach.
    role: "application",
    "aria-label": say("room_plan"),
    "aria-describedby": "plan-help",
    onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(board, event),
    onblur: () => board.show(null),
    ...pointerListeners(board),
  };
  const chart = h("div", {}, datesView(hotel, days), body);
  const plan = styled(h("div", attributes, chart), { "--days": days.length, "--rows": rows.length });
  const caption = h("p", { class: "lead" }, rangeText(days[0], days[days.length - 1]));
  const help = h("small", { id: "plan-help" }, say("help"));
  return h("div", { class: "plan-page" }, h("div", { class: "pair" }, caption, legend(rows)), plan, help);
}

/** @type {(hotel: Hotel, day: string) => string} */
const dayClass = (hotel, day) => day === hotel.today ? "today" : isWeekend(day) ? "weekend" : "";

/** @type {(hotel: Hotel, days: string[]) => HTMLElement} */
function datesView(hotel, days) {
  const headings = days.map((day) => {
    return h("div", { class: dayClass(hotel, day) }, h("small", {}, weekdayText(day)), h("b", {}, dayOfMonth(day)));
  });
  return h("div", { class: "plan-dates", "aria-hidden": "true" }, h("span"), headings);
}

/** @type {(hotel: Hotel, row: Row, days: string[]) => HTMLElement} */
function rowView(hotel, row, days) {
  const title = rowText(hotel, row);
  const name = h(
    "div",
    { class: "plan-name", title, ...row.unit && { role: "button", "aria-label": title } },
    h("span", {}, rowName(hotel, row)),
    row.isClean === false && h("i", { class: "unclean" }),
  );
  const cells = row.free?.map((free, index) => {
    if (row.kind === "heading") return h("span", { class: free > 0 ? "" : "none" }, free);
    return h("span", { class: free > 0 || barOn(row, days[index]) ? "" : "off-sale" });
  });
  const track = h("div", { class: "plan-track" }, cells, row.bars.flatMap((bar) => barView(bar, row, days)));
  return h("div", { class: `plan-row ${row.kind}`, "data-key": row.key }, name, track);
}

/** @type {(hotel: Hotel, row: Row) => string} */
function rowName(hotel, row) {
  if (row.kind === "unplaced") return say("no_room_yet");
  const hasTypeName = row.kind === "heading" || row.standsAlone;
  return factsText([row.unit, hasTypeName && hotel.roomName(row.room)]);
}

/** @type {(bar: Bar, row: Row, days: string[]) => HTMLElement[]} */
function barView(bar, row, days) {
  const title = barText(bar);
  const looks = ["bar", bar.kind, bar.movesIn && "moves-in", bar.movesOn && "moves-on", canDrag(bar) && "loose"];
  const key = `${bar.booking ?? bar.kind}/${bar.from}`;
  // A real button would hold back the preview's answers for as long as it is pressed.
  const element = h(
    "div",
    { class: looks.filter(Boolean).join(" "), role: "button", title, "aria-label": title, "data-key": key },
    bar.isFixed && bar.kind !== "checked_in" && bar.kind !== "checked_out" && icon("lock"),
    h("span", {}, bar.text),
    owes(bar) && h("i", { class: "owes" }),
    canDrag(bar) && ["from", "to"].map((edge) => h("b", { class: `grip ${edge}`, "data-edge": edge })),
  );
  element.dataset.bar = String(row.bars.indexOf(bar));
  const views = [styled(element, span(days, bar.from, bar.to))];
  if (bar.turnoverNights && daysBetween(days[0], bar.to) < days.length) {
    const turnover = h("div", { class: "turnover", title: say("turnover") });
    views.push(styled(turnover, span(days, bar.to, addDays(bar.to, bar.turnoverNights))));
  }
  return views;
}

/** @param {Row[]} rows Says what the colours mean. Screen readers get that from each bar. */
function legend(rows) {
  const colours = [
    ...STATUSES_SHOWN.map((status) => [status, statusName(status)]),
    ["block", say("blocked")],
    ["outage", say("out_of_order")],
    ["owes", say("to_pay")],
  ];
  const hasUnits = rows.some((row) => row.unit);
  if (hasUnits) colours.push(["unclean", say("not_clean")]);
  if (rows.some((row) => row.standsAlone)) colours.push(["off-sale", say("not_free")]);
  const items = colours.map(([kind, name]) => h("li", {}, h("i", { class: kind }), name));
  const fixed = hasUnits && h("li", {}, icon("lock"), say("fixed"));
  return h("ul", { class: "legend", "aria-hidden": "true" }, items, fixed);
}
