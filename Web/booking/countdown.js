// @ts-check
import { h } from "../common/dom.js";
import { say } from "./language.js";
import { now } from "./requests.js";

/**
 * A line with a clock that runs down to an instant, and then calls `ended` once. It stops when it leaves the page.
 * @param {string} instant
 * @param {() => void} ended
 */
export function countdown(instant, ended) {
  const clock = h("strong", { role: "timer" });
  const draw = () => {
    const seconds = Math.max(0, Math.ceil((Date.parse(instant) - now()) / 1000));
    const hours = Math.floor(seconds / 3600);
    const minutes = Math.floor(seconds / 60) % 60;
    const minutesAndSeconds = `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
    clock.textContent = hours ? say("hours_and_minutes", { hours, minutes }) : minutesAndSeconds;
    return seconds;
  };
  const timer = setInterval(() => {
    if (clock.isConnected && draw() > 0) return;
    clearInterval(timer);
    if (clock.isConnected) ended();
  }, 250);
  draw();
  return h("p", {}, `${say("time_left")} `, clock);
}
