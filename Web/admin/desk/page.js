// @ts-check
// The desk: a day's comings and goings, the timeline, and the search for a guest.

import { debounced } from "../../common/busy.js";
import { addDays, parseDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { Hotel } from "../core/hotel.js";
import { get } from "../core/server.js";
import { button, card, empty, iconButton, pageHeader } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher, refreshEvery } from "../ui/refresh.js";
import { say } from "../words/desk.js";
import { openBookingForm } from "./form.js";
import { bookingList } from "./list.js";
import { DAYS_IN_TIMELINE, timelineKey, timelineView } from "./timeline.js";
import { dayView } from "./today.js";
/** @import { Booking } from "api" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Desk } from "./bookings.js" */

const SECONDS_BETWEEN_REFRESHES = 30;
const RESULTS_SHOWN = 50;
const BOOKING_ID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, parameters, signal }) {
  const isTimeline = parameters.get("view") === "timeline";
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
    if (search.value.trim()) return await resultsView(desk, search.value.trim());
    if (!isTimeline) return await dayView(desk, day);
    const firstDay = addDays(day, -1);
    const caption = h("p", { class: "lead" }, rangeText(firstDay, addDays(firstDay, DAYS_IN_TIMELINE - 1)));
    return [h("div", { class: "pair" }, caption, timelineKey()), await timelineView(desk, firstDay)];
  });
  /** @type {Desk} */
  const desk = { hotel, refresh: () => redraw() };

  /** @param {string | null} day */
  function goTo(day) {
    chosenDay = day;
    return desk.refresh();
  }
  const step = (/** @type {number} */ direction) => () => {
    goTo(addDays(chosenDay ?? desk.hotel.today, direction * (isTimeline ? 7 : 1)));
  };
  date.addEventListener("change", () => parseDay(date.value) !== null && goTo(parseDay(date.value)));
  search.addEventListener("input", debounced(200, redraw));

  const tabs = h(
    "nav",
    { class: "tabs", "aria-label": say("desk_views") },
    h("a", { href: hotel.link("desk"), "aria-current": !isTimeline && "page" }, say("day")),
    h("a", { href: hotel.link("desk", { view: "timeline" }), "aria-current": isTimeline && "page" }, say("timeline")),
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
  fill(view, pageHeader(say("desk"), tabs, stepper, tools), content);

  refreshEvery(SECONDS_BETWEEN_REFRESHES, signal, async (options) => {
    desk.hotel = await Hotel.load(hotel.code).catch(() => desk.hotel);
    await redraw(options);
  });
  await redraw();
}

/**
 * @param {Desk} desk
 * @param {string} text
 */
async function resultsView(desk, text) {
  const path = `${desk.hotel.path}/bookings`;
  if (BOOKING_ID.test(text)) {
    return card(say("booking_count", { n: 1 }), null, bookingList(desk, [await get(`${path}/${text}`)]));
  }
  const [byGuest, byReference] = await Promise.all([
    get(path, { guest: text, limit: RESULTS_SHOWN }),
    get(path, { reference: text }),
  ]);
  /** @type {Map<string, Booking>} */
  const found = new Map([...byReference.bookings, ...byGuest.bookings].map((booking) => [booking.id, booking]));
  const title = byGuest.next ? say("newest_bookings", { n: RESULTS_SHOWN }) : say("booking_count", { n: found.size });
  const none = empty(say("no_name_e_mail"));
  return card(title, null, found.size > 0 ? bookingList(desk, [...found.values()]) : none);
}
