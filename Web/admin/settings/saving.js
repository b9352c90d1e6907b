// @ts-check
// Shows the server's preview of a draft of the settings, and saves it if that is confirmed.

import { h } from "../../common/dom.js";
import { send } from "../core/server.js";
import { Review } from "../imports/review.js";
import { toastWithUndo } from "../imports/undo.js";
import { notice } from "../ui/controls.js";
import { say } from "../words/settings.js";
import { withCodesFromNames } from "./codes.js";

/**
 * @param {import("./inputs.js").Form} form
 * @param {number} revision The one that the draft began from.
 * @param {() => Promise<void>} onSaved
 */
export function reviewSettings({ hotel, settings }, revision, onSaved) {
  const body = withCodesFromNames(settings, hotel.settings);
  const review = new Review(hotel, {
    title: say("review_and_save"),
    settings: body,
    label: () => say("save_the_settings"),
    request: (query) => send("PUT", `${hotel.path}/settings`, { query: { ...query, seen_revision: revision }, body }),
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
