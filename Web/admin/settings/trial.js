// @ts-check
// Quotes a stay under the settings as they are being edited, beside what it costs under the saved ones.

import { ApiError, send } from "../core/api.js";
import { isoOf, rangeText, withReadableDays } from "../core/days.js";
import { debounced, h } from "../core/dom.js";
import { moneyText, nameOf } from "../core/text.js";
import { billView } from "../ui/bill.js";
import { button, card, empty, field, refresher } from "../ui/controls.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Fault, Named, Quote } from "../core/types.js" */
/** @import { Draft } from "./inputs.js" */

const OFFERS_SHOWN = 24;

/**
 * @param {Hotel} hotel
 * @param {() => Draft} draft
 * @param {(faults: Fault[]) => void} onChecked Told what is wrong with the draft, each time that it has been tried.
 */
export function trialQuote(hotel, draft, onChecked) {
  const checkIn = h("input", { type: "date", value: isoOf(hotel.today + 28) });
  const checkOut = h("input", { type: "date", value: isoOf(hotel.today + 31) });
  const adults = h("input", { type: "number", min: 1, max: 20, value: 2 });
  const childAges = h("input", { placeholder: "4, 9" });
  const promoCode = h("input");
  const results = h("div", { class: "offers" });
  let latest = 0;

  /** @type {() => Promise<void>} */
  const run = refresher(results, async () => {
    const turn = ++latest;
    const ages = childAges.value.split(/[\s,]+/).filter(Boolean).join(",");
    const stay = { check_in: checkIn.value, check_out: checkOut.value };
    const query = { ...stay, adults: adults.value, child_ages: ages, promo_code: promoCode.value.trim() };
    const quote = (/** @type {unknown} */ body) => send("POST", `${hotel.path}/settings/quote`, { query, body });
    try {
      // A promo code may be known to the draft alone.
      const [after, before] = await Promise.all([quote(draft()), quote(hotel.settings).catch(() => null)]);
      if (turn === latest) onChecked([]);
      const [nearest] = after.alternatives;
      const tryNearest = () => {
        checkIn.value = nearest.check_in;
        checkOut.value = nearest.check_out;
        return run();
      };
      const suggestion = nearest &&
        h("p", {}, button(`Try ${rangeText(nearest.check_in, nearest.check_out)}`, tryNearest, { class: "small" }));
      return [suggestion, offersView(draft(), after, before)];
    } catch (error) {
      if (!(error instanceof ApiError && error.problem.faults)) throw error;
      if (turn === latest) onChecked(error.problem.faults);
      return empty("The quote returns once the settings are in order.");
    }
  });
  const runSoon = debounced(300, run);
  const inputs = h(
    "div",
    { class: "fields narrow", oninput: runSoon },
    [field("Check-in", checkIn), field("Check-out", checkOut), field("Adults", adults)],
    [field("Children's ages", childAges), field("Promo code", promoCode)],
  );
  run();
  return { element: card("Trial quote", null, h("div", { class: "stack" }, inputs, results)), runSoon };
}

/**
 * @param {Draft} settings
 * @param {Quote} after
 * @param {Quote | null} before
 */
function offersView(settings, after, before) {
  /** @type {(items: Named[] | undefined, code: string) => string} */
  const name = (items, code) => nameOf(items?.find((item) => item.code === code) ?? { code }, settings.language);
  const title = (/** @type {{ room: string, plan: string }} */ { room, plan }) => {
    return h("span", {}, name(settings.rooms, room), h("small", {}, name(settings.plans, plan)));
  };
  const money = (/** @type {string} */ amount) => moneyText(amount, settings.currency);

  const offers = after.offers.slice(0, OFFERS_SHOWN).map((offer) => {
    const old = before?.offers.find(({ room, plan }) => room === offer.room && plan === offer.plan)?.total;
    const was = old && old !== offer.total && h("s", {}, h("span", { class: "unseen" }, "was "), money(old));
    const price = h("span", {}, was, h("b", {}, money(offer.total)));
    return h("details", {}, h("summary", { class: "pair" }, title(offer), price), billView(offer, settings.currency));
  });
  const refused = after.unavailable.slice(0, OFFERS_SHOWN - offers.length).map((product) => {
    return h(
      "p",
      { class: "pair muted" },
      title(product),
      h("small", {}, withReadableDays(product.reasons[0]?.message ?? "")),
    );
  });
  const unlisted = after.offers.length + after.unavailable.length - offers.length - refused.length;
  return [...offers, ...refused, unlisted > 0 && h("p", { class: "muted" }, `And ${unlisted} more.`)];
}
