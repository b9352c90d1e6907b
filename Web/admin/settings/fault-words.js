// @ts-check
// The server words a fault for one who edits the property file. This words it for one who fills in a field.

import { faultText } from "../core/faults.js";
import { decimalText } from "../core/language.js";
import { say } from "../words/setting-faults.js";
import { Unreadable } from "./inputs.js";
/** @import { Phrases } from "api" */
/** @import { Fault } from "../core/shapes.js" */
/** @import { Draft } from "./inputs.js" */

/** The phrases that refuse a value. Their last argument says what is expected. */
const REFUSALS = ["is_not_allowed_use", "must_be"];

/**
 * @param {Fault} fault
 * @param {Draft} settings
 */
export function fieldFaultText(fault, settings) {
  const steps = fault.column?.split(/[.[\]]+/).filter(Boolean) ?? [];
  const value = steps.reduce((owner, step) => owner?.[step], settings);
  if (value instanceof Unreadable) return value.reason;

  const [phrase] = fault.phrases ?? [];
  const key = steps.findLast((step) => !/^\d+$/.test(step)) ?? "";
  if (!phrase || !REFUSALS.includes(stemOf(phrase))) {
    const stem = phrase ? stemOf(phrase) : "";
    return say.forCode("fault", stem, valuesOf(phrase), "") || say.forCode("takes", key, {}, faultText(fault));
  }
  const expected = expectedBy(phrase);
  const bounded = expected && say.forCode("expected", stemOf(expected), valuesOf(expected, decimalText), "");
  return bounded || say.forCode("takes", steps.at(-2) === "derived" ? "parent" : key, {}, say("cannot_be_used"));
}

/** @param {Phrases[number]} phrase Its code is its first words, and a hash of them all. */
const stemOf = (phrase) => phrase.code.replace(/_[\da-f]+$/, "");

/**
 * @param {Phrases[number]} phrase
 * @returns {Phrases[number] | undefined}
 */
function expectedBy(phrase) {
  const [inner] = phrase.arguments.at(-1)?.phrases ?? [];
  return inner && stemOf(inner) === "without_quotes" ? expectedBy(inner) : inner;
}

/**
 * What fills a phrase, however deep, as `{0}`, `{1}` and so on.
 * @param {Phrases[number] | undefined} phrase
 * @param {(text: string) => string} written
 */
function valuesOf(phrase, written = String) {
  /** @type {(phrase: Phrases[number]) => (string | number)[]} */
  const leaves = (phrase) => {
    return phrase.arguments.flatMap(({ text, count, phrases }) =>
      phrases?.flatMap(leaves) ?? [count ?? written(text ?? "")]
    );
  };
  return Object.fromEntries((phrase ? leaves(phrase) : []).entries());
}
