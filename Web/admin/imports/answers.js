// @ts-check
// What an admin says about a file that the server could not read unaided, and the controls that ask for it.

import { h } from "../../common/dom.js";
import { choiceName, columnName, itemName, subjectName } from "../messages/names.js";
import { button, field, select } from "../ui/controls.js";
import { say } from "../words/imports.js";
/** @import { Fault, Remedy } from "../core/shapes.js" */
/** @import { SheetReading } from "api" */

/** The options that any sheet takes, with their choices. None means free text. */
const SHEET_OPTIONS = {
  dates: ["dmy", "mdy"],
  decimal: ["point", "comma"],
  as: ["price", "price_per_person", "price_per_week"],
  min_stay: ["arrival", "through"],
  year: [],
  sheet: [],
  encoding: [],
};
const CALENDAR_OPTIONS = { skip_longer_than: [], skip_title: [] };

/** @typedef {{ option: string, subject: string, choice: string }} Answer `subject` is the header or word, if any. */

/** The options that a file is sent with. */
export class Answers {
  /** @type {Answer[]} */
  #all = [];

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get query() {
    /** @type {Record<string, string[]>} */
    const query = {};
    for (const { option, subject, choice } of this.#all) {
      query[option] ??= [];
      query[option].push(subject ? `${subject}=${choice}` : choice);
    }
    return query;
  }

  /** @param {Answer} answer One with no choice takes the earlier answer back. */
  give(answer) {
    this.#all = this.#all.filter(({ option, subject }) => option !== answer.option || subject !== answer.subject);
    if (answer.choice) this.#all.push(answer);
    this.onChange();
  }

  /** The answers so far, each of which can be taken back. */
  givenView() {
    const items = this.#all.map((answer) => {
      // The subject of a word is its column and the word.
      const subject = answer.option === "value" ? answer.subject.replace(/^\w+:/, "") : answer.subject;
      const choice = answer.choice === "-" ? say("answer_is_skip") : choiceText(answer);
      const text = `${subject || say.forCode("option", answer.option)} → ${choice}`;
      const forget = () => this.give({ ...answer, choice: "" });
      return button(`${text} ×`, forget, { class: "small", "aria-label": say("take_back", { answer: text }) });
    });
    return items.length > 0 && h("p", { class: "badges" }, h("span", { class: "muted" }, say("your_answers")), items);
  }

  /** @param {Fault[]} faults Gives a control for each thing that would settle one of them. */
  questionsView(faults) {
    /** @type {Map<string, HTMLElement>} */
    const questions = new Map();
    for (const { remedy } of faults) {
      // Columns are picked in the table of how the file was read, and consent is asked for apart.
      if (!remedy || ["column", "force"].includes(remedy.option)) continue;
      if (remedy.option !== "value") {
        questions.set(
          remedy.option,
          this.#question(say.forCode("question", remedy.option), remedy, ""),
        );
      }
      for (const word of remedy.unplaced) {
        const subject = `${remedy.column}:${word}`;
        questions.set(
          subject,
          this.#question(
            say("which_is_word", { column: columnName(remedy.column ?? "") ?? "", word }),
            remedy,
            subject,
          ),
        );
      }
    }
    return questions.size > 0 && h("div", { class: "fields questions" }, [...questions.values()]);
  }

  /**
   * The questions that the server did not ask, since a file can be misread without being refused.
   * @param {string} format
   * @param {Fault[]} [faults] Their questions are asked already.
   */
  moreQuestionsView(format, faults = []) {
    const options = Object.entries(format === "icalendar" ? CALENDAR_OPTIONS : SHEET_OPTIONS);
    const unasked = options.filter(([option]) => !faults.some((fault) => fault.remedy?.option === option));
    const questions = unasked.map(([option, choices]) => {
      return this.#question(say.forCode("question", option), { option, choices }, "");
    });
    const fields = h("div", { class: "fields questions" }, questions);
    return h("details", { class: "more" }, h("summary", {}, say("read_it_another_way")), fields);
  }

  /**
   * Each column of a sheet, with what it was read as.
   * @param {SheetReading} sheet
   * @param {Fault[]} faults
   */
  columnsView(sheet, faults) {
    const inDoubt = faults.flatMap(({ remedy }) => remedy?.option === "column" ? remedy.unplaced : []);
    const columns = sheet.columns.filter((column) => column.title).map(({ title, read_as: meaning, unplaced }) => {
      const names = [...new Set([meaning ?? "-", "-", ...sheet.column_choices])];
      const chooser = select(
        names.map((name) => [name, name === "-" ? say("skip") : meaningText(name)]),
        meaning ?? "-",
      );
      const needsAnswer = inDoubt.includes(title);
      if (needsAnswer) {
        // With nothing chosen, every choice is a change, and so counts as an answer.
        chooser.prepend(h("option", { value: "" }, say("choose")));
        chooser.value = "";
      }
      chooser.dataset.answer = `column ${title}`;
      chooser.addEventListener("change", () => this.give({ option: "column", subject: title, choice: chooser.value }));
      if (unplaced || needsAnswer) chooser.classList.add("attention");
      return field(title, chooser, unplaced ? say("not_recognised") : undefined);
    });
    const legend = h("legend", {}, say("columns_from_line", { line: String(sheet.header_line) }));
    return columns.length > 0 && h("fieldset", {}, legend, h("div", { class: "fields columns" }, columns));
  }

  /**
   * @param {string} label
   * @param {Pick<Remedy, "option" | "choices">} remedy
   * @param {string} subject
   */
  #question(label, { option, choices }, subject) {
    /** @type {[string, string][]} */
    const options = choices.map((
      choice,
    ) => [choice, choice === "-" ? say("skip_these_rows") : choiceText({ option, subject, choice })]);
    const control = choices.length > 0
      ? select([["", say("choose")], ...options])
      : h("input", { placeholder: say("type_and_press_enter") });
    control.dataset.answer = `${option} ${subject}`;
    control.addEventListener("change", () => this.give({ option, subject, choice: control.value.trim() }));
    return field(label, control);
  }
}

/** @param {string} meaning A column, or a heading of a table of seasons such as "DBL HB price_2". */
function meaningText(meaning) {
  return columnName(meaning) ?? subjectName(meaning);
}

/** @param {Answer} answer */
function choiceText({ option, subject, choice }) {
  if (option === "column") return meaningText(choice);
  const column = option === "value" ? subject.split(":")[0] : option;
  if (["room", "plan", "season"].includes(column)) return itemName(`${column}s`, choice) ?? choice;
  if (option === "value") return choiceName(choice);
  return option === "sheet" ? choice : say.forCode("choice", choice, {}, choice);
}
