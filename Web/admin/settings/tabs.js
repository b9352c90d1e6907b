// @ts-check
// The tabs of the settings page.

import { h } from "../../common/dom.js";
import { FACE_TAB } from "../face/forms.js";
import { PRICE_RULES_TAB } from "../price-rules/tab.js";
import { SELLING_TAB } from "../selling/tab.js";
import { FIRST_STEPS_TAB } from "./first-steps.js";
import { sectionView } from "./items.js";
import { controlAt } from "./places.js";
import { PROPERTY_TAB } from "./property.js";
import { SECTIONS } from "./sections.js";
/** @import { Content } from "../../common/dom.js" */
/** @import { Form } from "./inputs.js" */

/**
 * @typedef {object} Tab
 * @property {string} key As the page's address has it.
 * @property {string} title
 * @property {(path: string) => boolean} [holds] Whether it edits this key, which lies in another tab's list.
 * @property {(form: Form) => Content} view
 */

/** @type {Tab[]} */
export const TABS = [
  FIRST_STEPS_TAB,
  PROPERTY_TAB,
  ...SECTIONS.map((section) => ({ ...section, view: (/** @type {Form} */ form) => sectionView(section, form) })),
  PRICE_RULES_TAB,
  FACE_TAB,
  SELLING_TAB,
];

/**
 * The tab on which a key of the property file is edited.
 * @param {string} path
 * @param {Form} form
 */
export function tabWith(path, form) {
  const [key] = path.split(/[.[]/);
  const ofList = TABS.find((tab) => tab.holds?.(path)) ?? TABS.find((tab) => tab.key === key);
  return ofList ?? (controlAt(h("div", {}, FACE_TAB.view(form)), path) ? FACE_TAB : PROPERTY_TAB);
}
