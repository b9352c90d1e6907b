// @ts-check
/** @import { CalendarDay } from "./store.js" */
/** @import { Spell } from "./arrivals.js" */
/** @import { Scene } from "./grid.js" */
/** @import { Refusal, Selection, Tap } from "./selection.js" */
/** @import { Wording } from "./wording.js" */
import { weekdayOf } from "../common/days.js";
import { stateOf } from "./selection.js";

/** The states and refusals of a day on which no stay starts. */
const NO_ARRIVAL = ["check_out_only", "closed_to_arrival"];

/**
 * The key of a phrase that names rooms, or of its twin for houses and flats.
 * @type {(key: string, selection: Selection) => string}
 */
const lodgingKey = (key, { store }) => store.isForLets ? `${key}_let` : key;

/**
 * "3 nights · from €360.00"
 * @param {Selection} selection
 * @param {Wording} wording
 */
function stayCaption(selection, wording) {
  const { nights, total, settings } = selection;
  const length = wording.say("nights", { n: nights });
  if (!total) return length;
  let key = "total";
  if (Number(settings.query.rooms) > 1) key = lodgingKey("total_each", selection);
  if (settings.query.parties) key = lodgingKey("total_all", selection);
  return `${length} · ${wording.say(key, { price: total })}`;
}

/**
 * All that a day's cell shows and says.
 * @param {string} date
 * @param {Scene} scene
 */
export function describeDay(date, scene) {
  const { selection, wording } = scene;
  const { store, settings, anchor } = selection;
  const facts = store.day(date);
  const tap = selection.tap(date);
  const state = anchor ? stateAfterFirstTap(facts, tap) : stateBeforeFirstTap(facts, spellAt(date, scene));
  const roomsLeft = facts?.rooms_left ?? 0;
  const few = state === "open" && !anchor && marksFewRooms(selection) && roomsLeft <= settings.fewRooms;

  // Once a check-in is chosen, the price of arriving on some other day would only mislead.
  const stayTotal = tap.refusal ? undefined : tap.aim.total;
  const price = anchor ? stayTotal : facts?.from?.nightly;
  const mark = `short_${state}` in wording.strings ? wording.say(`short_${state}`) : "";

  const hints = [facts?.label, hintFor(date, tap, scene)];
  if (few) hints.push(wording.say("rooms_left", { n: roomsLeft }));
  return {
    state,
    refused: Boolean(tap.refusal),
    few,
    label: facts?.label ?? "",
    price: price ? wording.cellPrice(price) : mark,
    hints: hints.filter(Boolean),
  };
}

/**
 * There is only ever one of a house, so that is no news.
 * @param {Selection} selection
 */
export const marksFewRooms = ({ store, settings }) => settings.fewRooms > 0 && !store.isForLets;

/** @type {(date: string, scene: Scene) => Spell | undefined} */
const spellAt = (date, { spells }) => spells.find(({ first, last }) => date >= first && date <= last);

/**
 * Where one sentence names the arrival days, the other days need no mark each.
 * @param {CalendarDay | undefined} facts
 * @param {Spell | undefined} spell
 */
function stateBeforeFirstTap(facts, spell) {
  return stateOf(facts && spell ? { ...facts, check_out: false } : facts);
}

/**
 * After the first tap a day either completes the stay or does not, so none is for check-out only.
 * @param {CalendarDay | undefined} facts
 * @param {Tap} tap
 */
function stateAfterFirstTap(facts, { refusal }) {
  if (!refusal) return "open";
  return stateOf(facts && { ...facts, check_out: false });
}

/**
 * What a day is to the selection, or else what a tap on it would give.
 * @param {string} date
 * @param {Tap} tap
 * @param {Scene} scene
 */
function hintFor(date, { aim, refusal }, scene) {
  const { selection, wording } = scene;
  const [checkIn, checkOut] = selection.separate ? [] : selection.days;
  if (date === checkOut) return `${wording.say("check_out")} · ${stayCaption(selection, wording)}`;
  if (refusal) return describeRefusal(refusal, aim, scene);
  if (aim.nights && !selection.separate) return stayCaption(aim, wording);
  if (date === checkIn) return wording.say("check_in");
  const nightly = selection.store.day(date)?.from?.nightly;
  return nightly ? wording.say("nightly", { price: nightly }) : "";
}

/**
 * @param {Refusal} refusal
 * @param {Selection} refused
 * @param {Scene} scene
 */
export function describeRefusal(refusal, refused, scene) {
  const spell = NO_ARRIVAL.includes(refusal.code) && spellAt(refused.days[0], scene);
  const isWrongWeekday = spell && !spell.examples.some((day) => weekdayOf(day) === weekdayOf(refused.days[0]));
  if (isWrongWeekday) return scene.wording.say("arrival_days", { weekdays: spell.examples });
  return scene.wording.say(refusal.code, refusal);
}

/**
 * "Check-in on Saturday only", after its dates if it does not hold for all that is on show.
 * @param {Scene} scene
 */
export function describeSpells({ spells, pager, wording }) {
  return spells.map(({ first, last, examples }) => {
    const rule = wording.say("arrival_days", { weekdays: examples });
    if (first === pager?.first && last === pager.last) return rule;
    return `${wording.span.formatRange(new Date(first), new Date(last))} · ${rule}`;
  });
}

/**
 * What has been picked, or what to do next.
 * @param {Selection} selection
 * @param {Wording} wording
 */
export function describeSelection(selection, wording) {
  const { days, nights, separate, anchor, settings } = selection;
  if (separate) return nights ? stayCaption(selection, wording) : wording.say("choose_nights", { n: settings.max });
  if (!nights) return wording.say(anchor ? "choose_check_out" : "choose_check_in");
  const dates = wording.span.formatRange(new Date(days[0]), new Date(days[1]));
  return `${dates} · ${stayCaption(selection, wording)}`;
}

/**
 * What the prices in the cells are.
 * @param {Selection} selection
 * @param {Wording} wording
 */
export function describePrices(selection, wording) {
  const { anchor, settings } = selection;
  if (anchor) return wording.say("prices_total");
  return wording.say(settings.query.parties ? lodgingKey("prices_nightly_all", selection) : "prices_nightly");
}
