// @ts-check
// Says a message of the server's in the console's language, from its phrases or from its English text.

import { say as sayReworded } from "../words/messages.js";
import { say } from "../words/server.js";
import { argumentText, countText } from "./arguments.js";
import { LEFT_OUT, SAID_ALIKE } from "./groups.js";
import { KINDS } from "./kinds.js";
import { phrasesIn } from "./recognising.js";
/** @import { Phrases } from "api" */

/** The code of the template `{0}`, whose argument is text that came with no template. */
const VERBATIM = "378a23d9";
/** Stands for an argument that has no words, which matters only if the sentence uses it. */
const UNSAID = "\0";

const GROUP_OF = new Map(
  Object.entries(SAID_ALIKE).flatMap(([group, codes]) => codes.map((code) => [code, group])),
);

/**
 * Null unless there are words for all of it, since half a message could say the wrong thing.
 * @param {Phrases} phrases
 * @returns {string | null}
 */
export function phrasesText(phrases) {
  const sentences = phrases.map(phraseText);
  return sentences.includes(null) ? null : sentences.filter(Boolean).join(" ");
}

/**
 * Sentences that the server keeps as English text, such as a booking's history. One that is not known stays as it is.
 * @param {string} english
 */
export function storedText(english) {
  return phrasesIn(english).map(({ text, phrase }) => (phrase && phraseText(phrase)) ?? text).join(" ");
}

/**
 * @param {Phrases[number]} phrase
 * @returns {string | null}
 */
export function phraseText({ code, arguments: given }) {
  if (LEFT_OUT.includes(code)) return "";
  const group = GROUP_OF.get(code);
  if (group) return sayReworded.forCode("general", group);
  if (code === VERBATIM) return verbatimText(given[0]);

  const texts = given.map(({ text, count, noun = "", phrases = [] }, index) => {
    if (text !== undefined) return argumentText(text, KINDS[code]?.[index]);
    return (count === undefined ? phrasesText(phrases) : countText(count, noun)) ?? UNSAID;
  });
  // The first count chooses the plural form of the whole sentence.
  const n = given.find((argument) => argument.count !== undefined)?.count ?? 0;
  const values = { ...Object.fromEntries(texts.entries()), n };
  const sentence = sayReworded.forCode("phrase", code, values, "") || say.forCode("phrase", code, values, UNSAID);
  return sentence.includes(UNSAID) ? null : sentence;
}

/** @param {Phrases[number]["arguments"][number]} argument */
function verbatimText({ text, count, noun = "", phrases = [] }) {
  if (count !== undefined) return countText(count, noun);
  if (text === undefined) return phrasesText(phrases);
  // A number, or a pair of prices.
  if (!/[a-z]/i.test(text)) return argumentText(text, text.includes("→") ? "amount" : "");
  const known = phrasesIn(text).map(({ phrase }) => phrase);
  return known.every((phrase) => phrase !== undefined) ? phrasesText(known) : null;
}
