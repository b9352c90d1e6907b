// @ts-check
// The rooms that some nights have sold, and what they are expected to sell.

import { h } from "../../common/dom.js";
import { dayText, shortText } from "../core/dates.js";
import { button, card, notice, table } from "../ui/controls.js";
import { say } from "../words/forecast.js";
import { bandText, foldedFigures, roomsText } from "./estimates.js";
import { lineChart } from "./line-chart.js";
/** @import { Forecast } from "api" */

/**
 * @param {Forecast} forecast
 * @param {(night: string) => unknown} showPace
 */
export function nightsCard(forecast, showPace) {
  // A night that has come is its own forecast, which alone is not worth drawing.
  const hasAny = forecast.rows.some((row) => row.date > forecast.as_of && row.forecast !== null);
  const rows = hasAny ? forecast.rows : forecast.rows.map((row) => ({ ...row, forecast: null, low: null, high: null }));
  const columns = rows.map((row) => {
    const figures = { day: dayText(row.date), sold: row.sold, forecast: roomsText(row.forecast), band: bandText(row) };
    return { label: shortText(row.date), text: say("night_figures", figures) };
  });
  const chart = lineChart(say("rooms_by_night"), columns, [
    { name: say("capacity"), look: "limit", values: rows.map((row) => row.capacity) },
    { name: say("likely"), look: "band", values: rows.map((row) => row.high), floors: rows.map((row) => row.low) },
    { name: say("forecast"), look: "forecast", values: rows.map((row) => row.forecast) },
    { name: say("sold_so_far"), look: "sold", values: rows.map((row) => row.sold) },
  ]);

  const titles = [say("night"), say("sold_so_far"), say("forecast"), say("likely"), say("capacity")];
  const lines = rows.map((row) => [
    button(dayText(row.date), () => showPace(row.date), { class: "link" }),
    row.sold,
    roomsText(row.forecast),
    bandText(row),
    row.capacity,
  ]);
  const figures = foldedFigures(say("figures_by_night"), table(say("rooms_by_night"), titles, lines, [1, 2, 3, 4]));
  const about = hasAny && h("p", { class: "muted" }, say("about_the_band"));
  return card(say("rooms_by_night"), null, h("div", { class: "stack" }, whatIsNeeded(forecast), chart, about, figures));
}

/** @param {Forecast} forecast */
function whatIsNeeded({ rows, nights_needed: needed, nights_missing: n }) {
  const first = rows.find((row) => row.forecast === null);
  if (!first) return null;
  return notice(
    "info",
    h("strong", {}, say("too_little_history", { day: dayText(first.date) })),
    h("p", {}, say("history_needed", { needed, n })),
    h("p", {}, say("load_past_bookings")),
  );
}
