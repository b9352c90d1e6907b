// @ts-check
// Shows a link or a key that can be had only once.

import { fill, h, setText } from "../../common/dom.js";
import { say } from "../words/shared.js";
import { button, field } from "./controls.js";
import { announce } from "./toast.js";
/** @import { Content } from "../../common/dom.js" */
/** @import { Dialog } from "./dialog.js" */

/**
 * A field to read, with a button that copies it.
 * @param {string} label
 * @param {string} text
 */
export function copyField(label, text) {
  const rows = Math.max(2, text.split("\n").length);
  const shown = h("textarea", { readonly: true, rows, spellcheck: "false", translate: "no" }, text);
  const copy = button(say("copy"), async () => {
    shown.select();
    // A page that is served without TLS has no clipboard, and a browser may refuse it.
    const isCopied = await navigator.clipboard?.writeText(text).then(() => true, () => false);
    if (!isCopied && !document.execCommand("copy")) return;
    setText(copy, say("copied"));
    announce(say("copied"));
  });
  return h("div", { class: "copyable" }, field(label, shown), copy);
}

/**
 * Ends a dialog with what it has made.
 * @param {Dialog} dialog
 * @param {Content[]} content
 */
export function showOutcome(dialog, ...content) {
  fill(dialog.body, ...content);
  fill(dialog.messages);
  fill(dialog.footer, button(say("done"), () => dialog.close(), { class: "primary" }));
  dialog.onSubmit = () => dialog.close();
  dialog.body.querySelector("textarea")?.focus();
  dialog.body.querySelector("textarea")?.select();
}

/** @param {string} link A server that does not know its own address gives only a path. */
export const wholeLink = (link) => new URL(link, location.origin).href;
