// @ts-check
/** @import { Controller } from "./controller.js" */
import { addDays, addMonths, rowStart } from "./days.js";

const HOLD_MS = 400;
const REPEAT_MS = 160;
const SLIP_PX = 8;
const SWIPE_PX = 48;

/** @param {EventTarget | null} node */
const dayIn = (node) => (node instanceof Element && node.closest("td")?.dataset.date) || "";

/** @param {Controller} picker */
export function listen(picker) {
  const { view } = picker;
  listenToArrow(picker, view.previous, -1);
  listenToArrow(picker, view.next, 1);
  listenToPointers(picker);
  listenToKeys(picker);
  view.clear.addEventListener("click", () => picker.pick(picker.selection.with([])));
  view.action.addEventListener("click", () => picker.act());
}

/**
 * A click turns one page; holding the arrow keeps turning.
 * @param {Controller} picker
 * @param {HTMLElement} arrow
 * @param {number} direction
 */
function listenToArrow(picker, arrow, direction) {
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
    if (!event.button) timer = setTimeout(repeat, HOLD_MS);
  });
  for (const type of ["pointerup", "pointerleave", "pointercancel"]) {
    arrow.addEventListener(type, () => clearTimeout(timer));
  }
  arrow.addEventListener("contextmenu", (event) => held && event.preventDefault());
  // A click by keyboard has no detail, and follows no hold.
  arrow.addEventListener("click", (event) => (held && event.detail) || picker.turn(direction));
}

/**
 * A mouse drags a range at once. A finger swipes the pages, unless it rests first or starts on the check-in.
 * @param {Controller} picker
 */
function listenToPointers(picker) {
  const { months, root } = picker.view;
  /** @type {{ day: string, x: number, y: number, grips: boolean, dragging?: boolean } | undefined} */
  let press;
  let timer = 0;
  let gestured = false;
  /** @param {PointerEvent} event */
  const dayAtPointer = (event) => dayIn(root.elementFromPoint(event.clientX, event.clientY));
  const drag = () => {
    if (press?.day) gestured = press.dragging = picker.startDrag(press.day);
  };
  const release = () => {
    clearTimeout(timer);
    press = undefined;
  };

  months.addEventListener("pointerdown", (event) => {
    release();
    gestured = false;
    if (event.button || !event.isPrimary) return;
    const day = dayIn(event.target);
    const touch = event.pointerType === "touch";
    press = { day, x: event.clientX, y: event.clientY, grips: !touch || day === picker.selection.anchor };
    // A slow second tap is still the second tap.
    if (touch && !picker.selection.anchor) timer = setTimeout(drag, HOLD_MS);
  });
  months.addEventListener("pointermove", (event) => {
    const day = dayAtPointer(event);
    if (!event.buttons) release();
    if (press && !press.dragging && Math.hypot(event.clientX - press.x, event.clientY - press.y) > SLIP_PX) {
      clearTimeout(timer);
      if (press.grips && day && day !== press.day) drag();
    }
    if (event.pointerType !== "touch" || press?.dragging) picker.point(day);
  });
  months.addEventListener("pointerup", (event) => {
    const ended = press;
    release();
    if (!ended) return;
    const [across, down] = [event.clientX - ended.x, event.clientY - ended.y];
    const day = dayAtPointer(event);
    if (event.pointerType === "touch") picker.point("");
    if (ended.dragging) {
      if (day && day !== ended.day) picker.tap(day);
    } else if (!ended.grips && Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) {
      gestured = true;
      picker.turn((across < 0) === picker.view.rightToLeft ? -1 : 1);
    }
  });
  months.addEventListener("pointercancel", release);
  months.addEventListener("pointerleave", (event) => event.pointerType === "touch" || picker.point(""));
  // Only this stops the page from scrolling under a drag that goes down a row.
  months.addEventListener("touchmove", (event) => {
    if (press?.dragging || press?.grips) event.preventDefault();
  }, { passive: false });
  months.addEventListener("contextmenu", (event) => press?.dragging && event.preventDefault());
  // Taps are taken from clicks, which is all that a screen reader sends.
  months.addEventListener("click", (event) => {
    const day = dayIn(event.target);
    if (day && !(gestured && event.detail)) picker.tap(day);
  });
}

/** @param {Controller} picker */
function listenToKeys(picker) {
  const { months } = picker.view;
  months.addEventListener("keydown", (event) => {
    const day = dayIn(event.target);
    if (!day || event.altKey || event.ctrlKey || event.metaKey) return;
    const { selection } = picker;
    const { weekly, weekStart } = selection.settings;
    const forward = picker.view.rightToLeft ? -1 : 1;
    /** @param {number} sign */
    const paged = (sign) =>
      weekly && !event.shiftKey ? addDays(day, sign * 7) : addMonths(day, event.shiftKey ? sign * 12 : sign);
    const target = {
      ArrowLeft: addDays(day, -forward),
      ArrowRight: addDays(day, forward),
      ArrowUp: addDays(day, -7),
      ArrowDown: addDays(day, 7),
      Home: rowStart(day, weekStart),
      End: addDays(rowStart(day, weekStart), 6),
      PageUp: paged(-1),
      PageDown: paged(1),
    }[event.key];

    if (target) picker.moveFocus(target);
    else if (event.key === "Enter" || event.key === " ") picker.tap(day);
    else if (event.key === "Escape" && selection.anchor) picker.pick(selection.with([]));
    else return event.key === "Escape" && picker.point("");
    event.preventDefault();
  });
  months.addEventListener("focusin", ({ target }) => {
    // A drawing moves the focus itself, and must not start another.
    if (target instanceof Element && target.matches(":focus-visible")) {
      queueMicrotask(() => picker.point(dayIn(target)));
    }
  });
  months.addEventListener("focusout", (event) => dayIn(event.relatedTarget) || queueMicrotask(() => picker.point("")));
}
