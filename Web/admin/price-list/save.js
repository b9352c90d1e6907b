// @ts-check
// Saves what was typed as one import, after showing the server's preview of it.

import { ApiError } from "../../common/api.js";
import { fill } from "../../common/dom.js";
import { send } from "../core/server.js";
import { Review } from "../imports/review.js";
import { toastWithUndo } from "../imports/undo.js";
import { button, notice } from "../ui/controls.js";
import { say } from "../words/price-list.js";
import { editsOf } from "./edits.js";
/** @import { Query } from "../../common/api.js" */
/** @import { PriceList } from "./list.js" */

/**
 * @param {PriceList} list
 * @param {boolean} mayUndo
 * @param {() => Promise<void>} refresh Fetches the list again, and draws it.
 */
export async function saveList(list, mayUndo, refresh) {
  const { hotel } = list;
  const review = new Review(hotel, {
    title: say("review_and_save"),
    label: () => say("save_the_price_list"),
    request: (query) => sendEdits(list, query),
    async onDone(report) {
      list.typed.clear();
      await refresh();
      review.dialog.close();
      toastWithUndo(hotel, say("price_list_is_saved"), mayUndo ? report.id : null, refresh);
    },
    onEditConflict() {
      async function showTheirs() {
        await refresh();
        review.dialog.close();
      }
      fill(review.dialog.body, notice("danger", say("someone_else_changed")));
      fill(review.dialog.footer, button(say("show_their_changes"), showTheirs, { class: "primary" }));
    },
  });
  await review.open();
}

/**
 * A fault names the cell that it is about, in place of the edit.
 * @param {PriceList} list
 * @param {Query} query
 */
async function sendEdits(list, query) {
  const edits = editsOf(list);
  const body = { name: say("price_list"), seen_revision: list.answer.revision, edits: edits.map(({ edit }) => edit) };
  try {
    return await send("POST", `${list.hotel.path}/edits`, { query, body });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    for (const fault of error.problem.faults ?? []) {
      const index = /^edits\[(\d+)\]/.exec(fault.column ?? "")?.[1];
      if (index) fault.column = edits[Number(index)].cell.name;
    }
    throw error;
  }
}
