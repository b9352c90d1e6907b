// @ts-check
// How right the forecast has been.

import { h } from "../../common/dom.js";
import { percentText } from "../core/language.js";
import { card, empty, table } from "../ui/controls.js";
import { say } from "../words/forecast.js";
/** @import { ForecastAccuracy } from "api" */

/** @param {ForecastAccuracy} accuracy */
export function accuracyCard({ rows }) {
  const title = say("how_right");
  const lines = rows.flatMap(({ days_ahead: ahead, nights, error, nights_in_band: inBand }) => {
    if (error === null) return [];
    return [[say("days_before", { n: ahead }), say("rooms", { n: error }), percentText(100 * inBand / nights), nights]];
  });
  if (lines.length === 0) return card(title, null, empty(say("nothing_to_judge")));

  const titles = [say("made"), say("usual_miss"), say("in_the_range"), say("nights_tried")];
  const about = h("p", { class: "muted" }, say("about_accuracy"));
  return card(title, null, h("div", { class: "stack" }, about, table(title, titles, lines, [1, 2, 3])));
}
