// @ts-check
// One group's page: its link, its pick-up night by night, and its rooming list.

import { fill, h } from "../../common/dom.js";
import { dayText, rangeText } from "../core/dates.js";
import { numberText } from "../core/language.js";
import { allBookings } from "../desk/bookings.js";
import { openBookingForm } from "../desk/form.js";
import { button, card, empty, pageHeader, table } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { icon } from "../ui/icons.js";
import { refresher } from "../ui/refresh.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/groups.js";
import { bookingLink, lastNight, loadGroups, nextStay, releaseText } from "./groups.js";
import { roomingList } from "./rooming-list.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Desk } from "../desk/bookings.js" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Group } from "./groups.js" */

/**
 * Gives the function that draws and redraws its content.
 * @param {HTMLElement} view
 * @param {HTMLElement} content
 * @param {PageContext} context
 * @param {string} plan
 */
export function showGroup(view, content, { hotel, isAdmin }, plan) {
  /** @type {Desk} */
  const desk = { hotel, refresh: () => redraw() };
  const redraw = refresher(content, async () => {
    const [[group], bookings] = await Promise.all([loadGroups(hotel, plan), allBookings(hotel, { plan })]);
    if (!group) return [empty(say("no_rooms_are_kept")), roomingList(desk, plan, bookings)];
    return [
      figures([
        [
          say("kept"),
          numberText(group.size),
          say("room_nights_of", { range: rangeText(group.days[0], lastNight(group)) }),
        ],
        [say("picked_up"), numberText(group.pickedUp), say("booked_or_held")],
        [say("still_kept"), numberText(group.left), say("release_of", { day: releaseText(group) })],
      ]),
      linkCard(hotel, group),
      roomingList(desk, plan, bookings, lastNight(group) >= hotel.today && bookButton(desk, group)),
      pickUpCard(hotel, group, isAdmin),
    ];
  });
  const back = h("a", { href: hotel.link("groups") }, say("all_groups"));
  fill(view, pageHeader(hotel.planName(plan), h("div", { class: "tools" }, back)), content);
  return redraw;
}

/** @type {(desk: Desk, group: Group) => HTMLElement} */
function bookButton(desk, group) {
  const stay = nextStay(desk.hotel, group);
  const withRoomsLeft = group.products.find((product) => product.nights.some((night) => night.left > 0));
  const { room } = withRoomsLeft ?? group.products[0];
  const start = { room, plan: group.plan, day: stay.check_in, until: stay.check_out };
  return button([icon("plus"), say("book_a_room")], () => void openBookingForm(desk, start), {
    class: "small primary",
  });
}

/** @type {(hotel: Hotel, group: Group) => HTMLElement | null} */
function linkCard(hotel, group) {
  const link = bookingLink(hotel, group);
  if (!link || group.isReleased || lastNight(group) < hotel.today) return null;
  const copy = async () => {
    await navigator.clipboard.writeText(link.url);
    toast(say("link_is_copied"));
  };
  // A page that is served without TLS has no clipboard.
  const tools = navigator.clipboard && button(say("copy_the_link"), copy, { class: "small" });
  return card(
    say("link_for_guests"),
    tools,
    h("p", { class: "group-link" }, h("a", { href: link.url, target: "_blank" }, link.url)),
    h("p", { class: "muted" }, say("or_the_code", { code: link.code })),
  );
}

/** @type {(hotel: Hotel, group: Group, isAdmin: boolean) => HTMLElement} */
function pickUpCard(hotel, { plan, products, days }, isAdmin) {
  const rows = days.map((day) => {
    const nights = products.map((product) => product.nights.find((night) => night.date === day));
    const cells = nights.map((night) => night ? say("some_of", { some: night.picked_up, all: night.allotment }) : "–");
    const any = nights.find(Boolean);
    const release = any?.released ? say("released") : any?.release_on ? dayText(any.release_on) : say("never");
    return [dayText(day), ...cells, release];
  });
  const titles = [say("night"), ...products.map(({ room }) => hotel.roomName(room)), say("release")];
  const from = days.find((day) => day >= hotel.today) ?? days[0];
  const href = hotel.link("rates", { from, room: products[0].room, plan, field: "allotment" });
  const numeric = titles.map((_, column) => column).slice(1);
  const change = isAdmin && h("a", { href }, say("change_in_the_grid"));
  return card(say("pick_up"), change, table(say("pick_up_by_night"), titles, rows, numeric));
}
