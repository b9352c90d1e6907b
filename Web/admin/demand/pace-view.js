// @ts-check
// How one night is filling, beside the same weekday a year before.

import { dayText } from "../core/dates.js";
import { table } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { say } from "../words/forecast.js";
import { bandText, foldedFigures, roomsText } from "./estimates.js";
import { lineChart } from "./line-chart.js";
/** @import { Pace } from "api" */

/** @typedef {Pace["points"][number]} Point */

/** The table has a line for each week, and each day of the last one. */
const WEEK = 7;

/** @param {Pace} pace */
export function paceView(pace) {
  // A property that was not yet using Vacancy did not stand empty.
  const knowsLastYear = pace.points.some((point) => point.sold_last_year);
  const points = knowsLastYear ? pace.points : pace.points.map((point) => ({ ...point, sold_last_year: null }));
  const now = points.findLast((point) => point.sold !== null);
  const end = points[points.length - 1];

  const lastYear = knowsLastYear ? dayText(pace.date_last_year) : say("no_bookings_known");
  const headline = figures([
    [say("sold_so_far"), roomsText(now?.sold ?? null), say("of_rooms", { n: pace.capacity })],
    [say("this_time_last_year"), roomsText(now?.sold_last_year ?? null), lastYear],
    [say("forecast"), roomsText(pace.forecast), pace.forecast === null ? say("needs_history") : bandText(pace)],
    [say("last_year_in_the_end"), roomsText(end.sold_last_year), lastYear],
  ]);

  const listed = points.filter((point) => point === now || point.days_ahead < WEEK || point.days_ahead % WEEK === 0);
  const lines = listed.map((point) => [leadText(point), roomsText(point.sold), roomsText(point.sold_last_year)]);
  const title = say("pace_of", { day: dayText(pace.date) });
  const byLead = table(title, [say("when"), say("sold"), say("last_year")], lines, [1, 2]);
  return [headline, paceChart(title, pace, points, now), foldedFigures(say("figures_by_lead"), byLead)];
}

/**
 * @param {string} title
 * @param {Pace} pace
 * @param {Point[]} points
 * @param {Point} [now]
 */
function paceChart(title, pace, points, now) {
  /** Only the outcome is forecast, and not the way to it, so the line is straight. */
  const towards = (/** @type {number | null} */ outcome) => {
    return points.map((point) => {
      if (outcome === null || now?.days_ahead === 0) return null;
      if (point === now) return point.sold;
      return point.days_ahead === 0 ? outcome : null;
    });
  };
  const columns = points.map((point) => {
    const sold = { sold: roomsText(point.sold), earlier: roomsText(point.sold_last_year) };
    const text = say("lead_figures", { when: leadText(point), ...sold });
    return { label: say("days", { n: point.days_ahead }), text };
  });
  return lineChart(title, columns, [
    { name: say("capacity"), look: "limit", values: points.map(() => pace.capacity) },
    { name: say("likely"), look: "band", values: towards(pace.high), floors: towards(pace.low) },
    { name: say("last_year"), look: "earlier", values: points.map((point) => point.sold_last_year) },
    { name: say("forecast"), look: "forecast", values: towards(pace.forecast) },
    { name: say("sold"), look: "sold", values: points.map((point) => point.sold) },
  ]);
}

/** @param {Point} point */
function leadText({ days_ahead: n }) {
  return n === 0 ? say("on_the_day") : say("days_before", { n });
}
