// @ts-check
// The search page: the hotels and lets of this server that choose to be listed.
/** @import { Listings } from "api" */
import { pageAddress } from "../booking/address.js";
import { drawLanguageMenu } from "../booking/language-menu.js";
import { say, translatePage } from "../booking/language.js";
import { button, warn } from "../booking/parts.js";
import { asRefusal } from "../common/api.js";
import { byId } from "../common/dom.js";
import { dateQuery, placeQuery, readWishes } from "./address.js";
import { WishesForm } from "./form.js";
import { getRange } from "./requests.js";
import { Results, showHeading } from "./results.js";

/** @param {Listings} range */
function open(range) {
  const results = new Results(range, (change) => form.change(change));
  const search = () => {
    const query = { ...dateQuery(form.wishes), ...placeQuery(form.wishes), room: "" };
    history.replaceState(null, "", pageAddress(query));
    return results.show(form.wishes);
  };
  const form = new WishesForm(range, readWishes(), search);
  // Every change searches already. The button leads to the results, which a phone has below the form.
  byId("wishes").addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    byId("results-title").focus({ preventScroll: true });
    byId("results").scrollIntoView();
  });
  return search();
}

async function start() {
  warn();
  try {
    const range = await getRange();
    if (range.currencies.length) await open(range);
    else showHeading(say("find_unlisted"), "");
  } catch (error) {
    warn(asRefusal(error).message, button({ class: "quiet" }, start, say("retry")));
  }
}

document.title = say("find_title");
translatePage();
drawLanguageMenu();
start();
