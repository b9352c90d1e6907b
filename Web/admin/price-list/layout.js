// @ts-check
// How a plan's table is laid out. The server keeps only nightly values, so this browser remembers the rest.

/** @import { Basis } from "./lines.js" */
/** @import { Run } from "./periods.js" */

/**
 * @typedef {object} Layout
 * @property {Basis} [basis]
 * @property {Run[]} periods Those that were added.
 * @property {Record<string, number[][]>} splits The weekdays of each column, by the period's id.
 */

/** @param {string} name Of the property and the plan. */
const itemOf = (name) => `vacancy.price-list.${name}`;

/**
 * @param {string} name
 * @returns {Layout}
 */
export function storedLayout(name) {
  return { periods: [], splits: {}, ...JSON.parse(localStorage.getItem(itemOf(name)) ?? "{}") };
}

/**
 * @param {string} name
 * @param {Layout} layout
 */
export function storeLayout(name, layout) {
  localStorage.setItem(itemOf(name), JSON.stringify(layout));
}
