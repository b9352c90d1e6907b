// @ts-check

import { h } from "../../common/dom.js";
import { LANGUAGE, LANGUAGES, switchLanguage } from "../core/chosen-language.js";
import { say } from "../words/shared.js";
import { field } from "./controls.js";

/**
 * A labelled list of the languages, each by its own name. A choice loads the page again.
 * @param {(language: string) => Promise<unknown>} [keep] Saves the choice elsewhere first, as in an account.
 */
export function languageMenu(keep) {
  const options = Object.entries(LANGUAGES).map(([lang, name]) => h("option", { value: lang, lang }, name));
  const menu = h("select", { name: "language" }, options);
  menu.value = LANGUAGE;
  menu.addEventListener("change", async () => {
    const language = menu.value;
    try {
      await keep?.(language);
    } finally {
      switchLanguage(language);
    }
  });
  return field(say("language"), menu, LANGUAGE === "en" ? undefined : say("model_written"));
}
