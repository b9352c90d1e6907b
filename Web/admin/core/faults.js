// @ts-check
// The one place where what the server finds wrong is put into words: a problem, a fault in a file, a reason, a
// warning or a finding.

import { FOR_PROGRAMS } from "../messages/groups.js";
import { phrasesText, storedText } from "../messages/phrases.js";
import { say } from "../words/faults.js";
/** @import { Phrases } from "api" */

export { storedText };

/**
 * @typedef {object} Complaint
 * @property {string} [code]
 * @property {string} [kind] The code of a warning or a finding.
 * @property {string} [message] The server's own words, in English. A problem has them as `detail`.
 * @property {string} [detail]
 * @property {Phrases} [phrases] The same words, as the codes of their templates and what fills those.
 */

/** The marks of a key, a path, an option, a command or a variable, or of a sentence that starts with a parameter. */
const TECHNICAL = /[_`=[{]|--|^[a-z]/;

/**
 * The words for its phrases, or else the entry `fault_CODE`, or else the server's words if staff can read them, or else
 * a general sentence.
 * @param {Complaint} fault
 */
export function faultText({ code, kind, message, detail, phrases = [] }) {
  const worded = phrasesText(phrases) || say.forCode("fault", code ?? kind ?? "", {}, "");
  if (worded) return worded;
  const isForPrograms = phrases.some((phrase) => FOR_PROGRAMS.includes(phrase.code));
  const english = message ?? detail ?? "";
  const text = storedText(english);
  const isFit = text !== english || !(isForPrograms || TECHNICAL.test(english));
  return isFit && text || say("cannot_be_done");
}

/** @param {Complaint} reason Why a stay is refused, or a finding about nights. */
export const reasonText = (reason) => faultText(reason);
