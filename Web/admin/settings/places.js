// @ts-check
// Finds where a fault lies: its item, its control, and what those are called. A path is as in `charges[0].amount`.

import { h, setAttributes, uniqueId } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { FACE_TAB } from "../face/forms.js";
import { itemTitle, settingName } from "../imports/setting-words.js";
import { RULES } from "../price-rules/tab.js";
import { say } from "../words/settings.js";
import { row } from "./groups.js";
import { itemsOf, listPath } from "./items.js";
import { PROPERTY_TAB } from "./property.js";
import { SECTIONS } from "./sections.js";
import { titleOf } from "./texts.js";
/** @import { Draft, Form } from "./inputs.js" */

const LAST_STEP = /(\.[^.[]*|\[\d+\]|^[^.[]*)$/;

/**
 * The item of a section's list in which a path lies, if it does.
 * @param {Draft} settings
 * @param {string} path
 */
export function itemAt(settings, path) {
  const [list, index] = path.split(/[[\]]/);
  const section = [...SECTIONS, RULES].find((each) => listPath(each) === list);
  return { section, item: section && itemsOf(section, settings)[Number(index)], itemPath: `${list}[${index}]` };
}

/**
 * One control may stand for a whole object or list, as for a location. A choice of keys stands for their owner.
 * @param {Element} view
 * @param {string} path
 * @returns {HTMLElement | null}
 */
export function controlAt(view, path) {
  const chooser = view.querySelector(`[data-chooses-for="${CSS.escape(path)}"]`);
  if (chooser instanceof HTMLElement) return chooser;
  for (let place = path; place; place = place.replace(LAST_STEP, "")) {
    const control = view.querySelector(`[data-path="${CSS.escape(place)}"]`);
    if (control instanceof HTMLElement) return control;
  }
  return null;
}

/**
 * "Charge City tax · Amount". The form is drawn out of sight, so that the field is named as it is labelled.
 * @param {Form} form
 * @param {string} path
 */
export function placeName(form, path) {
  const { section, item, itemPath } = itemAt(form.settings, path);
  if (!section || !item) {
    const forms = h("div", {}, PROPERTY_TAB.view(form), FACE_TAB.view(form));
    return labelOf(controlAt(forms, path)) || (path ? settingName(path) : say("settings"));
  }
  const control = controlAt(row(section.inputs)(item, form, itemPath), path);
  return factsText([itemTitle(section.key, titleOf(item, form.settings)), labelOf(control)]);
}

/**
 * Writes each fault under its control, in place of those that were there.
 * @param {Element} view
 * @param {{ path: string, text: string }[]} faults
 */
export function markControls(view, faults) {
  for (const old of view.querySelectorAll(".fault")) old.remove();
  for (const control of view.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    describe(control, (ids) => ids.slice(1));
  }
  for (const { path, text } of faults) {
    const control = controlAt(view, path);
    const holder = control?.closest(".field, fieldset");
    if (!control || !holder || holder.querySelector(":scope > .fault")) continue;
    const message = holder.appendChild(h("small", { class: "fault", id: uniqueId() }, text));
    if (!control.matches("input, select, textarea")) continue;
    control.ariaInvalid = "true";
    describe(control, (ids) => [message.id, ...ids]);
  }
}

/**
 * Changes which texts a screen reader says after a control's label.
 * @type {(control: Element, change: (ids: string[]) => string[]) => void}
 */
function describe(control, change) {
  const ids = change(control.getAttribute("aria-describedby")?.split(" ") ?? []);
  setAttributes(control, { "aria-describedby": ids.join(" ") || null });
}

/** @param {HTMLElement | null} control */
function labelOf(control) {
  const label = control?.closest(".field")?.querySelector("label");
  return factsText([control?.closest("fieldset")?.querySelector("legend")?.textContent, label?.textContent]);
}
