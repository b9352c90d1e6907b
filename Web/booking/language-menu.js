// @ts-check
import { byId, fill, h } from "../common/dom.js";
import { LANGUAGES } from "../locales/languages.js";
import { LANGUAGE, say } from "./language.js";
import { button } from "./parts.js";

/** Fills the header's menu. A choice loads the page again, and the address keeps the search or the booking. */
export function drawLanguageMenu() {
  const menu = /** @type {HTMLDetailsElement} */ (byId("languages"));
  fill(byId("language"), h("span", { class: "unseen" }, `${say("language")} `), LANGUAGES[LANGUAGE]);
  const choices = Object.entries(LANGUAGES).map(([lang, name]) => {
    const attributes = { lang, "aria-current": String(lang === LANGUAGE) };
    return h("li", {}, button(attributes, () => switchTo(lang), name));
  });
  fill(byId("language-choices"), ...choices);

  menu.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    menu.open = false;
    byId("language").focus();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => {
      if (!event.composedPath().includes(menu)) menu.open = false;
    });
  }
}

/** @param {string} language */
function switchTo(language) {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  history.replaceState(history.state, "", address);
  location.reload();
}
