// @ts-check
// The page says when it is about to change: its root has `data-busy` until all the work in hand is drawn.

import { pressEnded } from "./pointer.js";

let jobCount = 0;

/** Gives the function to call, once, when the job is done. */
function beginJob() {
  jobCount += 1;
  document.documentElement.toggleAttribute("data-busy", true);
  // The timer lets whatever waited for the job draw, or begin another, before the page counts as idle.
  return () =>
    setTimeout(() => {
      jobCount -= 1;
      document.documentElement.toggleAttribute("data-busy", jobCount > 0);
    });
}

/**
 * Waits for something that will change the page, such as an answer. The page is busy meanwhile. The result is held
 * back while a control is being pressed, since drawing it could move the control away.
 * @template Result
 * @param {Promise<Result>} work
 */
export async function busyWith(work) {
  const endJob = beginJob();
  try {
    return await work;
  } finally {
    await pressEnded();
    endJob();
  }
}

/**
 * Runs an action once its calls have paused. The page is busy from the first call.
 * @param {number} milliseconds
 * @param {() => void} action
 */
export function debounced(milliseconds, action) {
  let latest = 0;
  return async () => {
    const turn = ++latest;
    await busyWith(new Promise((resolve) => setTimeout(resolve, milliseconds)));
    if (turn === latest) action();
  };
}

/**
 * Runs an action unless one is already running on this control. It is not disabled, since that would drop the focus.
 * @param {Element} control
 * @param {() => unknown} action
 */
export async function whileBusy(control, action) {
  if (control.hasAttribute("aria-busy")) return;
  control.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    control.removeAttribute("aria-busy");
  }
}
