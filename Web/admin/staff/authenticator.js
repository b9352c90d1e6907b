// @ts-check
// Enrols an authenticator app: the password again, a picture to scan, its first code, and then the recovery codes.

import { fill, h, svg } from "../../common/dom.js";
import { sendOnce } from "../core/server.js";
import { copyField } from "../ui/secret.js";
import { say } from "../words/sign-in.js";
import { codeField, proofFields } from "./credentials.js";
/** @import { Answer, User } from "api" */
/** @import { Gate } from "../shell/gate.js" */
/** @import { Dialog } from "../ui/dialog.js" */

/** Scanners need this many light modules around a QR code. */
const QUIET_ZONE = 4;

/**
 * @param {Gate | Dialog} frame
 * @param {User} user
 * @param {string} reason
 * @param {typeof sendOnce} [call]
 */
export async function enrol(frame, user, reason, call = sendOnce) {
  const proof = proofFields(user);
  /** @type {Answer<"offerAuthenticator">} */
  const { secret, uri, qr } = await step(frame, [h("p", {}, reason), ...proof.elements], say("continue"), () => {
    return call("POST", "/v1/me/authenticator", { body: proof.read() });
  });

  const code = codeField({ takesRecoveryCode: false });
  const byHand = h(
    "details",
    { class: "more" },
    h("summary", {}, say("cannot_scan")),
    h("div", { class: "stack" }, h("a", { href: uri }, say("open_the_app")), copyField(say("setup_key"), secret)),
  );
  const scanning = [h("p", {}, say("scan_this")), qrPicture(qr), byHand, code.element];
  /** @type {Answer<"confirmAuthenticator">} */
  const { recovery_codes: codes } = await step(frame, scanning, say("turn_it_on"), () => {
    return call("POST", "/v1/me/authenticator/confirm", { body: { code: code.read() } });
  });

  const keeping = [h("p", {}, say("keep_recovery_codes")), copyField(say("recovery_codes"), codes.join("\n"))];
  const kept = step(frame, keeping, say("i_have_kept_them"), () => undefined);
  // It is on by now, so there is nothing to cancel.
  frame.footer.querySelector("[type=button]")?.remove();
  await kept;
}

/**
 * Shows one step, and gives the result of its action once that has succeeded.
 * @template Result
 * @param {Gate | Dialog} frame
 * @param {(HTMLElement | undefined)[]} content
 * @param {string} label
 * @param {() => Result | Promise<Result>} action
 * @returns {Promise<Result>}
 */
function step(frame, content, label, action) {
  fill(frame.body, content);
  fill(frame.messages);
  const input = frame.body.querySelector("[name=password], [name=code]") ?? frame.body.querySelector("textarea");
  if (input instanceof HTMLElement) input.focus({ preventScroll: true });
  return new Promise((resolve) => frame.offer(label, async () => resolve(await action())));
}

/** @param {string[]} rows Of modules, where 1 is dark. */
function qrPicture(rows) {
  const side = rows.length + 2 * QUIET_ZONE;
  const squares = rows.flatMap((row, y) => [...row].map((module, x) => module === "1" ? `M${x} ${y}h1v1h-1z` : ""));
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": say("qr_code") };
  return h("div", {}, svg("svg", attributes, svg("path", { d: squares.join("") })));
}
