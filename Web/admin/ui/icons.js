// @ts-check

import { svg } from "../../common/dom.js";

/** Strokes on a square of 24. */
const PATHS = {
  rates: "M4 5h16v14H4zM4 10h16M4 14.5h16M10 5v14M15 10v9",
  prices: "M4 4h7.5l8.5 8.5-7.5 7.5L4 11.5zM8.5 8.5h.01",
  desk: "M3 19h18M5 16a7 7 0 0 1 14 0zM12 9V6M10 6h4",
  groups: "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 19a6 5.5 0 0 1 12 0M15.5 5.3a3 3 0 0 1 0 5.4M17.5 14.2A6 5.5 0 0 1 21 19",
  imports: "M12 15V4M8 8l4-4 4 4M4 14v5h16v-5",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  channels: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  staff: "M4 5h16v14H4zM9.5 10.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M7.5 19a4.5 3.5 0 0 1 9 0",
  person: "M8.5 8a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M5 20a7 5.5 0 0 1 14 0",
  health: "M3 12h4l2.5-6 5 12 2.5-6h4",
  reports: "M5 20v-7M12 20V5M19 20V9",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 12.5 4.5 4.5L19 7.5",
  out: "M14 5h5v5M19 5l-8 8M17 14v5H5V7h5",
  leave: "M10 5H5v14h5M10 12h10M16 8l4 4-4 4",
  download: "M12 4v11M8 11l4 4 4-4M4 19h16",
  panel: "M4 5h16v14H4zM15 5v14",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
