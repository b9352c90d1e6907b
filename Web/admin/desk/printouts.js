// @ts-check
// The lists that are printed for a day: arrivals, meals and rooms to clean.

import { h } from "../../common/dom.js";
import { dayText, shortText } from "../core/dates.js";
import { factsText, listText } from "../core/language.js";
import { get } from "../core/server.js";
import { moneyText } from "../core/text.js";
import { button, card, empty, table } from "../ui/controls.js";
import { say } from "../words/lists.js";
import { guestName, latestRooms, roomsText } from "./bookings.js";
import { cleaningView } from "./cleaning.js";
import { mealsView } from "./meals.js";
import { blockName, byName, extrasText, headCount, headsText, notesOf, plansText, unitsText } from "./particulars.js";
/** @import { DayEntry, DeskDay } from "api" */
/** @import { Content } from "../../common/dom.js" */
/** @import { Desk } from "./bookings.js" */

/** @type {Record<string, (desk: Desk, day: DeskDay) => Content>} */
const LISTS = { arrivals: arrivalsView, meals: mealsView, cleaning: cleaningView };

/**
 * Gives the function that draws the chosen list for a day.
 * @param {Desk} desk
 * @param {string | null} first The list to begin with.
 */
export function printouts(desk, first) {
  let chosen = first && Object.hasOwn(LISTS, first) ? first : "arrivals";
  const choose = (/** @type {string} */ name) => () => {
    chosen = name;
    return desk.refresh();
  };
  return async (/** @type {string} */ date) => {
    /** @type {DeskDay} */
    const day = await get(`${desk.hotel.path}/day`, { date });
    const tabs = Object.keys(LISTS).map((name) => {
      return button(say.forCode("list", name), choose(name), { "aria-pressed": String(name === chosen) });
    });
    return [
      h(
        "div",
        { class: "list-tools unprinted" },
        h("div", { class: "tabs", role: "group", "aria-label": say("lists") }, tabs),
        button(say("print"), () => print()),
      ),
      h("p", { class: "lead" }, factsText([desk.hotel.name, dayText(date)])),
      h("div", { class: "stack printout", "data-key": chosen }, LISTS[chosen](desk, day)),
    ];
  };
}

/**
 * @param {Desk} desk
 * @param {DeskDay} day
 */
function arrivalsView({ hotel }, { arrivals, date }) {
  const title = say("list_arrivals");
  if (arrivals.length === 0) return card(title, null, empty(say("nobody_arrives")));

  const until = (/** @type {{ check_out: string }} */ stay) => {
    return h("span", { class: "unbroken" }, say("until", { day: shortText(stay.check_out) }));
  };
  /** @type {(entry: DayEntry) => Content[]} */
  const row = ({ booking, block }) => {
    if (block) {
      const room = roomCell(listText(block.units), hotel.roomName(block.room));
      return [blockName(block), room, "", until(block), "", "", ""];
    }
    if (!booking) return [];
    return [
      [h("strong", {}, guestName(booking)), h("small", {}, booking.reference)],
      roomCell(unitsText(booking, date), roomsText(hotel, booking)),
      headsText(headCount(booking)),
      until(booking),
      [plansText(hotel, booking), h("small", {}, extrasText(hotel, latestRooms(booking)))],
      notesOf(booking).map((note) => h("p", {}, note)),
      booking.priced && moneyText(booking.balance, booking.currency),
    ];
  };
  const titles = [
    say("guest"),
    say("room"),
    say("party"),
    say("stay"),
    say("plan_and_extras"),
    say("notes"),
    say("balance"),
  ];
  const count = h("small", {}, say("arrival_count", { n: arrivals.length }));
  const list = table(say("arrivals_caption"), titles, byName(arrivals).map(row), [6]);
  return card(title, count, h("div", { class: "lines" }, list));
}

/**
 * @param {string} units
 * @param {string} type
 */
function roomCell(units, type) {
  return units ? [h("strong", {}, units), h("small", { class: "unbroken" }, type)] : type;
}
