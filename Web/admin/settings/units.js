// @ts-check
// A room type's units, typed as "101-110, 201".

import { h } from "../../common/dom.js";
import { field } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { assign, pathTo } from "./inputs.js";
/** @import { Input } from "./inputs.js" */

/** Both ends have the same letters before their numbers, or the second has none. */
const RANGE = /^(?<stem>\D*)(?<first>\d+)\s*[-–]\s*(?:\k<stem>)?(?<last>\d+)$/;
const NUMBERED = /^(?<stem>\D*)(?<digits>\d+)$/;
/** A longer range is a slip of the finger, and would freeze the page. */
const LONGEST_RANGE = 2000;

/** @type {Input} */
export function unitsInput(room, _form, path) {
  /** @type {string[]} */
  const saved = room.units ?? [];
  const input = h("input", { value: unitsText(saved), autocomplete: "off", "data-path": pathTo(path, "units") });
  input.addEventListener("input", () => {
    const units = unitsIn(input.value, saved);
    assign(room, "units", units.length > 0 ? units : undefined);
    const count = document.querySelector(`[data-path="${pathTo(path, "count")}"]`);
    if (units.length === 0 || !(count instanceof HTMLInputElement)) return;
    room.count = units.length;
    count.value = String(units.length);
  });
  const element = field(say("room_numbers"), input, say("room_numbers_hint"));
  element.classList.add("long");
  return element;
}

/**
 * @param {string} text
 * @param {string[]} saved One of these is a name, even if it looks like a range.
 */
function unitsIn(text, saved) {
  return text.split(/[,;]/).map((part) => part.trim()).filter(Boolean).flatMap((part) => {
    const range = saved.includes(part) ? undefined : RANGE.exec(part)?.groups;
    const length = range ? Number(range.last) - Number(range.first) + 1 : 0;
    if (!range || length < 2 || length > LONGEST_RANGE) return [part];
    return Array.from({ length }, (_, index) => numbered(range.stem, range.first, index));
  });
}

/** @param {string[]} units Three or more in a row are written as a range. */
function unitsText(units) {
  /** @type {string[][]} */
  const runs = [];
  for (const unit of units) {
    const run = runs.at(-1) ?? [];
    const start = NUMBERED.exec(run[0] ?? "")?.groups;
    if (start && numbered(start.stem, start.digits, run.length) === unit) run.push(unit);
    else runs.push([unit]);
  }
  return runs.flatMap((run) => run.length > 2 ? [`${run[0]}-${run.at(-1)}`] : run).join(", ");
}

/** @type {(stem: string, digits: string, steps: number) => string} It keeps the zeros of "007". */
const numbered = (stem, digits, steps) => stem + String(Number(digits) + steps).padStart(digits.length, "0");
