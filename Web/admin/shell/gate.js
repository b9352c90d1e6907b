// @ts-check

import { fill, h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { attempt, notice } from "../ui/controls.js";
import { languageMenu } from "../ui/language-menu.js";
import { say } from "../words/sign-in.js";
/** @import { Content } from "../../common/dom.js" */

/** The card that stands before the console. It has a dialog's parts, so that the same steps can be taken in either. */
export class Gate {
  heading = h("h1");
  body = h("div", { class: "stack" });
  messages = h("div", { class: "stack" });
  footer = h("div", { class: "stack" });
  /** @type {() => unknown} */
  onSubmit = () => undefined;
  #host;
  #form;

  /** @param {HTMLElement} host The page, or a dialog that covers it. */
  constructor(host) {
    this.#host = host;
    const logo = h("img", { src: "/admin/icon.svg", alt: "", width: 44, height: 44 });
    // Even a plain submission must not put a password in a URL.
    const attributes = { class: "card stack", method: "post" };
    this.#form = h("form", attributes, logo, this.heading, this.body, this.messages, this.footer);
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(this.#form, this.onSubmit, (error) => this.say(notice("danger", error.message)));
    });
  }

  /** Whether it lies over work that loading the page again would lose. */
  get isCovering() {
    return this.#host instanceof HTMLDialogElement;
  }

  /**
   * @param {string} title
   * @param {Content[]} content
   */
  show(title, ...content) {
    fill(this.heading, title);
    fill(this.body, ...content);
    fill(this.messages);
    fill(this.footer);
    if (!this.#form.isConnected) {
      const frame = this.isCovering ? h("div", {}, this.#form) : h("main", {}, this.#form, languageMenu());
      frame.className = "sign-in";
      fill(this.#host, frame);
    }
    if (!this.isCovering) document.title = factsText([title, "Vacancy"]);
    const inputs = [...this.body.querySelectorAll("input")];
    inputs.find((input) => !input.value && input.checkVisibility())?.focus();
  }

  /**
   * @param {string} label
   * @param {() => unknown} action
   */
  offer(label, action) {
    this.onSubmit = action;
    fill(this.footer, h("button", { type: "submit", class: "primary" }, label));
  }

  /** @param {Content} content Shown above the button, in place of the last message. */
  say(content) {
    fill(this.messages, content);
  }

  /** @param {string} message */
  showFailure(message) {
    this.show(say("not_available"), notice("danger", message));
    this.offer(say("try_again"), () => location.reload());
  }
}
