// @ts-check
/** @import { CalendarDay } from "./store.js" */
/** @import { Selection, Tap } from "./selection.js" */
/** @import { Wording } from "./wording.js" */
import { stateOf } from "./selection.js";

/**
 * "3 nights · from €360.00"
 * @param {Selection} selection
 * @param {Wording} wording
 */
function stayCaption({ nights, total, settings }, wording) {
  const length = wording.say("nights", { n: nights });
  if (!total) return length;
  let key = "total";
  if (Number(settings.query.rooms) > 1) key = "total_each";
  if (settings.query.parties) key = "total_all";
  return `${length} · ${wording.say(key, { price: total })}`;
}

/**
 * All that a day's cell shows and says.
 * @param {string} date
 * @param {Selection} selection
 * @param {Wording} wording
 */
export function describeDay(date, selection, wording) {
  const { store, settings, anchor } = selection;
  const facts = store.day(date);
  const tap = selection.tap(date);
  const state = anchor ? stateAfterFirstTap(facts, tap) : stateOf(facts);
  const roomsLeft = facts?.rooms_left ?? 0;
  const few = state === "open" && !anchor && roomsLeft <= settings.fewRooms;

  // Once a check-in is chosen, the price of arriving on some other day would only mislead.
  const stayTotal = tap.refusal ? undefined : tap.aim.total;
  const price = anchor ? stayTotal : facts?.from?.nightly;
  const mark = `short_${state}` in wording.strings ? wording.say(`short_${state}`) : "";

  const hints = [facts?.label, hintFor(date, tap, selection, wording)];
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
 * @param {Selection} selection
 * @param {Wording} wording
 */
function hintFor(date, { aim, refusal }, selection, wording) {
  const [checkIn, checkOut] = selection.separate ? [] : selection.days;
  if (date === checkOut) return `${wording.say("check_out")} · ${stayCaption(selection, wording)}`;
  if (refusal) return wording.say(refusal.code, refusal);
  if (aim.nights && !selection.separate) return stayCaption(aim, wording);
  if (date === checkIn) return wording.say("check_in");
  const nightly = selection.store.day(date)?.from?.nightly;
  return nightly ? wording.say("nightly", { price: nightly }) : "";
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
export function describePrices({ anchor, settings }, wording) {
  if (anchor) return wording.say("prices_total");
  return wording.say(settings.query.parties ? "prices_nightly_all" : "prices_nightly");
}
