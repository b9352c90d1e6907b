// @ts-check
// The settings page: forms over a draft of the property file, with a trial quote beside them.

import { fill, h } from "../../common/dom.js";
import { patch } from "../../common/patch.js";
import { button, notice, pageHeader } from "../ui/controls.js";
import { announce } from "../ui/toast.js";
import { say } from "../words/settings.js";
import { draftOf } from "./codes.js";
import { fieldFaultText } from "./fault-words.js";
import { openItem } from "./items.js";
import { controlAt, itemAt, markControls, placeName } from "./places.js";
import { PROPERTY_TAB } from "./property.js";
import { reviewSettings } from "./saving.js";
import { TABS, tabWith } from "./tabs.js";
import { trialQuote } from "./trial.js";
/** @import { Fault } from "../core/shapes.js" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Draft } from "./inputs.js" */

/** @typedef {{ settings: Draft, revision: number }} Editing A draft, and the revision that it began from. */

/** The drafts that differ from what is saved, by property. They outlast a visit to another page. @type {Map<string, Editing>} */
const unsaved = new Map();

addEventListener("beforeunload", (event) => {
  if (unsaved.size > 0) event.preventDefault();
});

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export function show(view, { hotel, parameters, reload }) {
  /** @type {Editing} */
  const editing = unsaved.get(hotel.code) ?? { settings: draftOf(hotel.settings), revision: hotel.revision };
  /** @type {import("./inputs.js").Form} */
  const form = { hotel, settings: editing.settings, redraw, markFaults: () => markControls(body, faults) };
  let tab = TABS.find((each) => each.key === parameters.get("section")) ?? PROPERTY_TAB;
  /** What was wrong when the draft was last tried. @type {{ path: string, text: string }[]} */
  let faults = [];
  const tabs = h("div", { class: "tabs", role: "group", "aria-label": say("settings") });
  const body = h("div", { class: "stack settings", oninput: noteChange });
  const faultList = h("div", { class: "faults" });
  const trial = trialQuote(hotel, () => editing.settings, showFaults);

  function finish() {
    unsaved.delete(hotel.code);
    return reload();
  }

  async function save() {
    await trial.run();
    if (faults.length === 0) return reviewSettings(form, editing.revision, finish);
    announce(say("to_mend_before_saving"));
    goTo(faults[0].path);
  }

  const saveTools = h(
    "div",
    { class: "tools unsaved" },
    h("strong", {}, say("unsaved_changes")),
    button(say("discard"), finish),
    button(say("save"), save, { class: "primary" }),
  );

  function noteChange() {
    saveTools.hidden = JSON.stringify(editing.settings) === JSON.stringify(hotel.settings);
    if (saveTools.hidden) unsaved.delete(hotel.code);
    else unsaved.set(hotel.code, editing);
    trial.runSoon();
  }

  function redraw() {
    keepingPlace(view, () => {
      fill(
        tabs,
        TABS.map((each) => {
          const attributes = { "aria-pressed": String(each === tab), "data-path": `tab ${each.key}` };
          return button(each.title, () => showTab(each), attributes);
        }),
      );
      fill(body, tab.view(form));
      form.markFaults();
    });
    noteChange();
  }

  /** @param {import("./tabs.js").Tab} chosen */
  function showTab(chosen) {
    tab = chosen;
    history.replaceState(null, "", hotel.link("settings", { section: tab.key }));
    redraw();
  }

  /** @param {Fault[]} found */
  function showFaults(found) {
    faults = found.map((fault) => ({ path: fault.column ?? "", text: fieldFaultText(fault, editing.settings) }));
    form.markFaults();
    const items = faults.map(({ path, text }) => {
      return h("li", {}, button(placeName(form, path), () => goTo(path), { class: "link" }), " ", text);
    });
    patch(
      faultList,
      items.length > 0 && notice("warning", h("strong", {}, say("to_mend_before_saving")), h("ul", {}, items)),
    );
  }

  /** @param {string} path Of a key in the property file, such as `rooms[1].count`. */
  function goTo(path) {
    const { item } = itemAt(editing.settings, path);
    if (item) openItem(item);
    showTab(tabWith(path, form));
    const control = controlAt(body, path);
    for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    (control?.querySelector("input") ?? control)?.focus();
  }

  const side = h("div", { class: "stack side" }, faultList, trial.element);
  const header = pageHeader(say("settings"), saveTools, tabs);
  header.classList.add("over-tabs");
  fill(view, header, h("div", { class: "page wide with-side" }, body, side));
  redraw();
}

/**
 * Redraws, and then reopens the same folds and focuses the same control.
 * @param {HTMLElement} view
 * @param {() => void} draw
 */
function keepingPlace(view, draw) {
  const folds = () => [...view.querySelectorAll("details")].filter((fold) => fold.dataset.fold);
  const open = folds().filter((fold) => fold.open).map((fold) => fold.dataset.fold);
  const active = document.activeElement;
  const focused = active?.getAttribute("data-path");
  const caret = active instanceof HTMLInputElement ? active.selectionStart : null;
  draw();
  for (const fold of folds()) fold.open = open.includes(fold.dataset.fold);
  const control = focused && view.querySelector(`[data-path="${CSS.escape(focused)}"]`);
  if (control instanceof HTMLElement) control.focus();
  if (caret !== null && control instanceof HTMLInputElement) control.setSelectionRange(caret, caret);
}
