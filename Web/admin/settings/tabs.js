// @ts-check
// The tabs of the settings page.

import { h } from "../../common/dom.js";
import { FACE_TAB } from "../face/forms.js";
import { PRICE_RULES_TAB } from "../price-rules/tab.js";
import { SELLING_TAB } from "../selling/tab.js";
import { say } from "../words/settings.js";
import { row } from "./groups.js";
import { sectionView } from "./items.js";
import { PROPERTY_INPUTS, SECTIONS } from "./sections.js";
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
  {
    key: "property",
    title: say("property"),
    view: (form) => h("div", { class: "card" }, row(PROPERTY_INPUTS)(form.settings, form, "")),
  },
  ...SECTIONS.map((section) => ({ ...section, view: (/** @type {Form} */ form) => sectionView(section, form) })),
  PRICE_RULES_TAB,
  FACE_TAB,
  SELLING_TAB,
];

/**
 * The tab on which a key at the top of the property file is edited.
 * @param {string} key
 * @param {Form} form
 */
export function tabWith(key, form) {
  const hasControl = h("div", {}, FACE_TAB.view(form)).querySelector(`[data-path^="${CSS.escape(key)}"]`);
  return TABS.find((tab) => tab.key === key) ?? (hasControl ? FACE_TAB : TABS[0]);
}
