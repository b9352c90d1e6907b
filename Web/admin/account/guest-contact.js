// @ts-check
// What has passed between the hotel and a booking's guest: the terms that they accepted, their mails and their link.

import { fill, h } from "../../common/dom.js";
import { send } from "../core/server.js";
import { mailName } from "../selling/trying-mail.js";
import { badge, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/account.js";
import { isMailed } from "./notify.js";
/** @import { Answer, Booking } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { StepButton } from "./view.js" */

/** @type {Record<string, string>} */
const STATE_TONES = { waiting: "warning", sent: "good", failed: "danger" };

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 * @param {StepButton} step
 */
export function guestContactView(hotel, booking, step) {
  const path = `${hotel.path}/bookings/${booking.id}`;
  const mails = booking.mails.map(({ kind, state, at }) => {
    const what = h("span", {}, mailName(kind), " ", h("small", {}, hotel.time(at)));
    return h("li", {}, h("p", { class: "pair" }, what, badge(say.forCode("mail", state), STATE_TONES[state])));
  });
  const again = say.forCode("send_again", booking.status, {}, say("send_confirmation_again"));
  return h(
    "section",
    { class: "panel booking-account", "data-key": "guest" },
    h("h3", {}, say("guest_contact")),
    termsView(hotel, booking),
    mails.length > 0 && h("ul", { class: "ledger" }, mails),
    booking.mails.at(-1)?.state === "failed" && h("small", {}, say("failed_advice")),
    h(
      "p",
      { class: "badges" },
      isMailed(hotel, booking) && step(again, () => send("POST", `${path}/mail`), "small"),
      step(say("copy_link"), () => copyLink(path), "small"),
    ),
  );
}

/**
 * @param {Hotel} hotel
 * @param {Booking} booking
 */
function termsView(hotel, { accepted_terms: accepted }) {
  if (!accepted) return null;
  /** @type {(href: string | null, label: string) => HTMLElement | null} */
  const link = (href, label) => href ? h("a", { class: "badge", href, target: "_blank", title: href }, label) : null;
  return h(
    "p",
    { class: "badges", "data-key": "terms" },
    say("accepted_at", { time: hotel.time(accepted.at) }),
    link(accepted.terms_url, say("terms")),
    link(accepted.privacy_url, say("privacy")),
  );
}

/** @param {string} path The booking's. */
async function copyLink(path) {
  /** @type {Answer<"makeLink">} */
  const { url } = await send("POST", `${path}/link`);
  // A page that is served without TLS has no clipboard, and a browser may refuse it.
  const isCopied = await navigator.clipboard?.writeText(url).then(() => true, () => false);
  const dialog = new Dialog(isCopied ? say("link_is_copied") : say("copy_link"));
  const shown = h("input", { readonly: true, autofocus: true, value: url });
  fill(dialog.body, field(say("guests_link"), shown, say("link_hint")));
  const closed = dialog.open();
  shown.select();
  await closed;
}
