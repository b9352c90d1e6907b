// @ts-check

import { h, styled } from "../../common/dom.js";
import { numberText } from "../core/language.js";
import { say } from "../words/reports.js";

/** @typedef {{ label: string, value: number | null, text: string }} Point */

const LABELS_SHOWN = 8;
const STEPS_UP = 4;

/**
 * A bar for each point. It is a picture to screen readers, for which the page has the same figures in a table.
 * @param {string} title
 * @param {Point[]} points
 * @param {(value: number) => string} [tickText]
 */
export function barChart(title, points, tickText = numberText) {
  const highest = points.reduce((max, point) => Math.max(max, point.value ?? 0), 0);
  const ticks = ticksUpTo(highest);
  const labelEvery = points.length <= 13 ? 1 : Math.ceil(points.length / LABELS_SHOWN);
  const bars = points.map((point, index) => {
    const bar = styled(h("i"), { height: `${100 * (point.value ?? 0) / ticks[0]}%` });
    return h(
      "div",
      { title: say("bar_title", { label: point.label, value: point.text }) },
      bar,
      index % labelEvery === 0 && h("small", {}, point.label),
    );
  });
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": say("chart_label", { title }) },
    h("div", { class: "ticks" }, ticks.map((tick) => h("small", {}, tickText(tick)))),
    h("div", { class: points.length > 120 ? "bars dense" : labelEvery > 1 ? "bars" : "bars few" }, bars),
  );
}

/** @param {number} highest Gives the marks of a scale that holds it, from the top down. */
export function ticksUpTo(highest) {
  const step = roundStep(highest / STEPS_UP);
  return Array.from({ length: STEPS_UP + 1 }, (_, index) => step * (STEPS_UP - index));
}

/** @param {number} minimum Gives the smallest round whole number that is no less. */
function roundStep(minimum) {
  const power = 10 ** Math.max(0, Math.floor(Math.log10(minimum)));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((factor) => factor * power);
  return steps.find((step) => step >= minimum && Number.isInteger(step)) ?? power;
}
