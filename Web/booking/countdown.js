// @ts-check
import { now } from "./api.js";
import { h } from "./dom.js";

/**
 * A clock that runs down to an instant, and then calls `ended` once. It stops when it leaves the page.
 * @param {string} instant
 * @param {() => void} ended
 */
export function countdown(instant, ended) {
  const clock = h("strong", { role: "timer" });
  const draw = () => {
    const seconds = Math.max(0, Math.ceil((Date.parse(instant) - now()) / 1000));
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    clock.textContent = hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    return seconds;
  };
  const timer = setInterval(() => {
    if (clock.isConnected && draw() > 0) return;
    clearInterval(timer);
    if (clock.isConnected) ended();
  }, 250);
  draw();
  return clock;
}
