// @ts-check
// Lines and bands over one scale, in the frame that bar charts have.

import { h, svg } from "../../common/dom.js";
import { numberText } from "../core/language.js";
import { ticksUpTo } from "../insight/chart.js";
import { say } from "../words/forecast.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {"sold" | "forecast" | "band" | "earlier" | "limit"} look
 * @property {(number | null)[]} values One for each column. Null ones are passed over.
 * @property {(number | null)[]} [floors] For a band, its lower edge.
 */
/** @typedef {{ label: string, text: string }} Column `text` says all its figures, for the pointer. */

/** As many as fit a phone. */
const LABELS_SHOWN = 4;

/**
 * It is a picture to screen readers, so the same figures must follow it in a table.
 * @param {string} title
 * @param {Column[]} columns
 * @param {Series[]} allSeries Later ones are drawn over earlier ones.
 */
export function lineChart(title, columns, allSeries) {
  const shown = allSeries.filter(({ values }) => values.some((value) => value !== null));
  const ticks = ticksUpTo(Math.max(0, ...shown.flatMap(({ values }) => values.map(Number))));
  const frame = { viewBox: `0 0 ${columns.length} ${ticks[0]}`, preserveAspectRatio: "none" };
  const paths = shown.map((series) => svg("path", { class: series.look, d: outline(series, ticks[0]) }));

  const labelEvery = Math.max(1, Math.floor(columns.length / LABELS_SHOWN));
  const strips = columns.map(({ label, text }, index) => {
    // A label begins at its column, and needs room to the right of it.
    const hasLabel = index % labelEvery === 0 && index + labelEvery <= columns.length;
    return h("div", { title: text }, hasLabel && h("small", {}, label));
  });
  const chart = h(
    "div",
    { class: "chart lines", role: "img", "aria-label": say("chart_label", { title }) },
    h("div", { class: "ticks" }, ticks.map((tick) => h("small", {}, numberText(tick)))),
    h("div", { class: "bars" }, svg("svg", frame, paths), strips),
  );
  const keys = shown.toReversed().map(({ name, look }) => h("li", {}, h("i", { class: look }), name));
  return h("div", {}, chart, h("ul", { class: "series", "aria-hidden": "true" }, keys));
}

/**
 * @param {Series} series
 * @param {number} top The value at the chart's upper edge.
 */
function outline({ values, floors }, top) {
  const corners = (/** @type {(number | null)[]} */ edge) => {
    return edge.flatMap((value, index) => value === null ? [] : [`${index + 0.5},${top - value}`]);
  };
  // The last step has no length, so that a line of one point still shows as a dot.
  if (!floors) return `M${corners(values).join("L")}h0`;
  return `M${[...corners(values), ...corners(floors).reverse()].join("L")}Z`;
}
