// @ts-check
// Shows each mail as it would be sent, and sends a test.

import { fill, h } from "../../common/dom.js";
import { withTroubleWorded } from "../channels/troubles.js";
import { knownLanguage, LANGUAGES } from "../core/locales.js";
import { languageName } from "../core/places.js";
import { get, send } from "../core/server.js";
import { field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { refresher } from "../ui/refresh.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/selling.js";
/** @import { Answer } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

const BOOKINGS_LIFE = ["confirmed", "requested", "changed", "cancelled"];
const KINDS_BY_READER = {
  guest: [...BOOKINGS_LIFE, "paid", "refunded", "returned", "reminder"],
  hotel: [...BOOKINGS_LIFE, "returned", "refund_failed"],
};

/** @param {string} kind */
export const mailName = (kind) => say.forCode("kind", kind);

/** @param {Hotel} hotel */
export function openMailPreview(hotel) {
  const dialog = new Dialog(say("preview"), "wide tall");
  /** @type {[string, string][]} */
  const mails = Object.entries(KINDS_BY_READER).flatMap(([reader, kinds]) => {
    return kinds.map((kind) => {
      return /** @type {[string, string]} */ ([
        `${reader} ${kind}`,
        say.forCode("to", reader, { kind: mailName(kind) }),
      ]);
    });
  });
  const which = select(mails, undefined, { autofocus: true });
  const ownLanguage = knownLanguage(hotel.settings.language ?? "en") ?? "en";
  const language = select(Object.keys(LANGUAGES).map((tag) => [tag, languageName(tag)]), ownLanguage);
  const languageField = field(say("language"), language);
  const letter = h("div", { class: "stack" });
  const refresh = refresher(letter, async () => {
    const [to, kind] = which.value.split(" ");
    // The hotel is written to in its own.
    languageField.hidden = to === "hotel";
    /** @type {Answer<"previewMail">} */
    const { subject, html } = await get(`${hotel.path}/mail/preview`, { to, kind, lang: language.value });
    return [h("p", { class: "lead" }, say("subject", { subject })), letterFrame(subject, html)];
  });
  const choices = [field(say("which_mail"), which, say("preview_hint")), languageField];
  fill(dialog.body, h("div", { class: "fields two", onchange: () => refresh() }, choices), letter);
  refresh();
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @param {string} [address]
 */
export function offerTestMail(hotel, address) {
  const dialog = new Dialog(say("send_a_test"));
  const to = h("input", { type: "email", required: true, autofocus: true, value: address });
  fill(dialog.body, field(say("send_to"), to));
  dialog.offer(say("send"), async () => {
    const body = { to: to.value.trim() };
    /** @type {Answer<"sendTestMail">} */
    const sent = await withTroubleWorded(hotel, "smtp", send("POST", `${hotel.path}/mail/test`, { body }));
    dialog.close();
    toast(say("test_sent", sent));
  });
  return dialog.open();
}

/**
 * The frame runs no script, and is bound by the console's Content-Security-Policy. So the mail's styles are set through
 * the object model, and only pictures that this server keeps are shown. Its links would lead nowhere.
 * @param {string} title
 * @param {string} html
 */
function letterFrame(title, html) {
  const srcdoc = html.replace(/<[^>]+>/g, (tag) => {
    const disarmed = tag.replace(/ (style|href|src)="/g, ' data-$1="');
    return disarmed.replace(/ data-src="[^"]*?(\/v1\/properties\/)/, ' src="$1');
  });
  /** @param {Event} event */
  function onload(event) {
    const frame = /** @type {HTMLIFrameElement} */ (event.currentTarget);
    const page = frame.contentDocument;
    if (!page) return;
    for (const element of /** @type {NodeListOf<HTMLElement>} */ (page.querySelectorAll("[data-style]"))) {
      element.style.cssText = element.dataset.style ?? "";
    }
    frame.height = "0";
    frame.height = String(page.documentElement.scrollHeight);
  }
  return h("iframe", { class: "letter", title, sandbox: "allow-same-origin", srcdoc, onload, "data-key": html });
}
