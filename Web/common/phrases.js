// @ts-check

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Phrase A text, or one for each plural category. */

/**
 * Chooses a phrase's form, and replaces each `{name}` in it. A value is never read for further names.
 * @param {Phrase} phrase
 * @param {Intl.LDMLPluralRule} category
 * @param {(name: string) => string | undefined} valueOf
 */
export function fillIn(phrase, category, valueOf) {
  const text = typeof phrase === "string" ? phrase : phrase[category] ?? phrase.other ?? "";
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => valueOf(name) ?? placeholder);
}
