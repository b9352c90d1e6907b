// @ts-check
// The codes of items. A new one gets its code from its name as it is saved, so staff need never see one. Whatever
// names an item follows when its code changes.

import { h } from "../../common/dom.js";
import { isSameCode } from "../core/text.js";
import { field } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { assign, pathTo } from "./inputs.js";
import { dropMentions, MENTIONS, renameMentions } from "./mentions.js";
import { titleOf } from "./texts.js";
/** @import { Draft, Input } from "./inputs.js" */

/** The lists whose items keep their prices, bookings and connections by `renamed_from`. */
const RENAMABLE = ["rooms", "plans", "charges"];

/** The code under which each item is saved. A new item has none. @type {WeakMap<Draft, string>} */
const savedCodes = new WeakMap();
/**
 * What the rest of the draft calls each item: its last code that was usable.
 * @type {WeakMap<Draft, string>}
 */
const mentionedAs = new WeakMap();

/** The new items that have a code only so that the draft can name them. @type {WeakSet<Draft>} */
const awaitingCodes = new WeakSet();

/** @param {Draft} saved Gives a copy to edit. */
export function draftOf(saved) {
  const draft = structuredClone(saved);
  for (const item of RENAMABLE.flatMap((list) => draft[list] ?? [])) {
    savedCodes.set(item, item.code);
  }
  return draft;
}

/**
 * @param {import("./section.js").Section} section
 * @param {Draft[]} others Those that are saved too, or it would take over the prices and bookings of a removed one.
 */
export function newItem(section, others) {
  const code = unusedCode(section.codeStem, others.map((item) => item.code));
  const item = { code, ...structuredClone(section.blank) };
  if ("name" in item) awaitingCodes.add(item);
  return item;
}

/**
 * The draft as it is to be saved.
 * @param {Draft} draft
 * @param {Draft} saved
 */
export function withCodesFromNames(draft, saved) {
  const settings = JSON.parse(JSON.stringify(draft));
  for (const list of Object.keys(MENTIONS)) {
    /** @type {Draft[]} */
    const items = settings[list] ?? [];
    for (const [index, item] of items.entries()) {
      if (!awaitingCodes.has(draft[list][index])) continue;
      const others = [...items.toSpliced(index, 1), ...saved[list] ?? []];
      const wanted = codeFrom(titleOf(item, settings)).toUpperCase() || item.code;
      const code = unusedCode(wanted, others.map((other) => other.code));
      renameMentions(settings, list, item.code, code);
      item.code = code;
    }
  }
  return settings;
}

/** @param {string} name "Café Azul" gives "Cafe-Azul". A name in another script may give nothing. */
export function codeFrom(name) {
  const plain = name.normalize("NFD").replace(/[\p{Mark}'’]/gu, "").replaceAll("ß", "ss");
  return (plain.match(/[a-z0-9]+/gi) ?? []).join("-").slice(0, 40);
}

/**
 * @param {string} wanted It gets a number if it is taken.
 * @param {string[]} taken
 */
export function unusedCode(wanted, taken) {
  let code = wanted;
  for (let number = 2; taken.some((other) => isSameCode(other, code)); number += 1) code = `${wanted}-${number}`;
  return code;
}

/** @type {Input} */
export function codeInput(item, form, path) {
  const list = path.slice(0, path.indexOf("["));
  if (!mentionedAs.has(item)) mentionedAs.set(item, item.code);
  const input = h("input", {
    autocomplete: "off",
    value: awaitingCodes.has(item) ? "" : item.code,
    "data-path": pathTo(path, "code"),
  });

  input.addEventListener("input", () => {
    const code = input.value.trim();
    const saved = savedCodes.get(item);
    awaitingCodes.delete(item);
    assign(item, "code", code);
    assign(item, "renamed_from", isSameCode(code, saved) ? undefined : saved);

    // On its way to a new code, it may pass through another item's.
    const isTaken = form.settings[list].some((/** @type {Draft} */ other) => {
      return other !== item && isSameCode(mentionedAs.get(other) ?? other.code, code);
    });
    if (!code || isTaken) return;
    renameMentions(form.settings, list, mentionedAs.get(item), code);
    mentionedAs.set(item, code);
    form.redraw();
  });
  const hint = awaitingCodes.has(item) ? say("made_from_the_name") : say("as_files_links_name");
  return field(say("code"), input, hint);
}

/** @type {(settings: Draft, list: string, removed: Draft) => void} */
export function dropMentionsOf(settings, list, removed) {
  dropMentions(settings, list, mentionedAs.get(removed) ?? removed.code);
}
