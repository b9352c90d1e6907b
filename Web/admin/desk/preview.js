// @ts-check
// Shows what a request would make of a booking, by a dry run, before the desk commits to it.

import { ApiError, asRefusal } from "../../common/api.js";
import { debounced } from "../../common/busy.js";
import { fill, h } from "../../common/dom.js";
import { sumsLine } from "../account/sums.js";
import { storedText } from "../core/faults.js";
import { moneyText } from "../core/text.js";
import { notice } from "../ui/controls.js";
import { say } from "../words/desk.js";
import { totalText } from "./bookings.js";
import { Overrules } from "./overrule.js";
/** @import { Booking } from "api" */
/** @import { Dialog } from "../ui/dialog.js" */

/**
 * @typedef {{ isDryRun: boolean, force?: string[], total?: string }} Attempt `total` is the one on
 *   show.
 */

const MILLISECONDS_OF_PAUSE = 250;

/** The strip above a dialog's buttons. Nothing is committed at a price that it has not shown. */
export class Preview {
  #overrules = new Overrules();
  #outcome = h("div", { class: "outcome", "aria-live": "polite" });
  #latest = 0;
  /** @type {Booking | null} */
  #shown = null;
  /**
   * A write whose answer was lost. It may have been made, so it is repeated as it was.
   * @type {Attempt | null}
   */
  #unanswered = null;
  /** @type {(booking: Booking) => void} */
  onShown = () => {};
  refreshSoon = debounced(MILLISECONDS_OF_PAUSE, () => this.refresh());

  /**
   * @param {Dialog} dialog
   * @param {Booking | undefined} stored The booking as it is, unless it is a new one.
   * @param {(attempt: Attempt) => Promise<Booking>} request
   */
  constructor(dialog, stored, request) {
    this.stored = stored;
    this.request = request;
    this.#overrules.element.addEventListener("change", () => this.refresh());
    dialog.footer.before(h("div", { class: "preview" }, this.#outcome, this.#overrules.element));
  }

  /** Called when the stay or its rooms change. */
  startAfresh() {
    this.#latest += 1;
    this.#unanswered = null;
    this.#overrules.forget();
    this.refreshSoon();
  }

  /** Gives the booking as it would be, or null if that is refused. */
  async refresh() {
    const turn = ++this.#latest;
    const attempt = { isDryRun: true, force: this.#overrules.force };
    const answer = await this.request(attempt).catch(asRefusal);
    if (turn === this.#latest) this.#show(answer);
    return answer instanceof ApiError ? null : answer;
  }

  /**
   * Gives the booking once it is written. If the price is not the one on show, it only shows it.
   */
  async commit() {
    if (this.#unanswered) return await this.#write(this.#unanswered);
    const seen = this.#shown;
    const fresh = await this.refresh();
    if (!fresh) return null;
    if (fresh.total !== seen?.total || fresh.owed !== seen.owed) {
      this.#outcome.append(notice("info", say("check_total_then_press")));
      return null;
    }
    return await this.#write({ isDryRun: false, force: this.#overrules.force, total: fresh.total });
  }

  /** @param {Attempt} attempt */
  async #write(attempt) {
    const answer = await this.request(attempt).catch(asRefusal);
    if (!(answer instanceof ApiError)) return answer;
    this.#unanswered = ["unreachable", "bad_answer"].includes(answer.code) ? attempt : null;
    this.#show(answer);
    return null;
  }

  /** @param {Booking | ApiError} answer */
  #show(answer) {
    if (answer instanceof ApiError) {
      this.#shown = null;
      return fill(this.#outcome, notice("danger", this.#overrules.offer(answer)));
    }
    this.#shown = answer;
    fill(this.#outcome, outcomeView(answer, this.stored));
    this.onShown(answer);
  }
}

/**
 * @param {Booking} booking
 * @param {Booking | undefined} stored
 */
function outcomeView(booking, stored) {
  const totalChanges = stored && stored.total !== booking.total;
  const was = totalChanges && h("s", {}, h("span", { class: "unseen" }, say("former_price"), " "), totalText(stored));
  const total = h("span", {}, was, " ", h("b", {}, totalText(booking)));
  const owed = h("b", {}, moneyText(booking.owed, booking.currency));
  return [
    stored && h("p", { class: "muted" }, newsText(booking, stored)),
    h("p", { class: "pair lead" }, say("total"), total),
    booking.owed !== booking.total && h("p", { class: "pair lead" }, say("owed"), owed),
    // Whoever checks a guest out, or cancels, must see what is left to settle.
    (Number(booking.paid) > 0 || Number(booking.due) > 0) && sumsLine(booking),
  ];
}

/**
 * @param {Booking} booking
 * @param {Booking} stored
 */
function newsText(booking, stored) {
  const entries = booking.history.slice(stored.history.length);
  const sentences = entries.map((entry) => entry.text).join(" ");
  return sentences ? say("history_will_say", { text: storedText(sentences) }) : say("nothing_changes");
}
