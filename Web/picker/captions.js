// @ts-check
/** @import { Wording } from "./wording.js" */
/** @import { Selection } from "./selection.js" */
import { stateOf } from "./selection.js";

/**
 * "3 nights · from €360.00"
 * @param {Selection} selection
 * @param {Wording} wording
 */
function stayCaption({ nights, total, settings }, wording) {
  const key = Number(settings.query.rooms) > 1 ? "total_each" : "total";
  return wording.say("nights", { n: nights }) + (total ? ` · ${wording.say(key, { price: total })}` : "");
}

/**
 * All that a day's cell shows and says.
 * @param {string} date
 * @param {Selection} selection
 * @param {Wording} wording
 */
export function describeDay(date, selection, wording) {
  const { store, settings, anchor, days, separate } = selection;
  const facts = store.day(date);
  const { aim, refusal } = selection.tap(date);
  // After the first tap a day either completes the stay or does not, so none is for check-out only.
  const state = anchor && !refusal ? "open" : stateOf(facts && anchor ? { ...facts, check_out: false } : facts);
  const end = separate ? -1 : days.indexOf(date);
  const few = facts && state === "open" && !anchor && facts.rooms_left <= settings.fewRooms;
  const nightly = facts?.from?.nightly;

  let hint = nightly ? wording.say("nightly", { price: nightly }) : "";
  if (end >= 0) hint = wording.say(end ? "check_out" : "check_in");
  if (end === 1) hint += ` · ${stayCaption(selection, wording)}`;
  else if (refusal) hint = wording.say(refusal.code, refusal);
  else if (aim.nights && !separate) hint = stayCaption(aim, wording);

  // Once a check-in is chosen, the price of arriving on some other day would only mislead.
  const price = anchor ? !refusal && aim.total : nightly;
  const mark = `short_${state}` in wording.strings ? wording.say(`short_${state}`) : "";
  return {
    state,
    refused: Boolean(refusal),
    few: Boolean(few),
    label: facts?.label ?? "",
    price: price ? wording.cellPrice(price) : mark,
    hints: [facts?.label, hint, few && wording.say("rooms_left", { n: facts.rooms_left })].filter(Boolean),
  };
}

/**
 * What has been picked, or what to do next.
 * @param {Selection} selection
 * @param {Wording} wording
 */
export function describeSelection(selection, wording) {
  const { days, nights, separate, anchor, settings } = selection;
  if (!nights && separate) return wording.say("choose_nights", { n: settings.max });
  if (!nights) return wording.say(anchor ? "choose_check_out" : "choose_check_in");
  const dates = separate ? "" : `${wording.span.formatRange(new Date(days[0]), new Date(days[1]))} · `;
  return dates + stayCaption(selection, wording);
}
