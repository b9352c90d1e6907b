// @ts-check

import { svg } from "../../common/dom.js";
import { say } from "../words/shared.js";

/** Strokes on a square of 24. */
const PATHS = {
  rates: say("m4_5h16v14h4zm4_10h16m4_14"),
  desk: say("m3_19h18m5_16a7_7"),
  imports: say("m12_15v4m8_8l4_4"),
  settings: say("m4_7h9m17_7h3m4_17h3m11"),
  health: say("m3_12h4l2_5_6"),
  reports: say("m5_20v_7m12_20v5m19_20v9"),
  lock: say("m6_11h12v9h6zm9_11v8a3_3"),
  left: "m14.5 6-6 6 6 6",
  right: "m9.5 6 6 6-6 6",
  up: "m6 14.5 6-6 6 6",
  down: "m6 9.5 6 6 6-6",
  plus: say("m12_5v14m5_12h14"),
  close: say("m6_6l12_12m18_6"),
  check: "m5 12.5 4.5 4.5L19 7.5",
  out: say("m14_5h5v5m19_5l_8"),
  leave: say("m10_5h5v14h5m10_12h10m16_8l4"),
  download: say("m12_4v11m8_11l4_4"),
  panel: say("m4_5h16v14h4zm15_5v14"),
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
