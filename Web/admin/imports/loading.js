// @ts-check
// Takes one file from its preview to its commit.

import { ApiError } from "../../common/api.js";
import { busyWith } from "../../common/busy.js";
import { fill, h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { faultText } from "../core/faults.js";
import { get, upload } from "../core/server.js";
import { button, card, notice, table } from "../ui/controls.js";
import { announce } from "../ui/toast.js";
import { say } from "../words/imports.js";
import { Answers } from "./answers.js";
import { Consent } from "./consent.js";
import { changesAnything, reportView } from "./report.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Fault } from "../core/shapes.js" */
/** @import { ImportReport, SheetReading } from "api" */

const MAX_BYTES = 64 << 20;
const MILLISECONDS_BETWEEN_POLLS = 700;

/**
 * @param {Hotel} hotel
 * @param {File} file
 * @param {(report: ImportReport | null) => void} onEnd Given the report, or null if the file was put aside.
 */
export function fileCard(hotel, file, onEnd) {
  const bar = h("progress", { "aria-label": say("progress") });
  const stage = h("span", { class: "muted" });
  const progress = h("div", { class: "progress", hidden: true }, bar, stage);
  const body = h("div", { class: "stack" });
  const cancel = button(say("cancel"), () => onEnd(null));
  const element = card(file.name, cancel, h("div", { class: "stack" }, progress, body));
  const consent = new Consent();
  const answers = new Answers(() => {
    consent.forget();
    run(true);
  });
  let latest = 0;
  /** The file as it was when it was chosen, so that what is imported is what was previewed. */
  let contents = new Blob();

  /** @param {boolean} isDryRun */
  async function run(isDryRun) {
    const turn = ++latest;
    progress.hidden = false;
    // An import cannot be called back once it is sent, and answers given meanwhile would not be part of it.
    cancel.hidden = !isDryRun;
    body.inert = !isDryRun;
    const stopWatching = watchProgress(hotel, file.name, (text) => stage.textContent = text);
    try {
      const query = { ...answers.query, ...consent.query, name: file.name, dry_run: isDryRun };
      const report = await upload(`${hotel.path}/imports`, query, contents, showSent);
      if (!isDryRun) onEnd(report);
      else if (turn === latest) showPreview(report);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (turn === latest) showRefusal(error);
    } finally {
      stopWatching();
      progress.hidden = turn === latest;
      cancel.hidden = false;
      body.inert = false;
    }
  }

  /** @param {number} share */
  function showSent(share) {
    stage.textContent = share < 1 ? say("sending") : say("reading");
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
  }

  /** @param {ImportReport} report */
  function showPreview(report) {
    const [{ format, rows }] = report.files;
    const notes = report.notes.map((note) => h("li", {}, faultText(note).replace(`${file.name}: `, "")));
    const commit = changesAnything(report) && button(say("import"), () => run(false), { class: "primary" });
    redraw(
      h("h3", {}, say("how_it_was_read")),
      h(
        "ul",
        { class: "notes" },
        h("li", {}, say("format_and_rows", { format: say.forCode("format", format), n: rows })),
        notes,
      ),
      reading(report.sheets),
      (Boolean(report.sheets?.length) || format === "icalendar") && answers.moreQuestionsView(format),
      h("h3", {}, say("what_will_change")),
      consent.givenView(report),
      reportView(hotel, report),
      commit && h("p", { class: "commit" }, commit),
    );
    announce(say("the_preview_is_ready"));
  }

  /** @param {ApiError} error */
  function showRefusal(error) {
    const { faults, sheets } = error.problem;
    const retry = !faults && h("p", {}, button(say("try_again"), () => run(true)));
    const more = Boolean(sheets?.length) && answers.moreQuestionsView("sheet", faults);
    const refusal = consent.refusalView(error, () => run(true));
    redraw(refusal, answers.questionsView(faults ?? []), reading(sheets, faults), more, retry);
  }

  /**
   * @param {SheetReading[]} [sheets]
   * @param {Fault[]} [faults]
   */
  function reading(sheets = [], faults = []) {
    return [
      answers.givenView(),
      ...sheets.flatMap((sheet) => [answers.columnsView(sheet, faults), periodsView(sheet)]),
    ];
  }

  /** @param {import("../../common/dom.js").Content[]} content Shown with the focus kept on the answer that was just given. */
  function redraw(...content) {
    const hadFocus = body.contains(document.activeElement);
    const answered = document.activeElement?.getAttribute("data-answer");
    fill(body, ...content);
    const controls = [...body.querySelectorAll("select, input, button")]
      .filter((node) => node instanceof HTMLElement)
      .filter((control) => control.checkVisibility());
    if (hadFocus) (controls.find((control) => control.dataset.answer === answered) ?? controls[0] ?? cancel).focus();
  }

  async function begin() {
    try {
      contents = new Blob([await busyWith(file.arrayBuffer())]);
    } catch {
      return fill(
        body,
        notice("danger", say("the_browser_cannot_read_this")),
      );
    }
    await run(true);
  }

  if (file.size <= MAX_BYTES) begin();
  else fill(body, notice("danger", say("file_can_have_64")));
  return element;
}

/** @param {SheetReading} sheet Gives the nights that each period of a price list was taken to mean. */
function periodsView({ periods }) {
  const rows = periods.map(({ written, from, to }) => [written, rangeText(from, to)]);
  return rows.length > 0 && table(say("periods"), [say("period_as_written"), say("nights")], rows);
}

/** @param {string} progress The server's line for a terminal, which ends in a count of rows while it is reading. */
function progressText(progress) {
  const rows = /([\d,]+) rows$/.exec(progress)?.[1];
  return rows ? say("rows_read", { n: Number(rows.replaceAll(",", "")) }) : say("working_out_what_will_change");
}

/**
 * Passes on what the server says that it is doing with a file, until the returned function is called.
 * @param {Hotel} hotel
 * @param {string} name
 * @param {(text: string) => void} onProgress
 */
function watchProgress(hotel, name, onProgress) {
  const timer = setInterval(async () => {
    // The import's own answer reports any failure.
    const answer = await get(`${hotel.path}/imports/running`).catch(() => null);
    const running = answer?.imports.find((/** @type {{ name: string }} */ each) => each.name === name);
    if (running?.progress) onProgress(progressText(running.progress));
  }, MILLISECONDS_BETWEEN_POLLS);
  return () => clearInterval(timer);
}
