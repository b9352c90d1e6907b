// @ts-check
// One room type's prices as loaded and with the rules, as a chart and a table.

import { addDays } from "../../common/days.js";
import { h } from "../../common/dom.js";
import { dayText, shortText } from "../core/dates.js";
import { listText, numberText, percentText } from "../core/language.js";
import { foldedFigures } from "../demand/estimates.js";
import { lineChart } from "../demand/line-chart.js";
import { empty, table } from "../ui/controls.js";
import { figures } from "../ui/figures.js";
import { say } from "../words/price-rules.js";
import { changeText, ruleWithCode } from "./rule-words.js";
/** @import { RateTable } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { Draft } from "../settings/inputs.js" */

/**
 * @param {Hotel} hotel
 * @param {Draft} settings
 * @param {RateTable} rates Of one room type.
 */
export function previewView(hotel, settings, rates) {
  const [room] = rates.rooms;
  const plan = room.plans.find((each) => each.follows_rules && each.loaded_prices?.some(Boolean));
  if (!plan) return empty(say("no_price_follows"));

  const nights = plan.prices.map((_, index) => ({
    day: addDays(rates.from, index),
    loaded: plan.loaded_prices?.[index] ?? null,
    ruled: plan.ruled_prices?.[index] ?? null,
    occupied: room.stock.occupied[index],
    capacity: room.stock.capacity[index],
    rules: room.yield?.rules[index] ?? [],
  }));
  const raised = nights.filter(({ loaded, ruled }) => Number(ruled) > Number(loaded)).length;
  const lowered = nights.filter(({ loaded, ruled }) => Number(ruled) < Number(loaded)).length;
  const money = (/** @type {string | null} */ amount) => amount === null ? "–" : hotel.money(amount);
  const height = (/** @type {string | null} */ amount) => amount === null ? null : Number(amount);

  const title = say("prices_of", { plan: hotel.planName(plan.code), currency: hotel.currency });
  const columns = nights.map(({ day, loaded, ruled }) => {
    const text = say("night_prices", { day: dayText(day), loaded: money(loaded), ruled: money(ruled) });
    return { label: shortText(day), text };
  });
  const chart = lineChart(title, columns, [
    { name: say("with_the_rules"), look: "sold", values: nights.map(({ ruled }) => height(ruled)) },
    { name: say("as_loaded"), look: "earlier", values: nights.map(({ loaded }) => height(loaded)) },
  ]);
  const lines = nights.map(({ day, loaded, ruled, occupied, capacity, rules }) => [
    dayText(day),
    capacity > 0 ? percentText(100 * occupied / capacity) : "–",
    money(loaded),
    ruled === loaded ? money(ruled) : h("b", {}, money(ruled)),
    listText(rules.map((code) => say("rule_and_change", { code, change: changeOf(settings, code) }))),
  ]);
  const titles = [say("night"), say("occupancy"), say("as_loaded"), say("with_the_rules"), say("why")];
  return [
    figures([
      [say("nights_raised"), numberText(raised)],
      [say("nights_lowered"), numberText(lowered)],
      [say("nights_unchanged"), numberText(nights.length - raised - lowered)],
    ]),
    h("h3", {}, title),
    chart,
    h("p", { class: "muted" }, say("about_preview")),
    foldedFigures(say("prices_by_night"), table(title, titles, lines, [1, 2, 3])),
  ];
}

/** @type {(settings: Draft, code: string) => string} */
const changeOf = (settings, code) => changeText(ruleWithCode(settings, code)?.percent);
