// @ts-check
// What the forms of the property file's lists share.

import { say } from "../words/settings.js";
import { codeInput } from "./codes.js";
import { folded } from "./groups.js";
import { whole } from "./inputs.js";
import { titleOf, wording } from "./texts.js";
/** @import { Draft, Input, Options } from "./inputs.js" */

/**
 * A list of the property file whose items have codes.
 * @typedef {object} Section
 * @property {string} key
 * @property {string} [parent] The key of the object that holds it, unless it is at the top.
 * @property {string} title
 * @property {string} codeStem What a new item's code starts with, unless one is made from its name.
 * @property {string} about
 * @property {Draft} blank What a new item starts as, beside its code.
 * @property {(item: Draft, settings: Draft) => string} summary
 * @property {Input[]} inputs
 */

/** @type {(items: Draft[] | undefined, settings: Draft) => Options} */
export const named = (items, settings) => {
  return (items ?? []).map((item) => [item.code, titleOf(item, settings)]);
};
/** @type {(key: string) => (settings: Draft, owner: Draft) => Options} */
export const others = (key) => (settings, owner) =>
  named(settings[key]?.filter((/** @type {Draft} */ item) => item !== owner), settings);

export const NAME = wording("name", say("name"));
export const CODE = folded(say("for_files_and_programs"), [codeInput]);
export const STAY_CONDITIONS = [
  whole("min_nights", say("fewest_nights")),
  whole("max_nights", say("most_nights")),
  whole("min_advance_days", say("book_at_least_days_ahead")),
  whole("max_advance_days", say("book_at_most_days_ahead")),
];
