// @ts-check
// The control for an item's code. Whatever names the item follows when its code is edited.

import { h } from "../../common/dom.js";
import { isSameCode } from "../core/text.js";
import { field } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { assign, pathTo } from "./inputs.js";
/** @import { Draft, Input } from "./inputs.js" */

/** The lists whose items keep their prices, bookings and connections by `renamed_from`. */
const RENAMABLE = ["rooms", "plans", "charges"];

/** @type {Record<string, (settings: Draft) => [owner: Draft | undefined, key: string][]>} */
const MENTIONS = {
  rooms: (settings) => [
    ...keyOfEach(settings.rooms, "made_of"),
    ...keyOfEach(settings.plans, "rooms"),
    ...keyOfEach(settings.promotions, "rooms"),
    ...keyOfEach(settings.charges, "rooms"),
    ...keyOfEach(settings.charges, "by_room"),
    ...keyOfEach(settings.yield?.rules, "rooms"),
  ],
  plans: (settings) => [
    ...keyOfEach(settings.plans.map((/** @type {Draft} */ plan) => plan.derived), "from"),
    ...keyOfEach(settings.promotions, "plans"),
    ...keyOfEach(settings.charges, "plans"),
  ],
  seasons: (settings) => [...keyOfEach(settings.plans, "by_season"), ...keyOfEach(settings.yield?.rules, "seasons")],
  charges: (settings) => keyOfEach(settings.charges, "on"),
  promotions: () => [],
  rules: () => [],
};

/** The code under which each item is saved. A new item has none. @type {WeakMap<Draft, string>} */
const savedCodes = new WeakMap();
/**
 * What the rest of the draft calls each item: its last code that was usable.
 * @type {WeakMap<Draft, string>}
 */
const mentionedAs = new WeakMap();

/** @param {Draft} saved Gives a copy to edit. */
export function draftOf(saved) {
  const draft = structuredClone(saved);
  for (const item of RENAMABLE.flatMap((list) => draft[list] ?? [])) {
    savedCodes.set(item, item.code);
  }
  return draft;
}

/** @type {Input} */
export function codeInput(item, form, path) {
  const list = path.slice(0, path.indexOf("["));
  if (!mentionedAs.has(item)) mentionedAs.set(item, item.code);
  const input = h("input", {
    autocomplete: "off",
    value: item.code,
    "data-path": pathTo(path, "code"),
  });

  input.addEventListener("input", () => {
    const code = input.value.trim();
    const saved = savedCodes.get(item);
    assign(item, "code", code);
    assign(item, "renamed_from", isSameCode(code, saved) ? undefined : saved);

    // On its way to a new code, it may pass through another item's.
    const isTaken = form.settings[list].some((/** @type {Draft} */ other) => {
      return other !== item && isSameCode(mentionedAs.get(other) ?? other.code, code);
    });
    if (!code || isTaken) return;
    for (const [owner, key] of MENTIONS[list](form.settings)) {
      if (owner?.[key]) owner[key] = renamed(owner[key], mentionedAs.get(item), code);
    }
    mentionedAs.set(item, code);
    form.redraw();
  });
  return field(say("code"), input, say("as_files_links_name"));
}

/**
 * Drops the values that others hold for a removed item, since their controls go with it. A list
 * that names it is left for the admin to mend: an empty one would mean all.
 * @param {Draft} settings
 * @param {string} list
 * @param {Draft} item
 */
export function dropValuesFor(settings, list, item) {
  const code = mentionedAs.get(item) ?? item.code;
  for (const [owner, key] of MENTIONS[list](settings)) {
    if (!owner || typeof owner[key] !== "object" || Array.isArray(owner[key])) continue;
    const kept = Object.entries(owner[key]).filter(([each]) => !isSameCode(each, code));
    assign(owner, key, kept.length > 0 ? Object.fromEntries(kept) : undefined);
  }
}

/**
 * @param {Draft[] | undefined} owners
 * @param {string} key
 * @returns {[Draft, string][]}
 */
function keyOfEach(owners, key) {
  return (owners ?? []).map((owner) => [owner, key]);
}

/**
 * @param {string | string[] | Draft} mention A code, a list of codes, or an object whose keys are
 *   codes.
 * @param {string | undefined} old
 * @param {string} code
 */
function renamed(mention, old, code) {
  const swap = (/** @type {string} */ each) => isSameCode(each, old) ? code : each;
  if (typeof mention === "string") return swap(mention);
  if (Array.isArray(mention)) return mention.map(swap);
  return Object.fromEntries(Object.entries(mention).map(([each, value]) => [swap(each), value]));
}
