// @ts-check

import { busyWith } from "../../common/busy.js";
import { fill, h, uniqueId } from "../../common/dom.js";
import { say } from "../words/shared.js";
import { attempt, button, iconButton, notice } from "./controls.js";
/** @import { Content } from "../../common/dom.js" */

/** A modal dialog. The browser keeps the focus inside it, and gives the focus back when it closes. */
export class Dialog {
  #hasInput = false;

  /**
   * @param {string} title
   * @param {"" | "wide" | "wide tall" | "drawer"} [shape]
   */
  constructor(title, shape = "") {
    this.heading = h("h2", { id: uniqueId(), tabindex: -1 }, title);
    this.body = h("div", { class: "stack" });
    this.messages = h("div", { class: "stack" });
    this.footer = h("footer");
    const close = iconButton("close", say("close"), () => this.#leave());
    // It would otherwise count as a second banner of the page.
    const header = h("header", { role: "none" }, this.heading, close);
    this.form = h("form", {}, header, h("div", { class: "dialog-body" }, this.body, this.messages), this.footer);
    this.element = h("dialog", { class: shape, "aria-labelledby": this.heading.id }, this.form);
    /** @type {() => unknown} */
    this.onSubmit = () => undefined;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt(this.onSubmit);
    });
    this.form.addEventListener("input", () => this.#hasInput = true);
    // A browser lets a page refuse `cancel` only once in a row, so the key itself is caught too.
    this.element.addEventListener("keydown", (event) => event.key === "Escape" && this.#guardInput(event));
    this.element.addEventListener("cancel", (event) => event.target === this.element && this.#guardInput(event));
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      this.element.addEventListener("close", () => {
        this.element.remove();
        resolve();
      });
    });
  }

  open() {
    document.body.append(this.element);
    this.element.showModal();
    const first = this.body.querySelector("[autofocus]") ?? this.footer.querySelector("[autofocus]") ?? this.heading;
    /** @type {HTMLElement} */ (first).focus();
    return this.closed;
  }

  close() {
    // The page behind may refresh on the `close` event, which comes a little later.
    if (this.element.open) busyWith(this.closed);
    this.element.close();
  }

  /** @param {Event} event One that would close the dialog. */
  #guardInput(event) {
    if (!this.#wouldLoseInput) return;
    event.preventDefault();
    this.#leave();
  }

  get #wouldLoseInput() {
    return this.#hasInput && this.footer.querySelector("[type=submit]") !== null;
  }

  /** Closes the dialog, but asks first if that would lose what was entered. */
  #leave() {
    if (!this.#wouldLoseInput) return this.close();
    const question = new Dialog(say("discard_input_question"));
    question.offer(say("discard_input"), () => {
      question.close();
      this.close();
    }, { tone: "danger", leave: say("keep_editing") });
    question.open();
  }

  /**
   * Ends the dialog with a button that submits it, and one that leaves it.
   * @param {string} label
   * @param {() => unknown} action
   */
  offer(label, action, { tone = "primary", leave = say("cancel"), autofocus = false } = {}) {
    this.onSubmit = action;
    const submit = h("button", { type: "submit", class: tone, autofocus }, label);
    fill(this.footer, button(leave, () => this.close()), submit);
    return submit;
  }

  /**
   * Offers a step that cannot be taken back, and closes once it has succeeded.
   * @param {string} label
   * @param {() => Promise<unknown>} action
   */
  offerFinalStep(label, action) {
    this.offer(label, async () => {
      await action();
      this.close();
    }, { tone: "danger" });
  }

  /** @param {() => unknown} action Its refusal is shown inside the dialog, since a toast would lie behind it. */
  attempt(action) {
    return attempt(this.form, action, (error) => this.say(notice("danger", error.message)));
  }

  /** @param {Content} content Shown under the body, in place of the last message. */
  say(content) {
    fill(this.messages, content);
    this.messages.scrollIntoView({ block: "nearest" });
  }
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
