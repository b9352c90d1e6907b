// @ts-check
// The reports page's forecast: the coming nights, how one of them is filling, and how right it has been.

import { addDays, parseDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { get } from "../core/server.js";
import { card, field, select } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/forecast.js";
import { accuracyCard } from "./accuracy-card.js";
import { nightsCard } from "./nights-card.js";
import { paceView } from "./pace-view.js";
/** @import { PageContext } from "../shell/shell.js" */

const NIGHTS_SHOWN = 60;
/** Unless another is chosen, the night whose pace is shown lies this far ahead. */
const DAYS_TO_NIGHT = 14;

/**
 * The address may give `from`, `to`, `room` and `night`.
 * @param {HTMLElement} view
 * @param {HTMLElement} header
 * @param {PageContext} context
 */
export async function showForecast(view, header, { hotel, parameters }) {
  /** @type {(name: string, daysAhead: number) => HTMLInputElement} */
  const dayInput = (name, daysAhead) => {
    return h("input", { type: "date", value: parseDay(parameters.get(name)) ?? addDays(hotel.today, daysAhead) });
  };
  const from = dayInput("from", 0);
  const to = dayInput("to", NIGHTS_SHOWN - 1);
  const night = dayInput("night", DAYS_TO_NIGHT);
  /** @type {[string, string][]} */
  const roomTypes = hotel.settings.rooms.map((type) => [type.code, hotel.nameOf(type)]);
  const room = select([["", say("all")], ...roomTypes], parameters.get("room") ?? "");

  /** @type {(route: string, query?: Record<string, string>) => Promise<any>} */
  const ask = (route, query) => get(`${hotel.path}/${route}`, { ...query, room: room.value });
  const [nights, pace, accuracy] = [h("div"), h("div", { class: "stack" }), h("div")];
  const drawNights = refresher(nights, async () => {
    return nightsCard(await ask("forecast", { from: from.value, to: to.value }), showPace);
  });
  const drawPace = refresher(pace, async () => paceView(await ask("forecast/pace", { date: night.value })));
  const drawAccuracy = refresher(accuracy, async () => accuracyCard(await ask("forecast/accuracy")));
  const drawAll = () => Promise.all([drawNights(), drawPace()]).then(() => drawAccuracy());

  /** @param {string} day */
  function showPace(day) {
    night.value = day;
    night.focus();
    return choose(night);
  }

  /** @param {EventTarget | null} control */
  function choose(control) {
    // A day that is being typed passes through years such as 0002.
    if (![from, to, night].every((input) => parseDay(input.value))) return;
    const chosen = { view: "forecast", from: from.value, to: to.value, night: night.value, room: room.value || null };
    history.replaceState(null, "", hotel.link("reports", chosen));
    if (control === room) return drawAll();
    return control === night ? drawPace() : drawNights();
  }

  const choices = [field(say("from"), from), field(say("to"), to), field(say("room_type"), room)];
  const nightChoice = h("div", { class: "fields choices" }, field(say("night"), night));
  const page = h(
    "div",
    { class: "page wide", onchange: (/** @type {Event} */ event) => choose(event.target) },
    h("div", { class: "fields choices" }, choices),
    nights,
    card(say("how_a_night_fills"), null, h("div", { class: "stack" }, nightChoice, pace)),
    accuracy,
  );
  fill(view, header, page);
  await drawAll();
}
