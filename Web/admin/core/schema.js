// @ts-check
// The bounds of the settings, from the property file's schema.

import { get } from "./server.js";

/**
 * @typedef {object} Schema
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {Schema} [items]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [maxLength]
 * @property {string} [pattern]
 */

/** @type {Schema | undefined} */
let root;

/** The shell waits for this before it shows a page. */
export async function loadSchema() {
  root ??= await get("/property.schema.json");
}

/**
 * The attributes that keep an input within a setting's bounds.
 * @param {string} path Such as `rooms[0].max_guests`.
 */
export function boundsOf(path) {
  const steps = path.replaceAll("]", "").split(/[.[]/);
  const { minimum, maximum, maxLength, pattern } = steps.reduce(stepInto, root) ?? {};
  // HTML wants a hyphen at the end of a character class to be escaped.
  return { min: minimum, max: maximum, maxlength: maxLength, pattern: pattern?.replaceAll("-]", "\\-]") };
}

/**
 * @param {Schema | undefined} schema
 * @param {string} step
 */
function stepInto(schema, step) {
  const inner = schema?.items ?? schema?.properties?.[step] ?? schema?.additionalProperties;
  return typeof inner === "object" ? inner : undefined;
}
