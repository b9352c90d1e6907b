// @ts-check
// One day at the desk: what needs someone, and who arrives, leaves and stays.

import { byId, h } from "../../common/dom.js";
import { balanceCards } from "../account/lists.js";
import { get, send } from "../core/server.js";
import { badge, button, card, empty } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/desk.js";
import { attentionCard } from "./attention.js";
import { guestName } from "./bookings.js";
import { blockLine, bookingLine, bookingList, lineList } from "./list.js";
import { byName, isOneOfAKind } from "./particulars.js";
import { askToCheckOut } from "./steps.js";
/** @import { Booking, DayEntry, DeskDay, RateTable } from "api" */
/** @import { Content } from "../../common/dom.js" */
/** @import { Desk } from "./bookings.js" */

const NEWS_UNFOLDED = 3;
const FREE_TYPES_UNFOLDED = 8;

/**
 * @param {Desk} desk
 * @param {string} date
 */
export async function dayView(desk, date) {
  const { hotel } = desk;
  /** @type {[DeskDay, RateTable, Content, Content]} */
  const [day, rates, attention, balances] = await Promise.all([
    get(`${hotel.path}/day`, { date }),
    get(`${hotel.path}/rates`, { from: date, to: date }),
    attentionCard(desk),
    balanceCards(desk),
  ]);
  const heldUntil = (/** @type {Booking} */ { expires_at: end }) => {
    return end ? badge(say("until", { time: hotel.time(end) }), "warning") : null;
  };
  const lists = [
    listCard(desk, date, "arrivals", say("arrivals"), day.arrivals, say("nobody_arrives")),
    listCard(desk, date, "departures", say("departures"), day.departures, say("nobody_leaves")),
    listCard(desk, date, "in-house", say("in_the_house"), day.in_house, say("nobody_is_staying")),
  ];
  const aside = [newsCard(desk, day.news), balances];
  return [
    figuresView(day),
    freeView(desk, rates, date === day.today),
    attention,
    day.requests.length > 0 && card(say("requests"), null, bookingList(desk, day.requests, heldUntil)),
    h(
      "div",
      { class: "desk-day" },
      h("div", { class: "stack" }, lists),
      aside.some(Boolean) && h("div", { class: "stack", "data-key": "aside" }, ...aside),
    ),
  ];
}

/** @param {DeskDay} day Each figure leads to its list, which may be far down the page. */
function figuresView({ arrivals, departures, in_house: inHouse }) {
  const toCome = arrivals.filter(({ booking, over }) => booking?.status === "confirmed" && !over);
  const toGo = departures.filter(({ booking }) => booking?.status === "checked_in");
  /** @type {(list: string, label: string, count: number, note: string) => HTMLElement} */
  const tile = (list, label, count, note) => {
    function goToList() {
      byId(list).focus({ preventScroll: true });
      byId(list).scrollIntoView();
    }
    const term = h("dt", {}, h("button", { type: "button", class: "link", onclick: goToList }, label));
    return h("div", {}, term, h("dd", {}, h("b", {}, count), h("small", {}, note)));
  };
  return h(
    "dl",
    { class: "figures leading" },
    tile("arrivals", say("arrivals"), arrivals.length, say("to_come", { n: toCome.length })),
    tile("departures", say("departures"), departures.length, say("to_go", { n: toGo.length })),
    tile("in-house", say("in_house"), inHouse.length, say("in_house_unit", { n: inHouse.length })),
  );
}

/**
 * @param {Desk} desk
 * @param {RateTable} rates
 * @param {boolean} isToday
 */
function freeView({ hotel }, { rooms }, isToday) {
  const free = rooms.filter((room) => room.stock.free[0] > 0).map(({ code, stock }) => {
    const room = hotel.roomName(code);
    return badge(isOneOfAKind(hotel, code) ? room : say("free_rooms", { room, n: stock.free[0] }), "good");
  });
  const label = h("span", { class: "muted" }, isToday ? say("free_tonight") : say("free_that_night"));
  if (free.length <= FREE_TYPES_UNFOLDED) {
    return h("p", { class: "badges" }, label, free.length > 0 ? free : badge(say("nothing_free")));
  }
  const summary = h("summary", {}, label, " ", say("n_of_all", { n: free.length, all: rooms.length }));
  return h("details", { class: "free-types" }, summary, h("p", { class: "badges" }, free));
}

/**
 * @param {Desk} desk
 * @param {Booking[]} news
 */
function newsCard(desk, news) {
  if (news.length === 0) return null;
  const label = (/** @type {Booking} */ { status }) => {
    return status === "cancelled" ? badge(say("cancelled"), "danger") : badge(say("new"), "good");
  };
  const rest = news.slice(NEWS_UNFOLDED);
  const fold = rest.length > 0 && h(
    "details",
    { class: "more" },
    h("summary", {}, say("more_findings", { n: rest.length })),
    bookingList(desk, rest, label),
  );
  const period = h("small", {}, say("last_24_hours"));
  return card(say("new_and_cancelled"), period, bookingList(desk, news.slice(0, NEWS_UNFOLDED), label), fold);
}

/**
 * @param {Desk} desk
 * @param {string} date
 * @param {string} id
 * @param {string} title
 * @param {DayEntry[]} entries
 * @param {string} ifNone
 */
function listCard(desk, date, id, title, entries, ifNone) {
  const lines = byName(entries).flatMap(({ booking, block, step, over }) => {
    if (!booking) return block ? blockLine(desk, block) : [];
    const state = over ? badge(say("stay_is_over")) : null;
    return bookingLine(desk, booking, step ? stepButton(desk, booking, step) : state, date);
  });
  const element = card(title, null, lines.length > 0 ? lineList(lines) : empty(ifNone));
  return h("div", { id, class: "day-list", tabindex: -1, "data-key": id }, element);
}

/**
 * @param {Desk} desk
 * @param {Booking} booking
 * @param {"check-in" | "check-out"} step
 */
function stepButton(desk, booking, step) {
  const path = `${desk.hotel.path}/bookings/${booking.id}`;
  const name = guestName(booking);
  const label = step === "check-in" ? say("check_in_label") : say("check_out_label");
  // The list may be half a minute old, so a check-out starts from the booking as it is now.
  const take = async () => {
    return step === "check-in" ? send("POST", `${path}/check-in`) : askToCheckOut(desk.hotel, await get(path));
  };
  const press = async () => {
    const result = await take().finally(desk.refresh);
    if (result) toast(say.forCode("now", result.status, { name }));
  };
  return button(label, press, { "aria-label": say("action_on", { action: label, name }) });
}
