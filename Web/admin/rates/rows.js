// @ts-check
// The rows of the grid: the day's label, then each room type and its plans, each of which opens to show more.

import { factsText } from "../core/language.js";
import { fieldName, isSameCode } from "../core/text.js";
import { say } from "../words/rates.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { RoomType } from "../core/hotel.js" */
/** @import { DatedValue } from "api" */
/** @import { Kind } from "./values.js" */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {"label" | "room" | "plan" | "detail"} level
 * @property {string} title
 * @property {string} fullTitle With the room type and plan.
 * @property {string} room Empty where it does not apply, as is `plan`.
 * @property {string} plan
 * @property {string} field A dated value, or one of the counts of `stock`.
 * @property {Kind} kind
 * @property {"stored" | "stock" | "derived"} source Only stored values can be edited.
 * @property {string} [parent] The plan that its prices derive from.
 * @property {string} [basePriceRow] For a derived price, the id of the stored price that it comes from.
 * @property {DatedValue} [fallback] What holds where no value is stored.
 * @property {Row[]} details
 */

const ROOMS_TAKEN = ["booked", "held", "blocked", "allotted"];

/**
 * @param {string | null} room
 * @param {string | null} plan
 * @param {string} field
 */
export function rowId(room, plan, field) {
  return `${room ?? ""}/${plan ?? ""}/${field}`.toLowerCase();
}

/**
 * The rows that always show. Each holds those that open under it.
 * @param {Hotel} hotel
 * @returns {Row[]}
 */
export function mainRows(hotel) {
  /** @type {Row} */
  const label = { ...storedRow(hotel.name, "", "", "label", "text"), level: "label", title: say("day_label") };
  const rooms = hotel.settings.rooms.flatMap((room) => {
    return [roomRow(hotel, room), ...hotel.plansOf(room.code).map((plan) => planRow(hotel, room, plan))];
  });
  return [label, ...rooms];
}

/**
 * @param {Hotel} hotel
 * @param {RoomType} room
 * @returns {Row}
 */
function roomRow(hotel, room) {
  const name = hotel.nameOf(room);

  /** @type {(field: string) => Row} */
  const stock = (field) => ({ ...storedRow(name, room.code, "", field, "count"), source: "stock" });
  const details = [...storedRows(hotel, "room", name, room.code, ""), ...ROOMS_TAKEN.map(stock)];
  if (room.turnover_nights) details.push(stock("turnover"));
  if (hotel.settings.rooms.some((whole) => whole.made_of?.[room.code])) details.push(stock("shared"));
  details[0].fallback = room.count;
  const followsRules = details.find((detail) => detail.field === "yield");
  if (followsRules) followsRules.fallback = true;
  return { ...stock("free"), level: "room", title: name, fullTitle: factsText([name, say("rooms_free")]), details };
}

/**
 * @param {Hotel} hotel
 * @param {RoomType} room
 * @param {string} plan
 * @returns {Row}
 */
function planRow(hotel, room, plan) {
  const name = hotel.productName(room.code, plan);
  const price = (/** @type {number} */ guests) => storedRow(name, room.code, plan, `price_${guests}`, "price");
  const restrictions = storedRows(hotel, "product", name, room.code, plan);
  /** @type {Row} */
  const row = { ...price(room.standard_guests), level: "plan", title: hotel.planName(plan) };

  const parent = parentOf(hotel, plan);
  if (parent) {
    const basePriceRow = rowId(room.code, basePlan(hotel, plan), row.field);
    return { ...row, source: "derived", parent, basePriceRow, details: restrictions };
  }
  const partySizes = Array.from({ length: room.max_guests }, (_, index) => index + 1);
  const otherPrices = partySizes.filter((guests) => guests !== room.standard_guests).map(price);
  return { ...row, details: [...otherPrices, ...restrictions] };
}

/**
 * A row for each of the server's fields of this scope, but for the prices.
 * @param {Hotel} hotel
 * @param {"room" | "product"} scope
 * @param {string} owner
 * @param {string} room
 * @param {string} plan
 */
function storedRows(hotel, scope, owner, room, plan) {
  return hotel.fields
    .filter((field) => field.scope === scope && field.kind !== "price")
    .filter((field) => field.name !== "yield" || hotel.hasPriceRules)
    .map(({ name, kind }) => storedRow(owner, room, plan, name, kind === "length" ? "count" : kind));
}

/**
 * @param {string} owner
 * @param {string} room
 * @param {string} plan
 * @param {string} field
 * @param {Kind} kind
 * @returns {Row}
 */
function storedRow(owner, room, plan, field, kind) {
  const title = fieldName(field);
  const id = rowId(room, plan, field);
  const fullTitle = factsText([owner, title]);
  return { id, level: "detail", title, fullTitle, room, plan, field, kind, source: "stored", details: [] };
}

/**
 * @param {Hotel} hotel
 * @param {string} code
 */
function parentOf(hotel, code) {
  return hotel.settings.plans.find((plan) => isSameCode(plan.code, code))?.derived?.from;
}

/**
 * @param {Hotel} hotel
 * @param {string} code
 * @returns {string}
 */
function basePlan(hotel, code) {
  const parent = parentOf(hotel, code);
  return parent ? basePlan(hotel, parent) : code;
}
