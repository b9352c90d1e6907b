// @ts-check
// The one place where what the server finds wrong is put into words: a problem, a fault in a file, a reason, a
// warning or a finding.

import { say } from "../words/faults.js";
import { withReadableDays } from "./dates.js";

/**
 * @typedef {object} Complaint
 * @property {string} [code]
 * @property {string} [kind] The code of a warning or a finding.
 * @property {string} [message] The server's own words, in English. A problem has them as `detail`.
 * @property {string} [detail]
 * @property {number} [status]
 */

/**
 * The phrase `fault_CODE`, or else the server's words. Days stay as they were written.
 * @param {Complaint} fault
 */
export function faultText(fault) {
  const serverWords = fault.message ?? fault.detail ?? "";
  const values = { status: String(fault.status) };
  return say.forCode("fault", fault.code ?? fault.kind ?? "", values, serverWords);
}

/** @param {Complaint} reason About nights or stays, and not about a file's text, so its days are made readable. */
export function reasonText(reason) {
  return withReadableDays(faultText(reason));
}
