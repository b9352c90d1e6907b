// @ts-check
// Shows the page that the address names. Addresses are `#/property/page?parameters`.

import { ApiError } from "../../common/api.js";
import { busyWith } from "../../common/busy.js";
import { fill, h } from "../../common/dom.js";
import { Hotel } from "../core/hotel.js";
import { factsText } from "../core/language.js";
import { loadSchema } from "../core/schema.js";
import { get } from "../core/server.js";
import { isAdmin, session } from "../core/session.js";
import { button, notice, pageHeader } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { say } from "../words/shell.js";
import { NEW_PROPERTY_LINK, PAGES, sidebar } from "./sidebar.js";
/** @import { Account } from "../core/shapes.js" */

/**
 * What a page is given.
 * @typedef {object} PageContext
 * @property {Hotel} hotel
 * @property {Account} account The properties that are within reach.
 * @property {boolean} isAdmin
 * @property {boolean} mayEditRates
 * @property {URLSearchParams} parameters
 * @property {AbortSignal} signal Aborted when the page is left.
 * @property {() => Promise<void>} reload Reads the settings again, and redraws the page.
 */

/** Aborted when the page is left. */
let visit = new AbortController();

/**
 * @param {HTMLElement} root
 * @param {Account} account
 */
export function showShell(root, account) {
  const side = h("header", { class: "sidebar" });
  const main = h("main");
  fill(root, h("div", { class: "shell" }, side, main));

  async function showPage() {
    visit.abort();
    visit = new AbortController();
    const { signal } = visit;
    closeDialogs();
    try {
      await busyWith(route(signal));
    } catch (error) {
      if (signal.aborted) return;
      if (!side.hasChildNodes()) fill(side, sidebar(account, null, [], null));
      const message = error instanceof ApiError ? error.message : say("page_could_not_loaded");
      const retry = button(say("try_again"), showPage);
      fill(
        main,
        pageHeader(say("not_available")),
        h("div", { class: "page" }, notice("danger", message), h("p", {}, retry)),
      );
      if (!(error instanceof ApiError)) throw error;
    }
  }

  /** @param {AbortSignal} signal */
  async function route(signal) {
    const [path, query] = location.hash.split("?");
    const [, code = account.properties[0]?.code, pageName] = path.split("/");
    if (!code || path === NEW_PROPERTY_LINK) return await welcome();

    const { role } = session().user;
    const pages = PAGES.filter((page) => page.roles.includes(role));
    const named = (/** @type {string} */ name) => pages.find((page) => page.name === name);
    const page = named(pageName) ?? named(role === "desk" ? "desk" : "rates") ?? pages[0];
    const [hotel, module] = await Promise.all([Hotel.load(code), page.load(), loadSchema()]);
    if (signal.aborted) return;
    document.title = factsText([page.title, hotel.name]);
    fill(side, sidebar(account, hotel, pages, page));
    // Each visit has its own element, so that a page which answers late cannot draw over the next.
    const view = h("div", { class: "view" });
    fill(main, view);
    side.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
    const rights = { isAdmin: isAdmin(), mayEditRates: role !== "desk" };
    const parameters = new URLSearchParams(query);
    await module.show(view, { hotel, account, ...rights, parameters, signal, reload: showPage });
    if (document.activeElement === document.body) view.querySelector("h1")?.focus();
  }

  async function welcome() {
    const { showWelcome } = await import("../settings/welcome.js");
    await loadSchema();
    document.title = say("new_property_vacancy");
    fill(side, sidebar(account, null, [], null));
    showWelcome(main, isAdmin(), async (code) => {
      Object.assign(account, await get("/v1/properties"));
      location.hash = `#/${code}/settings?section=start`;
    });
  }

  globalThis.onhashchange = showPage;
  showPage();
}
