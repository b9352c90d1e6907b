// @ts-check
// The settings' tab for the rules by which prices follow demand, and for what bounds them.

import { h } from "../../common/dom.js";
import { weekdayOptions } from "../core/dates.js";
import { codeFrom } from "../settings/codes.js";
import { folded, row, within } from "../settings/groups.js";
import { amount, assign, choice, day, decimal, several, typed, whole } from "../settings/inputs.js";
import { sectionView } from "../settings/items.js";
import { named } from "../settings/section.js";
import { titleOf } from "../settings/texts.js";
import { card, field, select } from "../ui/controls.js";
import { say } from "../words/price-rules.js";
import { previewOf } from "./preview.js";
import { ruleText } from "./rule-words.js";
import { setsCard } from "./sets.js";
/** @import { Draft, Form, Options } from "../settings/inputs.js" */

/** @type {(list: string) => (settings: Draft) => Options} */
const optionsOf = (list) => (settings) => named(settings[list], settings);

/** A rule has no name but its code, so "Busy nights" is taken as "Busy-nights". */
const shortName = typed({ autocomplete: "off" }, (name) => /^[\w-]+$/.test(name) ? name : codeFrom(name) || name);

/** @type {import("../settings/section.js").Section} */
export const RULES = {
  key: "rules",
  parent: "yield",
  title: say("price_rules"),
  codeStem: "RULE",
  about: say("about_rules"),
  blank: { percent: 10, min_occupancy: 70 },
  summary: ruleText,
  inputs: [
    row([shortName("code", say("short_name")), decimal("percent", say("change_by"), say("change_hint"))]),
    row([
      decimal("min_occupancy", say("min_occupancy")),
      decimal("below_occupancy", say("below_occupancy")),
      choice("of", say("count_rooms_of"), [["", say("the_room_type")], ["property", say("the_whole_property")]]),
    ]),
    row([decimal("min_forecast", say("min_forecast")), decimal("below_forecast", say("below_forecast"))]),
    whole("min_advance_days", say("min_advance_days")),
    whole("max_advance_days", say("max_advance_days")),
    whole("max_gap_nights", say("max_gap_nights"), say("gap_hint")),
    folded(say("room_types_and_dates"), [
      several("rooms", say("only_these_room_types"), optionsOf("rooms")),
      several("seasons", say("only_these_seasons"), optionsOf("seasons")),
      several("days", say("only_these_nights"), weekdayOptions),
      day("from", say("nights_from")),
      day("to", say("nights_to")),
    ]),
  ],
};

const MODE = within("yield", [
  choice("mode", say("the_rules"), [["suggest", say("only_suggest")], ["apply", say("set_the_prices")]]),
  amount("round_to", say("round_to"), say("round_hint")),
]);

/** @type {import("../settings/tabs.js").Tab} */
export const PRICE_RULES_TAB = {
  key: "yield",
  title: say("price_rules"),
  holds: (path) => /^(rooms\[\d+\]\.(min|max)_price|plans\[\d+\]\.yield)/.test(path),
  view(form) {
    const preview = previewOf(form);
    const hasRules = form.settings.yield?.rules?.length > 0;
    const forms = [setsCard(form), ...sectionView(RULES, form), hasRules && modeCard(form)];
    const bounds = [limitsCard(form), plansCard(form)];
    // The preview comes last, since its height changes while the forms are being filled in.
    return h("div", { class: "stack", oninput: preview.runSoon }, forms, bounds, hasRules && preview.draw());
  },
};

/** @param {Form} form */
function modeCard(form) {
  const about = form.settings.yield.mode === "apply" ? say("about_apply") : say("about_suggest");
  return formCard(say("suggest_or_apply"), about, [row([MODE])(form.settings, form, "")]);
}

/** @param {Form} form */
function limitsCard(form) {
  const limits = row([amount("min_price", say("lowest_price")), amount("max_price", say("highest_price"))]);
  const lines = form.settings.rooms?.map((/** @type {Draft} */ room, /** @type {number} */ index) => {
    const legend = h("legend", {}, titleOf(room, form.settings));
    return h("fieldset", { class: "list" }, legend, limits(room, form, `rooms[${index}]`));
  });
  return formCard(say("floors_and_ceilings"), say("about_limits"), [h("div", { class: "columns limits" }, lines)]);
}

/** @param {Form} form */
function plansCard({ settings }) {
  /** @type {Options} */
  const options = [["", say("by_default")], ["true", say("follows")], ["false", say("stays_as_loaded")]];
  const choices = settings.plans?.map((/** @type {Draft} */ plan, /** @type {number} */ index) => {
    const chooser = select(options, String(plan.yield ?? ""), { "data-path": `plans[${index}].yield` });
    chooser.addEventListener("input", () => assign(plan, "yield", chooser.value && chooser.value === "true"));
    return field(titleOf(plan, settings), chooser);
  });
  return formCard(say("plans_that_follow"), say("about_plans"), [h("div", { class: "fields" }, choices)]);
}

/** @type {(title: string, about: string, content: HTMLElement[]) => HTMLElement} */
const formCard = (title, about, content) => {
  return card(title, null, h("div", { class: "stack" }, h("p", { class: "muted" }, about), content));
};
