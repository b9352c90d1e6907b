// @ts-check
// Saves the draft as one import, after showing the server's preview of it.

import { daysFrom } from "../../common/days.js";
import { fill } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { send } from "../core/server.js";
import { isAdmin } from "../core/session.js";
import { fieldName } from "../core/text.js";
import { valueText } from "../imports/report.js";
import { Review } from "../imports/review.js";
import { toastWithUndo } from "../imports/undo.js";
import { button, notice, table } from "../ui/controls.js";
import { say } from "../words/rates.js";
import { rowId } from "./rows.js";
import { storedValue } from "./values.js";
/** @import { Conflict } from "../core/shapes.js" */
/** @import { ImportReport } from "api" */
/** @import { Sheet } from "./sheet.js" */

/**
 * @param {Sheet} sheet
 * @param {() => Promise<void>} refresh Fetches the rates again.
 */
export async function saveDraft(sheet, refresh) {
  const { hotel, draft } = sheet;
  if (draft.size === 0) return;
  const review = new Review(hotel, {
    title: say("review_and_save"),
    label: () => say("save_changes", { n: draft.size }),
    request(query) {
      const body = { name: say("rate_grid"), edits: draft.toRequest() };
      return send("POST", `${hotel.path}/edits`, { query, body });
    },
    onDone: finish,
    onEditConflict: (error) => showConflicts(error.problem.cells ?? []),
  });
  const { dialog } = review;

  /** @param {ImportReport} report */
  async function finish(report) {
    const saved = say("saved_changes", { n: draft.size });
    await refresh();
    draft.reset();
    sheet.notify("values");
    dialog.close();
    toastWithUndo(hotel, saved, isAdmin() ? report.id : null, refresh);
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
    const explanation = say("someone_else_changed_these");
    fill(dialog.body, notice("danger", explanation), conflictTable(sheet, conflicts));
    fill(
      dialog.footer,
      button(say("keep_theirs"), settle(false)),
      button(say("use_mine"), settle(true), { class: "primary" }),
    );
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
    const mine = draft.get(rowId(cell.room, cell.plan, cell.field), cell.from)?.value ?? null;
    const values = [cell.seen, cell.found, mine].map(valueText);
    return [hotel.productName(cell.room, cell.plan), fieldName(cell.field), rangeText(cell.from, cell.to), ...values];
  });
  return table(
    say("cells_changed_by_someone_else"),
    [say("for"), say("what"), say("days"), say("was"), say("theirs"), say("yours")],
    rows,
    [3, 4, 5],
  );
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
    return daysFrom(cell.from, cell.to).map((day) => [`${id} ${day}`, cell.found]);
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
