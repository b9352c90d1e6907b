// @ts-check
// The one place where what the server finds wrong is put into words: a problem, a fault in a file, a reason, a
// warning or a finding.

import { say } from "../words/faults.js";
import { withReadableDays } from "./dates.js";
/** @import { Phrases } from "api" */

/** @typedef {Phrases[number]["arguments"][number]} Argument */
/**
 * @typedef {object} Complaint
 * @property {string} [code]
 * @property {string} [kind] The code of a warning or a finding.
 * @property {string} [message] The server's own words, in English. A problem has them as `detail`.
 * @property {string} [detail]
 * @property {Phrases} [phrases] The same words, as the codes of their templates and what fills those.
 * @property {number} [status]
 */

/**
 * The catalogue's words for its phrases, or else the entry `fault_CODE`, or else the server's words. Days stay as they
 * were written.
 * @param {Complaint} fault
 */
export function faultText(fault) {
  const serverWords = fault.message ?? fault.detail ?? "";
  const values = { status: String(fault.status) };
  return phrasesText(fault.phrases) || say.forCode("fault", fault.code ?? fault.kind ?? "", values, serverWords);
}

/** @param {Complaint} reason About nights or stays, and not about a file's text, so its days are made readable. */
export function reasonText(reason) {
  return withReadableDays(faultText(reason));
}

/**
 * Empty unless the catalogue has words for all of it, since half a message could say the wrong thing.
 * @param {Phrases} phrases
 * @returns {string}
 */
function phrasesText(phrases = []) {
  const sentences = phrases.map((phrase) => {
    const values = phrase.arguments.map(argumentText);
    if (values.includes(null)) return "";
    // The first count chooses the plural form of the whole sentence.
    const n = phrase.arguments.find((argument) => argument.count !== undefined)?.count ?? 0;
    return say.forCode("phrase", phrase.code, { ...Object.fromEntries(values.entries()), n }, "");
  });
  return sentences.includes("") ? "" : sentences.join(" ");
}

/** @param {Argument} argument Gives null if the catalogue has no words for it. */
function argumentText({ text, count, noun = "", phrases }) {
  if (text !== undefined) return text;
  if (count !== undefined) return say.forCode("noun", noun.replaceAll(" ", "_"), { n: count }, "") || null;
  return phrases?.length === 0 ? "" : phrasesText(phrases) || null;
}
