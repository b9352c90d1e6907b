// @ts-check
// The changed settings of a report, a change to a line. The server gives whatever is new or removed as one piece.

import { h } from "../../common/dom.js";
import { itemName, takeNamesFrom } from "../messages/names.js";
import { ruleText } from "../price-rules/rule-words.js";
import { say } from "../words/setting-names.js";
import { valueText } from "./setting-values.js";
import { itemTitle, settingName, TRANSLATED } from "./setting-words.js";
/** @import { Hotel, Named } from "../core/hotel.js" */
/** @import { ImportReport } from "api" */

/** @typedef {{ steps: string[], before: unknown, after: unknown }} Change Null is no value. */

/**
 * Each has the setting's name, and its values before and after. New room types and the like are named from now on.
 * @param {Hotel} hotel
 * @param {ImportReport} report
 */
export function settingRows(hotel, report) {
  const changes = report.settings
    .map((change) => ({ steps: change.key.split("."), before: parsed(change.old), after: parsed(change.new) }))
    .flatMap((change) => divided(change, hotel.settings.language ?? "en"));
  takeNamesFrom(hotel.settings, newItems(changes));
  const currency = String(changes.find(({ steps }) => steps.join() === "currency")?.after ?? hotel.currency);
  return changes.map(({ steps, before, after }) => [
    settingName(steps.join(".")),
    h("span", { class: "muted" }, valueView(hotel, steps, before, hotel.currency)),
    h("b", {}, isItem(steps) && after === null ? say("value_removed") : valueView(hotel, steps, after, currency)),
  ]);
}

/** @param {string | null} text Names and amounts come as they are, and anything else as JSON. */
function parsed(text) {
  if (text === null || !/^([[{]|true$|false$)/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** @param {string[]} steps Whether they lead to a whole room type, plan, rule or the like. */
function isItem(steps) {
  const inList = steps[0] === "yield" ? steps.slice(1) : steps;
  return inList.length === 2 && itemTitle(inList[0], "") !== "";
}

/**
 * @param {Change} change
 * @param {string} language The property's.
 * @returns {Change[]}
 */
function divided(change, language) {
  const { steps } = change;
  const [before, after] = [change.before, change.after].map((value) => {
    const isOwnText = typeof value === "string" && TRANSLATED.includes(steps.at(-1) ?? "");
    return isOwnText ? { [language]: value } : membersOf(value);
  });
  const hasMembers = [change.before, change.after].some((value) => value && typeof value === "object");
  if (isItem(steps) || !hasMembers || !before || !after) return [change];
  const parts = Object.keys({ ...before, ...after })
    .map((key) => ({ steps: [...steps, key], before: before[key] ?? null, after: after[key] ?? null }))
    .filter((part) => JSON.stringify(part.before) !== JSON.stringify(part.after));
  return parts.length > 0 ? parts.flatMap((part) => divided(part, language)) : [change];
}

/**
 * An object's members, or a list's items by their codes.
 * @param {unknown} value
 * @returns {Record<string, unknown> | null}
 */
function membersOf(value) {
  if (!Array.isArray(value)) return typeof value === "object" ? { ...value } : null;
  return value.every((item) => item?.code) ? Object.fromEntries(value.map((item) => [item.code, item])) : null;
}

/** @param {Change[]} changes Gives lists that name what is new, or has a new code. */
function newItems(changes) {
  /** @type {Record<string, Named[]>} */
  const lists = {};
  for (const { steps, after } of changes) {
    const [list, code, key] = steps;
    if (!after) continue;
    if (isItem(steps)) {
      const name = typeof after === "object" ? Reflect.get(after, "name") : after;
      (lists[list] ??= []).push({ code, name });
    } else if (key === "code") {
      (lists[list] ??= []).push({ code: String(after), name: itemName(list, code) });
    }
  }
  return lists;
}

/** @type {(hotel: Hotel, steps: string[], value: unknown, currency: string) => string | HTMLElement[]} */
function valueView(hotel, steps, value, currency) {
  if (value === null) return "–";
  const [parent, last = ""] = ["", ...steps].slice(-2);
  if (isItem(steps)) {
    if (typeof value !== "object") return String(value);
    return parent === "rules" ? ruleText(value, hotel.settings) : hotel.nameOf(/** @type {Named} */ (value));
  }
  // The key of a translation is its language, and that of a room type's own amount is its code.
  const key = [...TRANSLATED, "by_room"].includes(parent) ? parent : last;
  const hasSteps = Array.isArray(value) && typeof value[0] === "object";
  return hasSteps ? value.map((step) => h("div", {}, valueText(key, step, currency))) : valueText(key, value, currency);
}
