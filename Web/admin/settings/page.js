// @ts-check
// The settings page: forms over a draft of the property file, with a trial quote beside them.

import { ApiError } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { patch } from "../../common/patch.js";
import { faultText } from "../core/faults.js";
import { factsText } from "../core/language.js";
import { send } from "../core/server.js";
import { nameOf } from "../core/text.js";
import { Review } from "../imports/review.js";
import { itemTitle, settingName } from "../imports/setting-words.js";
import { toastWithUndo } from "../imports/undo.js";
import { RULES } from "../price-rules/tab.js";
import { button, notice, pageHeader } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { draftOf } from "./codes.js";
import { itemsOf, listPath, openItem } from "./items.js";
import { SECTIONS } from "./sections.js";
import { TABS, tabWith } from "./tabs.js";
import { trialQuote } from "./trial.js";
/** @import { Hotel } from "../core/hotel.js" */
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
  const form = { hotel, settings: editing.settings, redraw };
  let tab = TABS.find((each) => each.key === parameters.get("section")) ?? TABS[0];
  const tabs = h("div", { class: "tabs", role: "group", "aria-label": say("settings") });
  const body = h("div", { class: "stack", oninput: noteChange });
  const faultList = h("div", { class: "faults" });
  const trial = trialQuote(hotel, () => editing.settings, showFaults);

  function finish() {
    unsaved.delete(hotel.code);
    return reload();
  }
  const save = button(say("save"), () => reviewSettings(hotel, editing, finish), { class: "primary" });
  const saveTools = h(
    "div",
    { class: "tools unsaved" },
    h("strong", {}, say("unsaved_changes")),
    button(say("discard"), finish),
    save,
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
    });
    noteChange();
  }

  /** @param {import("./tabs.js").Tab} chosen */
  function showTab(chosen) {
    tab = chosen;
    history.replaceState(null, "", hotel.link("settings", { section: tab.key }));
    redraw();
  }

  /** @param {Fault[]} faults */
  function showFaults(faults) {
    for (const control of body.querySelectorAll(":is(input, select, textarea)[data-path]")) {
      control.ariaInvalid = String(faults.some((fault) => fault.column === control.getAttribute("data-path")));
    }
    const items = faults.map((fault) => {
      const { column } = fault;
      const name = column ? placeName(hotel, editing.settings, column) : say("settings");
      return h("li", {}, button(name, () => goTo(column ?? ""), { class: "link" }), " ", faultText(fault));
    });
    patch(
      faultList,
      items.length > 0 && notice("warning", h("strong", {}, say("to_mend_before_saving")), h("ul", {}, items)),
    );
  }

  /** @param {string} path Of a key in the property file, such as `rooms[1].count`. */
  function goTo(path) {
    const [key] = /^\w+/.exec(path) ?? [];
    const { item } = itemAt(editing.settings, path);
    if (item) openItem(item);
    showTab(TABS.find((each) => each.holds?.(path)) ?? (key ? tabWith(key, form) : TABS[0]));
    // One control may stand for a whole object, as for a location.
    const control = withPath(view, path) ?? withPath(view, path.replace(/\.\w+$/, ""));
    for (let fold = control?.closest("details"); fold; fold = fold.parentElement?.closest("details")) fold.open = true;
    control?.focus();
  }

  const side = h("div", { class: "stack side" }, faultList, trial.element);
  fill(view, pageHeader(say("settings"), tabs, saveTools), h("div", { class: "page wide with-side" }, body, side));
  redraw();
}

/**
 * Shows the server's preview of a draft, and saves it if that is confirmed.
 * @param {Hotel} hotel
 * @param {Editing} editing
 * @param {() => Promise<void>} onSaved
 */
function reviewSettings(hotel, { settings, revision }, onSaved) {
  const review = new Review(hotel, {
    title: say("review_and_save"),
    label: () => say("save_the_settings"),
    request(query) {
      const options = { query: { ...query, seen_revision: revision }, body: settings };
      return send("PUT", `${hotel.path}/settings`, options).catch((error) => {
        const faults = error instanceof ApiError ? error.problem.faults ?? [] : [];
        for (const fault of faults) fault.column &&= placeName(hotel, settings, fault.column);
        throw error;
      });
    },
    async onDone(report) {
      await onSaved();
      toastWithUndo(hotel, say("the_settings_are_saved"), report.id, onSaved);
    },
    onEditConflict(error) {
      const advice = h("p", {}, say("discard_your_changes_see"));
      review.dialog.say([notice("danger", error.message), advice]);
    },
  });
  review.open();
}

/**
 * "Charge City tax · Amount"
 * @param {Hotel} hotel
 * @param {Draft} settings
 * @param {string} path As a fault gives it, such as `charges[0].amount`.
 */
function placeName(hotel, settings, path) {
  const { section, item, rest } = itemAt(settings, path);
  if (!section || !item) return settingName(hotel, path);
  const name = nameOf({ code: item.code ?? "", name: item.name }, settings.language);
  const steps = rest.map((step) => /^\d+$/.test(step) ? Number(step) + 1 : step);
  const title = itemTitle(section.key, name);
  return factsText([title, steps.length > 0 && settingName(hotel, steps.join("."))]);
}

/**
 * The item of a section's list in which a path lies, if it does, and the steps from there.
 * @param {Draft} settings
 * @param {string} path
 */
function itemAt(settings, path) {
  const [list, index, ...inner] = path.split(/\[|\]\.?/);
  const section = [...SECTIONS, RULES].find((each) => listPath(each) === list);
  const rest = inner.flatMap((steps) => steps.split(".")).filter(Boolean);
  return { section, item: section && itemsOf(section, settings)[Number(index)], rest };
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
  const control = focused ? withPath(view, focused) : null;
  control?.focus();
  if (caret !== null && control instanceof HTMLInputElement) control.setSelectionRange(caret, caret);
}

/**
 * @param {HTMLElement} view
 * @param {string} path
 * @returns {HTMLElement | null}
 */
function withPath(view, path) {
  return view.querySelector(`[data-path="${CSS.escape(path)}"]`);
}
