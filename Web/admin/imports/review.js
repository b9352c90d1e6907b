// @ts-check
// The dialog in which an edit, a save of the settings or an undo is previewed, and then made.

import { ApiError } from "../../common/api.js";
import { fill, h } from "../../common/dom.js";
import { takeNamesFrom } from "../messages/names.js";
import { button } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/imports.js";
import { Consent } from "./consent.js";
import { reportView } from "./report.js";
/** @import { Query } from "../../common/api.js" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { ImportReport } from "api" */

/**
 * @typedef {object} Job
 * @property {string} title
 * @property {() => string} label Of the button that commits.
 * @property {(query: Query) => Promise<ImportReport>} request
 * @property {(report: ImportReport) => Promise<void>} onDone
 * @property {object} [settings] A draft, which names what is new in it.
 * @property {(error: ApiError) => void} [onEditConflict] Shows that someone else was quicker.
 */

export class Review {
  #consent = new Consent();

  /**
   * @param {Hotel} hotel
   * @param {Job} job
   */
  constructor(hotel, job) {
    this.hotel = hotel;
    this.job = job;
    takeNamesFrom(hotel.settings, job.settings ?? {});
    this.dialog = new Dialog(job.title, "wide");
  }

  /** Ends when the dialog closes. */
  async open() {
    const closed = this.dialog.open();
    await this.dialog.attempt(() => this.preview());
    await closed;
  }

  async preview() {
    const { dialog } = this;
    fill(dialog.body, h("p", { class: "muted" }, say("working_out_what_will_change")));
    fill(dialog.messages);
    fill(dialog.footer, button(say("back"), () => dialog.close()));
    const report = await this.#send(true);
    if (!report) return;
    fill(dialog.body, this.#consent.givenView(report), reportView(this.hotel, report));
    dialog.offer(this.job.label(), () => this.#commit(), { leave: say("back") }).focus();
  }

  async #commit() {
    const report = await this.#send(false);
    if (report) await this.job.onDone(report);
  }

  /** @param {boolean} isDryRun Gives the report, or else shows the refusal and gives null. */
  async #send(isDryRun) {
    const { dialog, job } = this;
    try {
      return await job.request({ ...this.#consent.query, dry_run: isDryRun });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isDryRun) fill(dialog.body);
      if (error.code === "edit_conflict" && job.onEditConflict) job.onEditConflict(error);
      else dialog.say(this.#consent.refusalView(error, () => this.preview()));
      return null;
    }
  }
}
