// @ts-check
// Keeps a part of a page up to date, without taking anything from under the user's hand.

import { asRefusal } from "../../common/api.js";
import { patch } from "../../common/patch.js";
import { pointerRested } from "../../common/pointer.js";
import { notice } from "./controls.js";
/** @import { Content } from "../../common/dom.js" */

/**
 * Gives a function that patches an element with what `load` makes. If calls overlap, the latest one wins.
 * @param {HTMLElement} element
 * @param {() => Promise<Content>} load
 * @returns {(options?: { isUnasked?: boolean }) => Promise<void>} One that the user did not ask for is drawn only
 *   once the pointer is at rest.
 */
export function refresher(element, load) {
  let latest = 0;
  let drawn = 0;
  let latestAsked = 0;
  return async ({ isUnasked = false } = {}) => {
    const turn = ++latest;
    if (!isUnasked) latestAsked = turn;
    const content = await load().catch((error) => notice("warning", asRefusal(error).message));
    if (isUnasked) await pointerRested();
    // An unasked one may wait for long, so it does not hold up one that was asked for.
    if (turn < latestAsked || turn < drawn) return;
    drawn = turn;
    patch(element, content);
  };
}

/**
 * Refreshes until the page is left, but not while the tab is hidden or a dialog is open.
 * @param {number} seconds
 * @param {AbortSignal} signal
 * @param {(options: { isUnasked: boolean }) => unknown} refresh
 */
export function refreshEvery(seconds, signal, refresh) {
  if (signal.aborted) return;
  const timer = setInterval(() => {
    if (!document.hidden && !document.querySelector("dialog")) refresh({ isUnasked: true });
  }, seconds * 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}
