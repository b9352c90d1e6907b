// @ts-check
/** @import { Controller } from "./controller.js" */
import { dayIn } from "./grid.js";

/** How long a press must last to count as a hold. */
export const HOLD_MS = 400;
/** How far a pointer may wander and still be at rest. */
const SLIP_PX = 8;
const SWIPE_PX = 48;

/**
 * @typedef {object} Press
 * @property {string} day
 * @property {number} x
 * @property {number} y
 * @property {boolean} dragsOnMove Whether moving starts a drag. If not, moving is a swipe or a scroll.
 * @property {boolean} [dragging]
 */

/**
 * A mouse drags a range at once. A finger swipes the pages, unless it rests first or starts on the check-in.
 * @param {Controller} picker
 */
export function listenToPointers(picker) {
  const { months, root } = picker.view;
  /** @type {Press | undefined} */
  let press;
  let holdTimer = 0;
  /** The last press was a drag or a swipe, so the click that follows it is no tap. */
  let wasGesture = false;

  /** @param {PointerEvent} event */
  const dayAtPointer = (event) => dayIn(root.elementFromPoint(event.clientX, event.clientY));
  const startDrag = () => {
    if (!press?.day) return;
    press.dragging = picker.startDrag(press.day);
    wasGesture = press.dragging;
  };
  const release = () => {
    clearTimeout(holdTimer);
    press = undefined;
  };

  months.addEventListener("pointerdown", (event) => {
    release();
    wasGesture = false;
    if (event.button !== 0 || !event.isPrimary) return;
    const day = dayIn(event.target);
    const isTouch = event.pointerType === "touch";
    const { anchor } = picker.selection;
    press = { day, x: event.clientX, y: event.clientY, dragsOnMove: !isTouch || day === anchor };
    // After a first tap, a finger that rests is making a slow second tap and not a new drag.
    if (isTouch && !anchor) holdTimer = setTimeout(startDrag, HOLD_MS);
  });

  months.addEventListener("pointermove", (event) => {
    const day = dayAtPointer(event);
    if (!event.buttons) release();
    if (press && !press.dragging && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PX) {
      clearTimeout(holdTimer);
      if (press.dragsOnMove && day && day !== press.day) startDrag();
    }
    if (event.pointerType !== "touch" || press?.dragging) picker.point(day);
  });

  months.addEventListener("pointerup", (event) => {
    const ended = press;
    release();
    if (!ended) return;
    const day = dayAtPointer(event);
    if (event.pointerType === "touch") picker.point("");
    if (ended.dragging) {
      if (day && day !== ended.day) picker.tap(day);
      return;
    }
    const across = event.clientX - ended.x;
    const down = event.clientY - ended.y;
    if (!ended.dragsOnMove && Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) {
      wasGesture = true;
      const isForward = picker.view.rightToLeft ? across > 0 : across < 0;
      picker.turn(isForward ? 1 : -1);
    }
  });

  months.addEventListener("pointercancel", release);
  months.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") picker.point("");
  });
  // Only this stops the page from scrolling under a drag that goes down a row.
  months.addEventListener("touchmove", (event) => {
    if (press?.dragging || press?.dragsOnMove) event.preventDefault();
  }, { passive: false });
  months.addEventListener("contextmenu", (event) => {
    if (press?.dragging) event.preventDefault();
  });
  // Taps are taken from clicks, since a screen reader sends nothing else. Its clicks have no `detail`.
  months.addEventListener("click", (event) => {
    const day = dayIn(event.target);
    const endsGesture = wasGesture && event.detail > 0;
    if (day && !endsGesture) picker.tap(day);
  });
}
