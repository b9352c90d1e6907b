// @ts-check

import { fill, h, uniqueId } from "../core/dom.js";
import { button, iconButton, notice, whileBusy } from "./controls.js";
/** @import { Content } from "../core/dom.js" */

/** A modal dialog. The browser keeps the focus inside it, and gives the focus back when it closes. */
export class Dialog {
  /**
   * @param {string} title
   * @param {"" | "wide" | "wide tall" | "drawer"} [shape]
   */
  constructor(title, shape = "") {
    this.heading = h("h2", { id: uniqueId(), tabindex: -1 }, title);
    this.body = h("div", { class: "stack" });
    this.messages = h("div", { class: "stack" });
    this.footer = h("footer");
    const header = h("header", {}, this.heading, iconButton("close", "Close", () => this.close()));
    this.form = h("form", {}, header, h("div", { class: "dialog-body" }, this.body, this.messages), this.footer);
    this.element = h("dialog", { class: shape, "aria-labelledby": this.heading.id }, this.form);
    /** @type {() => unknown} */
    this.onSubmit = () => undefined;
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.attempt(this.onSubmit);
    });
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
    this.element.close();
  }

  /**
   * Ends the dialog with a button that submits it, and one that leaves it.
   * @param {string} label
   * @param {() => unknown} action
   */
  offer(label, action, { tone = "primary", leave = "Cancel", autofocus = false } = {}) {
    this.onSubmit = action;
    const submit = h("button", { type: "submit", class: tone, autofocus }, label);
    fill(this.footer, button(leave, () => this.close()), submit);
    return submit;
  }

  /** @param {() => unknown} action Its refusal is shown inside the dialog, since a toast would lie behind it. */
  attempt(action) {
    return whileBusy(this.form, action, (error) => this.say(notice("danger", error.message)));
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
