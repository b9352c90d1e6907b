// @ts-check
// The imports page: a place to drop a file, and the history of every change to rates and settings.

import { fill, h } from "../../common/dom.js";
import { listText } from "../core/language.js";
import { get } from "../core/server.js";
import { badge, button, card, empty, pageHeader, table } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher } from "../ui/refresh.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/imports.js";
import { fileCard } from "./loading.js";
import { importTitle } from "./report.js";
import { offerUndo, toastWithUndo } from "./undo.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Answer, PastImport } from "api" */
/** @import { PageContext } from "../shell/shell.js" */

const IMPORTS_IN_PAGE = 25;

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, parameters, signal, reload }) {
  const work = h("div");
  const history = h("div", { class: "stack" });

  /** @param {File} file */
  function begin(file) {
    fill(
      work,
      fileCard(hotel, file, async (report) => {
        if (!report) return fill(work, dropZone(begin));
        // The file may have been a property file, so the settings are read again too.
        await reload();
        toastWithUndo(hotel, say("file_is_loaded", { file: file.name }), report.id, reload);
      }),
    );
    work.querySelector("button")?.focus();
  }

  listenToDrops(work, begin, signal);
  fill(work, dropZone(begin));
  fill(view, pageHeader(say("imports")), h("div", { class: "page" }, work, card(say("history"), null, history)));
  await refresher(history, () => historyView(hotel, parameters.get("before"), reload))();
}

/** @param {(file: File) => void} onFile */
function dropZone(onFile) {
  const input = h("input", { type: "file", class: "unseen" });
  const zone = h(
    "label",
    { class: "drop" },
    icon("imports"),
    h("strong", {}, say("drop_file_here_or")),
    h("small", {}, say("rates_or_bookings_as")),
    h("small", {}, say("nothing_changes_until_you")),
    input,
  );
  input.addEventListener("change", () => input.files?.length && onFile(input.files[0]));
  return zone;
}

/**
 * Takes a file that is dropped anywhere in the window, since a near miss would make the browser open it.
 * @param {HTMLElement} work
 * @param {(file: File) => void} onFile
 * @param {AbortSignal} signal
 */
function listenToDrops(work, onFile, signal) {
  const highlight = (/** @type {boolean} */ isOn) => work.querySelector(".drop")?.classList.toggle("over", isOn);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    highlight(true);
  }, { signal });
  addEventListener("dragleave", () => highlight(false), { signal });
  addEventListener("drop", (event) => {
    event.preventDefault();
    highlight(false);
    const files = event.dataTransfer?.files ?? [];
    if (files.length === 0) return;
    if (files.length > 1 || !work.querySelector(".drop")) toast(say("load_one_file_at"), { isError: true });
    else onFile(files[0]);
  }, { signal });
}

/**
 * @param {Hotel} hotel
 * @param {string | null} before
 * @param {() => void} onUndone
 */
async function historyView(hotel, before, onUndone) {
  /** @type {Answer<"listImports">} */
  const { imports, next } = await get(`${hotel.path}/imports`, { limit: IMPORTS_IN_PAGE, before });
  if (imports.length === 0) return empty(say("there_are_no_imports"));
  const rows = imports.map((past) => {
    const undo = () => offerUndo(hotel, past.id, onUndone);
    const action = past.can_be_undone
      ? button(say("undo"), undo, { class: "small", "aria-label": say("undo_import", { id: String(past.id) }) })
      : null;
    const state = past.undone_by ? badge(say("undone_by", { id: String(past.undone_by) })) : action;
    return [past.id, h("b", {}, importTitle(past)), changesText(past), past.who, hotel.time(past.at), state];
  });
  return [
    table(
      say("imports_newest_first"),
      [say("import_number"), say("what"), say("changed"), say("who"), say("when"), say("undo")],
      rows,
      [5],
    ),
    next !== null &&
    h("p", {}, h("a", { href: hotel.link("imports", { before: String(next) }) }, say("older_imports"))),
  ];
}

/** @param {PastImport} past */
function changesText({ counts }) {
  const parts = [
    counts.settings_changed > 0 && say("changed_are_settings"),
    counts.values_changed > 0 && say("changed_are_values", { n: counts.values_changed }),
    counts.bookings_changed > 0 && say("changed_are_bookings", { n: counts.bookings_changed }),
  ];
  return listText(parts) || say("changed_is_nothing");
}
