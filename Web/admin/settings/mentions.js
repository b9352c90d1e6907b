// @ts-check
// Where the property file names an item of one of its lists by its code.

import { isSameCode } from "../core/text.js";
import { assign } from "./inputs.js";
/** @import { Draft } from "./inputs.js" */

/** @type {Record<string, (settings: Draft) => [owner: Draft | undefined, key: string][]>} */
export const MENTIONS = {
  rooms: (settings) => [
    ...keyOfEach(settings.rooms, "made_of"),
    ...keyOfEach(settings.plans, "rooms"),
    ...keyOfEach(settings.promotions, "rooms"),
    ...keyOfEach(settings.charges, "rooms"),
    ...keyOfEach(settings.charges, "by_room"),
    ...keyOfEach(settings.yield?.rules, "rooms"),
  ],
  plans: (settings) => [
    ...keyOfEach(settings.plans?.map((/** @type {Draft} */ plan) => plan.derived), "from"),
    ...keyOfEach(settings.promotions, "plans"),
    ...keyOfEach(settings.charges, "plans"),
  ],
  seasons: (settings) => [...keyOfEach(settings.plans, "by_season"), ...keyOfEach(settings.yield?.rules, "seasons")],
  charges: (settings) => keyOfEach(settings.charges, "on"),
  promotions: () => [],
  rules: () => [],
};

/**
 * Drops the values that others hold for a removed item, and takes it from their lists. A list that names nothing else
 * is left for the admin to mend, since an empty one would mean all.
 * @param {Draft} settings
 * @param {string} list
 * @param {string} code
 */
export function dropMentions(settings, list, code) {
  for (const [owner, key] of MENTIONS[list](settings)) {
    if (!owner || typeof owner[key] !== "object") continue;
    if (Array.isArray(owner[key])) {
      const kept = owner[key].filter((each) => !isSameCode(each, code));
      if (kept.length > 0) owner[key] = kept;
    } else {
      const kept = Object.entries(owner[key]).filter(([each]) => !isSameCode(each, code));
      assign(owner, key, kept.length > 0 ? Object.fromEntries(kept) : undefined);
    }
  }
}

/** @type {(settings: Draft, list: string, old: string | undefined, code: string) => void} */
export function renameMentions(settings, list, old, code) {
  for (const [owner, key] of MENTIONS[list](settings)) {
    if (owner?.[key]) owner[key] = renamed(owner[key], old, code);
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
