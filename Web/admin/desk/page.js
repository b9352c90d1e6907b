// @ts-check
// The desk: a day's comings and goings, the room plan, the printed lists, all bookings, and the search.

import { debounced } from "../../common/busy.js";
import { addDays, parseDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { Hotel } from "../core/hotel.js";
import { roomPlanView } from "../plan/view.js";
import { button, iconButton, pageHeader } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher, refreshEvery } from "../ui/refresh.js";
import { say } from "../words/desk.js";
import { bookingsView } from "./all-bookings.js";
import { openBookingForm } from "./form.js";
import { printouts } from "./printouts.js";
import { resultsView } from "./search.js";
import { dayView } from "./today.js";
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Desk } from "./bookings.js" */

const SECONDS_BETWEEN_REFRESHES = 30;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, parameters, signal }) {
  /** @type {[name: string | null, label: string][]} */
  const views = [[null, say("day")], ["timeline", say("room_plan")], ["lists", say("lists")], [
    "bookings",
    say("bookings"),
  ]];
  const [current] = views.find(([name]) => name === parameters.get("view")) ?? views[0];
  const isPlan = current === "timeline";
  /** Null follows today, also past midnight. */
  let chosenDay = parseDay(parameters.get("day"));
  // The search stays out of the address, which would keep guests' names in the browser's history.
  const search = h("input", {
    type: "search",
    placeholder: say("find_a_guest"),
    "aria-label": say("find_a_guest"),
    maxlength: 100,
  });
  const date = h("input", { type: "date", "aria-label": say("day") });
  const content = h("div", { class: "page wide" });

  const redraw = refresher(content, async () => {
    const day = chosenDay ?? desk.hotel.today;
    if (document.activeElement !== date) date.value = day;
    if (all) return await all.draw(search.value.trim());
    if (search.value.trim()) return await resultsView(desk, search.value.trim());
    if (current === "lists") return await drawPrintout(day);
    return await (isPlan ? roomPlanView(desk, day) : dayView(desk, day));
  });
  /** @type {Desk} */
  const desk = { hotel, refresh: () => redraw() };
  const drawPrintout = printouts(desk, parameters.get("list"));
  const all = current === "bookings" ? bookingsView(desk, parameters) : null;

  /** @param {string | null} day */
  function goTo(day) {
    chosenDay = day;
    return desk.refresh();
  }
  const step = (/** @type {number} */ direction) => () => {
    goTo(addDays(chosenDay ?? desk.hotel.today, direction * (isPlan ? 7 : 1)));
  };
  date.addEventListener("change", () => parseDay(date.value) !== null && goTo(parseDay(date.value)));
  search.addEventListener("input", debounced(200, redraw));

  const tabs = h(
    "nav",
    { class: "tabs", "aria-label": say("desk_views") },
    views.map(([name, label]) => {
      return h("a", { href: hotel.link("desk", { view: name }), "aria-current": name === current && "page" }, label);
    }),
  );
  const arrows = [iconButton("left", say("earlier"), step(-1)), iconButton("right", say("later"), step(1))];
  const stepper = h("div", { class: "stepper" }, arrows, date, button(say("today"), () => goTo(null)));
  const newBooking = () => void openBookingForm(desk, { day: chosenDay ?? desk.hotel.today });
  const tools = h(
    "div",
    { class: "tools" },
    search,
    button([icon("plus"), say("new_booking")], newBooking, { class: "primary" }),
  );
  fill(view, pageHeader(say("desk"), tabs, !all && stepper, tools), all?.controls, content);

  refreshEvery(SECONDS_BETWEEN_REFRESHES, signal, async (options) => {
    desk.hotel = await Hotel.load(hotel.code).catch(() => desk.hotel);
    await redraw(options);
  });
  await redraw();
}
