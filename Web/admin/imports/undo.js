// @ts-check

import { ApiError, send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { toast } from "../ui/toast.js";
import { refusalView, reportView } from "./report.js";
/** @import { Hotel } from "../core/hotel.js" */

/**
 * Shows what undoing an import would do, and does it if that is confirmed.
 * @param {Hotel} hotel
 * @param {number} id
 * @param {() => unknown} onUndone
 */
export async function offerUndo(hotel, id, onUndone) {
  const dialog = new Dialog(`Undo import ${id}`, "wide");
  const path = `${hotel.path}/imports/${id}/undo`;

  /** @param {unknown} error */
  function showRefusal(error) {
    if (!(error instanceof ApiError)) throw error;
    dialog.say(refusalView(error));
  }

  async function undo() {
    await send("POST", path);
    dialog.close();
    await onUndone();
    toast(`Import ${id} is undone.`);
  }

  fill(dialog.body, h("p", { class: "muted" }, "Working out what will change…"));
  dialog.open();
  try {
    fill(dialog.body, reportView(hotel, await send("POST", path, { query: { dry_run: true } })));
    dialog.offer("Undo the import", () => undo().catch(showRefusal)).focus();
  } catch (error) {
    fill(dialog.body);
    showRefusal(error);
  }
}

/**
 * @param {Hotel} hotel
 * @param {string} message
 * @param {number | null} id The import that has just been made.
 * @param {() => unknown} onUndone
 */
export function toastWithUndo(hotel, message, id, onUndone) {
  toast(message, { action: id === null ? undefined : button("Undo", () => offerUndo(hotel, id, onUndone)) });
}
