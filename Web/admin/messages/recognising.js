// @ts-check
// Finds the templates in English text. A booking's history and its conflicts are stored as text, by this release and by
// earlier ones, and the reasons why a stay is refused come as text.

import { say } from "../words/server.js";
/** @import { Phrases } from "api" */

/** A template can have several sentences, and a name such as "St. Anna" looks like the end of one. */
const MOST_PIECES_IN_PHRASE = 4;
/** Longer text is none of ours, and would be slow to match. */
const MOST_CHARACTERS = 1000;

/** @type {{ code: string, pattern: RegExp, isSentence: boolean }[] | undefined} */
let templates;

/**
 * Divides text into runs of sentences, each with its phrase if it is known.
 * @param {string} english
 * @returns {{ text: string, phrase?: Phrases[number] }[]}
 */
export function phrasesIn(english) {
  const pieces = english.split(/(?<=[.?]) /);
  const found = [];
  while (pieces.length > 0) {
    const { length, phrase } = firstPhrase(pieces);
    found.push({ text: pieces.splice(0, length).join(" "), phrase });
  }
  return found;
}

/**
 * The phrase that is all of a text, which may be only part of a sentence.
 * @param {string} text
 */
export function phraseOf(text) {
  if (text.length > MOST_CHARACTERS) return undefined;
  templates ??= readTemplates();
  const isSentence = /[.?]$/.test(text);
  for (const template of templates) {
    const match = template.isSentence === isSentence && template.pattern.exec(text);
    if (match) return { code: template.code, arguments: match.slice(1).map((text) => ({ text })) };
  }
}

/** @param {string[]} pieces */
function firstPhrase(pieces) {
  for (let length = 1; length <= Math.min(pieces.length, MOST_PIECES_IN_PHRASE); length++) {
    const text = pieces.slice(0, length).join(" ");
    const phrase = /[.?]$/.test(text) && phraseOf(text);
    if (phrase) return { length, phrase };
  }
  return { length: 1 };
}

/** Those with the most words of their own come first, so "Stay at least {0}." is tried before "Stay {0}.". */
function readTemplates() {
  return Object.entries(say.english)
    .map(([key, template]) => ({ key, literals: template.split(/\{\d+\}/) }))
    .filter(({ literals }) => /[a-z]{2}/i.test(literals.join("")))
    .sort((one, other) => other.literals.join("").length - one.literals.join("").length)
    .map(({ key, literals }) => ({
      code: key.replace("phrase_", ""),
      pattern: new RegExp(`^${literals.map(escaped).join("(.*?)")}$`, "s"),
      isSentence: /[.?]$/.test(literals.at(-1) ?? ""),
    }));
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
