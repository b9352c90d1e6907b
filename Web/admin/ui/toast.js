// @ts-check

import { h } from "../../common/dom.js";
import { say } from "../words/shared.js";
import { icon } from "./icons.js";

const SECONDS_SHOWN = 6;

/**
 * Shows a message in place of the last. One that reports an error or offers an action stays until it is dismissed.
 * @param {string} message
 * @param {{ isError?: boolean, action?: HTMLElement }} [options]
 */
export function toast(message, { isError = false, action } = {}) {
  const remove = () => element.remove();
  const dismiss = h(
    "button",
    { type: "button", class: "square", "aria-label": say("dismiss"), onclick: remove },
    icon("close"),
  );
  const element = h("div", { class: isError ? "toast error" : "toast" }, h("span", {}, message), action, dismiss);
  document.getElementById("toasts")?.replaceChildren(element);
  if (!isError && !action) setTimeout(remove, SECONDS_SHOWN * 1000);
}

export function clearToasts() {
  document.getElementById("toasts")?.replaceChildren();
}

/** @param {string} message Said by screen readers alone. */
export function announce(message) {
  document.getElementById("announcer")?.replaceChildren(message);
}
