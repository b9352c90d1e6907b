// @ts-check
// What inputs may hold, from the property file's schema and the API's description.

import { get } from "./server.js";

/**
 * @typedef {object} Schema
 * @property {Record<string, Schema>} [properties]
 * @property {Schema | boolean} [additionalProperties]
 * @property {Schema} [items]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {number} [maxLength]
 * @property {number} [maxItems]
 * @property {string} [pattern]
 * @property {string[]} [enum]
 */

/** @type {Schema | undefined} */
let root;
/** The shapes that the API names. @type {Record<string, Schema>} */
let shapes = {};

/** The shell waits for this before it shows a page. */
export async function loadSchema() {
  if (root) return;
  const [settings, api] = await Promise.all([get("/property.schema.json"), get("/openapi.json")]);
  root = settings;
  shapes = api.components.schemas;
}

/**
 * The attributes that keep an input within a setting's bounds.
 * @param {string} path Such as `rooms[0].max_guests`.
 */
export function boundsOf(path) {
  return attributesOf(settingSchema(path));
}

/**
 * The same for a key of one of the API's shapes.
 * @param {string} shape Such as `Guest`.
 * @param {string} key
 */
export function requestBounds(shape, key) {
  return attributesOf(shapes[shape]?.properties?.[key]);
}

/** @param {string} shape One of the API's lists of codes, such as `PaymentMethod`. */
export function optionsOf(shape) {
  return shapes[shape]?.enum ?? [];
}

/** @param {string} path */
export function settingSchema(path) {
  return path.replaceAll("]", "").split(/[.[]/).reduce(stepInto, root);
}

/** @param {Schema} schema */
function attributesOf({ minimum, maximum, maxLength, pattern } = {}) {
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
