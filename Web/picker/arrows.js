// @ts-check
/** @import { Controller } from "./controller.js" */
import { HOLD_MS } from "./pointers.js";

const REPEAT_MS = 160;

/**
 * A click turns one page; holding the arrow keeps turning.
 * @param {Controller} picker
 * @param {HTMLElement} arrow
 * @param {number} direction
 */
export function listenToArrow(picker, arrow, direction) {
  let timer = 0;
  let held = false;
  const repeat = () => {
    held = true;
    picker.turn(direction);
    if (arrow.isConnected) timer = setTimeout(repeat, REPEAT_MS);
  };
  arrow.addEventListener("pointerdown", (event) => {
    held = false;
    clearTimeout(timer);
    if (event.button === 0) timer = setTimeout(repeat, HOLD_MS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    arrow.addEventListener(type, () => clearTimeout(timer));
  }
  arrow.addEventListener("contextmenu", (event) => {
    if (held) event.preventDefault();
  });
  arrow.addEventListener("click", (event) => {
    // The click that ends a hold turns no further page. A click by keyboard has no `detail`, and ends no hold.
    const endsHold = held && event.detail > 0;
    if (!endsHold) picker.turn(direction);
  });
}
