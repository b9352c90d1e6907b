// @ts-check
// What the forecast's cards have in common.

import { h } from "../../common/dom.js";
import { numberText } from "../core/language.js";
import { say } from "../words/forecast.js";
/** @import { Content } from "../../common/dom.js" */

/** @typedef {{ forecast: number | null, low: number | null, high: number | null }} Estimate */

/** @param {number | null} rooms */
export const roomsText = (rooms) => rooms === null ? "–" : numberText(rooms);

/** @param {Estimate} estimate */
export function bandText({ low, high }) {
  return low === null || high === null ? "–" : say("band", { low, high });
}

/**
 * A chart's table, folded away under it.
 * @param {string} summary
 * @param {Content} table
 */
export function foldedFigures(summary, table) {
  return h("details", { class: "more" }, h("summary", {}, summary), table);
}
