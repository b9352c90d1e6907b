// @ts-check
// What the user's hand is doing, so that a page can keep still under it.

const CONTROLS = "button, a, summary, label";
/** A finger's click comes a little after it is lifted, or not at all. */
const CLICK_DELAY_MS = 350;
/** A pointer that moved this lately may be on its way to a control. */
const AIMING_MS = 1500;

let press = Promise.resolve();
let endPress = () => {};
let clickTimer = 0;
let lastMove = -Infinity;

/** Settles once no control is being pressed. */
export const pressEnded = () => press;

/** Settles once the pointer has come to rest. A change that nobody asked for waits for this. */
export async function pointerRested() {
  while (performance.now() - lastMove < AIMING_MS) {
    await new Promise((resolve) => setTimeout(resolve, AIMING_MS / 3));
  }
  await press;
}

addEventListener("pointerdown", (event) => {
  clearTimeout(clickTimer);
  endPress();
  const isOnControl = event.target instanceof Element && event.target.closest(CONTROLS);
  if (event.button !== 0 || !isOnControl) return;
  press = new Promise((resolve) => {
    // By a timer, so that the control's own listener gets the click first.
    endPress = () => setTimeout(resolve);
  });
}, true);

addEventListener("pointerup", () => {
  clickTimer = setTimeout(endPress, CLICK_DELAY_MS);
}, true);

for (const type of ["click", "pointercancel", "contextmenu"]) addEventListener(type, () => endPress(), true);
addEventListener("blur", () => endPress());

addEventListener("pointermove", () => {
  lastMove = performance.now();
}, true);
