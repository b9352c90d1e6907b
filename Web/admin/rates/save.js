// @ts-check
// Saves the draft as one import, after showing the server's preview of it.

import { send } from "../core/api.js";
import { dayOf, daysFrom, rangeText } from "../core/days.js";
import { fill } from "../core/dom.js";
import { counted, fieldName } from "../core/text.js";
import { valueText } from "../imports/report.js";
import { Review } from "../imports/review.js";
import { toastWithUndo } from "../imports/undo.js";
import { button, notice, table } from "../ui/controls.js";
import { rowId } from "./rows.js";
import { storedValue } from "./values.js";
/** @import { Conflict, ImportReport } from "../core/types.js" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @param {Sheet} sheet
 * @param {() => Promise<void>} refresh Fetches the rates again.
 */
export async function saveDraft(sheet, refresh) {
  const { hotel, draft } = sheet;
  if (draft.size === 0) return;
  const review = new Review(hotel, {
    title: "Review and save",
    label: () => `Save ${counted(draft.size, "change")}`,
    request(query) {
      const body = { name: "Rate grid", edits: draft.toRequest() };
      return send("POST", `${hotel.path}/edits`, { query, body });
    },
    onDone: finish,
    onEditConflict: (error) => showConflicts(error.problem.cells ?? []),
  });
  const { dialog } = review;

  /** @param {ImportReport} report */
  async function finish(report) {
    const saved = `Saved ${counted(draft.size, "change")}.`;
    await refresh();
    draft.reset();
    sheet.notify("values");
    dialog.close();
    toastWithUndo(hotel, saved, report.id, refresh);
  }

  /** @param {Conflict[]} conflicts */
  function showConflicts(conflicts) {
    const settle = (/** @type {boolean} */ keepsMine) => () =>
      dialog.attempt(async () => {
        settleConflicts(sheet, conflicts, keepsMine);
        await refresh();
        if (draft.size === 0) dialog.close();
        else await review.preview();
      });
    const explanation = "Someone else changed these cells after you began. Nothing has been saved.";
    fill(dialog.body, notice("danger", explanation), conflictTable(sheet, conflicts));
    fill(dialog.footer, button("Keep theirs", settle(false)), button("Use mine", settle(true), { class: "primary" }));
    dialog.heading.focus();
  }

  await review.open();
}

/**
 * @param {Sheet} sheet
 * @param {Conflict[]} conflicts
 */
function conflictTable({ hotel, draft }, conflicts) {
  const rows = conflicts.map((cell) => {
    const mine = draft.get(rowId(cell.room, cell.plan, cell.field), dayOf(cell.from))?.value ?? null;
    const values = [cell.seen, cell.found, mine].map(valueText);
    return [hotel.productName(cell.room, cell.plan), fieldName(cell.field), rangeText(cell.from, cell.to), ...values];
  });
  return table("Cells changed by someone else", ["For", "What", "Days", "Was", "Theirs", "Yours"], rows, [3, 4, 5]);
}

/**
 * Drops the edits of these cells, or makes them edits of what the cells now hold.
 * @param {Sheet} sheet
 * @param {Conflict[]} conflicts
 * @param {boolean} keepsMine
 */
function settleConflicts(sheet, conflicts, keepsMine) {
  const found = new Map(conflicts.flatMap((cell) => {
    const id = rowId(cell.room, cell.plan, cell.field);
    return daysFrom(dayOf(cell.from), dayOf(cell.to)).map((day) => [`${id} ${day}`, cell.found]);
  }));
  const entries = sheet.draft.entries().flatMap(({ row, day, edit }) => {
    const text = found.get(`${row.id} ${day}`);
    if (text === undefined) return [];
    const was = storedValue(text, row.kind);
    return [{ row, day, edit: keepsMine && was !== edit.value ? { value: edit.value, was } : undefined }];
  });
  sheet.draft.apply(entries);
  sheet.notify("values");
}
