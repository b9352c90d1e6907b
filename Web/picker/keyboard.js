// @ts-check
/** @import { Controller } from "./controller.js" */
import { addDays, addMonths, rowStart } from "../common/days.js";
import { dayIn } from "./grid.js";

/** @param {Controller} picker */
export function listenToKeys(picker) {
  const { months } = picker.view;
  months.addEventListener("keydown", (event) => {
    const day = dayIn(event.target);
    if (!day || event.altKey || event.ctrlKey || event.metaKey) return;
    const destination = destinationOf(event, day, picker);
    if (destination) {
      picker.moveFocus(destination);
    } else if (event.key === "Enter" || event.key === " ") {
      picker.tap(day);
    } else if (event.key === "Escape" && picker.selection.anchor) {
      picker.clear();
    } else {
      // With no first tap to take back, Escape only hides the tip, and may go on to close the page's own dialog.
      if (event.key === "Escape") picker.point("");
      return;
    }
    event.preventDefault();
  });

  // Drawing can move the focus, so these wait for it to end rather than draw again in the middle.
  months.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) {
      queueMicrotask(() => picker.point(dayIn(target)));
    }
  });
  months.addEventListener("focusout", (event) => {
    if (!dayIn(event.relatedTarget)) queueMicrotask(() => picker.point(""));
  });
}

/**
 * The day to which a key moves the focus from `day`, if it is such a key.
 * @param {KeyboardEvent} event
 * @param {string} day
 * @param {Controller} picker
 */
function destinationOf({ key, shiftKey }, day, picker) {
  const { weekly, weekStart } = picker.selection.settings;
  const forward = picker.view.rightToLeft ? -1 : 1;
  /** @param {number} direction */
  const turnPage = (direction) => {
    if (shiftKey) return addMonths(day, direction * 12);
    return weekly ? addDays(day, direction * 7) : addMonths(day, direction);
  };
  const destinations = {
    ArrowLeft: addDays(day, -forward),
    ArrowRight: addDays(day, forward),
    ArrowUp: addDays(day, -7),
    ArrowDown: addDays(day, 7),
    Home: rowStart(day, weekStart),
    End: addDays(rowStart(day, weekStart), 6),
    PageUp: turnPage(-1),
    PageDown: turnPage(1),
  };
  return destinations[/** @type {keyof destinations} */ (key)];
}
