// @ts-check
// The desk: a day's comings and goings, the timeline, and the search for a guest.

import { get } from "../core/api.js";
import { isoOf, parseDay, rangeText } from "../core/days.js";
import { debounced, fill, h } from "../core/dom.js";
import { Hotel } from "../core/hotel.js";
import { counted } from "../core/text.js";
import { button, card, empty, iconButton, pageHeader, refresher } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { openBookingForm } from "./form.js";
import { bookingList } from "./list.js";
import { DAYS_IN_TIMELINE, timelineKey, timelineView } from "./timeline.js";
import { dayView } from "./today.js";
/** @import { Booking, PageContext } from "../core/types.js" */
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
    placeholder: "Find a guest",
    "aria-label": "Find a guest",
    maxlength: 100,
  });
  const date = h("input", { type: "date", "aria-label": "Day" });
  const content = h("div", { class: "page wide" });

  const redraw = refresher(content, async () => {
    const day = chosenDay ?? desk.hotel.today;
    if (document.activeElement !== date) date.value = isoOf(day);
    if (search.value.trim()) return await resultsView(desk, search.value.trim());
    if (!isTimeline) return await dayView(desk, day);
    const caption = h("p", { class: "lead" }, rangeText(isoOf(day - 1), isoOf(day + DAYS_IN_TIMELINE - 2)));
    return [h("div", { class: "pair" }, caption, timelineKey()), await timelineView(desk, day - 1)];
  });
  /** @type {Desk} */
  const desk = { hotel, refresh: () => keepingPlace(content, redraw) };

  /** @param {number | null} day */
  function goTo(day) {
    chosenDay = day;
    return desk.refresh();
  }
  const step = (/** @type {number} */ direction) => () => {
    goTo((chosenDay ?? desk.hotel.today) + direction * (isTimeline ? 7 : 1));
  };
  date.addEventListener("change", () => parseDay(date.value) !== null && goTo(parseDay(date.value)));
  search.addEventListener("input", debounced(200, redraw));

  const tabs = h(
    "nav",
    { class: "tabs", "aria-label": "Desk views" },
    h("a", { href: hotel.link("desk"), "aria-current": !isTimeline && "page" }, "Day"),
    h("a", { href: hotel.link("desk", { view: "timeline" }), "aria-current": isTimeline && "page" }, "Timeline"),
  );
  const arrows = [iconButton("left", "Earlier", step(-1)), iconButton("right", "Later", step(1))];
  const stepper = h("div", { class: "stepper" }, arrows, date, button("Today", () => goTo(null)));
  const newBooking = () => void openBookingForm(desk, { day: chosenDay ?? desk.hotel.today });
  const tools = h(
    "div",
    { class: "tools" },
    search,
    button([icon("plus"), "New booking"], newBooking, { class: "primary" }),
  );
  fill(view, pageHeader("Desk", tabs, stepper, tools), content);

  const timer = setInterval(async () => {
    if (document.hidden || document.querySelector("dialog")) return;
    desk.hotel = await Hotel.load(hotel.code).catch(() => desk.hotel);
    desk.refresh();
  }, SECONDS_BETWEEN_REFRESHES * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
  await redraw();
}

/**
 * @param {Desk} desk
 * @param {string} text
 */
async function resultsView(desk, text) {
  const path = `${desk.hotel.path}/bookings`;
  if (BOOKING_ID.test(text)) return card("1 booking", null, bookingList(desk, [await get(`${path}/${text}`)]));
  const [byGuest, byReference] = await Promise.all([
    get(path, { guest: text, limit: RESULTS_SHOWN }),
    get(path, { reference: text }),
  ]);
  /** @type {Map<string, Booking>} */
  const found = new Map([...byReference.bookings, ...byGuest.bookings].map((booking) => [booking.id, booking]));
  const title = byGuest.next ? `The newest ${RESULTS_SHOWN} bookings` : counted(found.size, "booking");
  const none = empty("No name, e-mail or reference matches.");
  return card(title, null, found.size > 0 ? bookingList(desk, [...found.values()]) : none);
}

/**
 * Redraws, and then puts the focus back on the same booking and the timeline back where it was scrolled to.
 * @param {HTMLElement} content
 * @param {() => Promise<void>} redraw
 */
async function keepingPlace(content, redraw) {
  const id = document.activeElement?.getAttribute("data-focus");
  const { scrollLeft = 0, scrollTop = 0 } = content.querySelector(".timeline") ?? {};
  await redraw();
  content.querySelector(".timeline")?.scrollTo(scrollLeft, scrollTop);
  if (!id || document.activeElement !== document.body) return;
  /** @type {HTMLElement | null} */ (content.querySelector(`[data-focus="${CSS.escape(id)}"]`))?.focus();
}
