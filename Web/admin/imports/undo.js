// @ts-check

import { send } from "../core/server.js";
import { button } from "../ui/controls.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/imports.js";
import { Review } from "./review.js";
/** @import { Hotel } from "../core/hotel.js" */

/**
 * Shows what undoing an import would do, and does it if that is confirmed.
 * @param {Hotel} hotel
 * @param {number} id
 * @param {() => unknown} onUndone
 */
export function offerUndo(hotel, id, onUndone) {
  const review = new Review(hotel, {
    title: say("undo_import", { id: String(id) }),
    label: () => say("undo_the_import"),
    request: (query) => send("POST", `${hotel.path}/imports/${id}/undo`, { query }),
    async onDone() {
      review.dialog.close();
      await onUndone();
      toast(say("import_is_undone", { id: String(id) }));
    },
  });
  review.open();
}

/**
 * @param {Hotel} hotel
 * @param {string} message
 * @param {number | null} id The import that has just been made.
 * @param {() => unknown} onUndone
 */
export function toastWithUndo(hotel, message, id, onUndone) {
  toast(message, { action: id === null ? undefined : button(say("undo"), () => offerUndo(hotel, id, onUndone)) });
}
