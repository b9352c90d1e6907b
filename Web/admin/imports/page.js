// @ts-check
// The imports page: a place to drop a file, and the history of every change to rates and settings.

import { get } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { counted } from "../core/text.js";
import { badge, button, card, empty, pageHeader, refresher, table } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { fileCard } from "./loading.js";
import { importTitle } from "./report.js";
import { offerUndo, toastWithUndo } from "./undo.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { PageContext, PastImport } from "../core/types.js" */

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
        toastWithUndo(hotel, `${file.name} is loaded.`, report.id, reload);
      }),
    );
    work.querySelector("button")?.focus();
  }

  listenToDrops(work, begin, signal);
  fill(work, dropZone(begin));
  fill(view, pageHeader("Imports"), h("div", { class: "page" }, work, card("History", null, history)));
  await refresher(history, () => historyView(hotel, parameters.get("before"), reload))();
}

/** @param {(file: File) => void} onFile */
function dropZone(onFile) {
  const input = h("input", { type: "file", class: "unseen" });
  const zone = h(
    "label",
    { class: "drop" },
    icon("imports"),
    h("strong", {}, "Drop a file here, or choose one"),
    h("small", {}, "Rates or bookings as Excel or CSV, a calendar, OpenTravel, Channex or a property file."),
    h("small", {}, "Nothing changes until you have seen the preview."),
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
    if (files.length > 1 || !work.querySelector(".drop")) toast("Load one file at a time.", { isError: true });
    else onFile(files[0]);
  }, { signal });
}

/**
 * @param {Hotel} hotel
 * @param {string | null} before
 * @param {() => void} onUndone
 */
async function historyView(hotel, before, onUndone) {
  /** @type {{ imports: PastImport[], next: number | null }} */
  const { imports, next } = await get(`${hotel.path}/imports`, { limit: IMPORTS_IN_PAGE, before });
  if (imports.length === 0) return empty("There are no imports.");
  const rows = imports.map((past) => {
    const undo = () => offerUndo(hotel, past.id, onUndone);
    const action = past.can_be_undone
      ? button("Undo", undo, { class: "small", "aria-label": `Undo import ${past.id}` })
      : null;
    const state = past.undone_by ? badge(`Undone by ${past.undone_by}`) : action;
    return [past.id, h("b", {}, importTitle(past)), changesText(past), past.who, hotel.time(past.at), state];
  });
  return [
    table("Imports, newest first", ["No.", "What", "Changed", "Who", "When", "Undo"], rows, [5]),
    next !== null && h("p", {}, h("a", { href: hotel.link("imports", { before: String(next) }) }, "Older imports")),
  ];
}

/** @param {PastImport} past */
function changesText({ counts }) {
  const parts = [
    counts.settings_changed > 0 && "settings",
    counts.values_changed > 0 && counted(counts.values_changed, "value"),
    counts.bookings_changed > 0 && counted(counts.bookings_changed, "booking"),
  ];
  return parts.filter(Boolean).join(", ") || "nothing";
}
