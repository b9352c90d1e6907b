// @ts-check
// The controls that each kind of connection has of its own.

import { h } from "../core/dom.js";
import { isSameCode } from "../core/text.js";
import { checkbox, field, select } from "../ui/controls.js";
/** @import { Content } from "../core/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */

/**
 * @typedef {object} Connection
 * @property {string} name
 * @property {string} kind
 * @property {string} host
 * @property {string} state
 * @property {string | null} last_success
 * @property {string | null} last_error
 * @property {number} pending
 * @property {string[]} warnings
 * @property {string[]} [types]
 * @property {string} [room]
 * @property {string[]} [skip_titles]
 * @property {number} [skip_longer_than]
 * @property {number} [every_seconds]
 * @property {string} [property_id]
 * @property {Record<string, string>} [rooms]
 * @property {Record<string, string>} [products]
 * @property {boolean} [per_person]
 * @property {{ id: string, route: string, at: string, full_sync: boolean }[]} [tasks]
 */
/**
 * @typedef {{ content: Content, read: () => object }} KindFields The controls, and the keys that
 *   they give.
 */
/** @typedef {(hotel: Hotel, connection?: Connection) => KindFields} FieldMaker */

/** @type {Record<string, string>} */
export const KIND_NAMES = { ical: "Calendar (iCalendar)", webhook: "Webhook", channex: "Channex" };

/**
 * @param {Hotel} hotel
 * @param {string} kind
 * @param {Connection} [connection] The one that is being edited.
 */
export function kindFields(hotel, kind, connection) {
  const make = { webhook: webhookFields, channex: channexFields }[kind] ?? calendarFields;
  return make(hotel, connection);
}

/** @type {FieldMaker} */
function calendarFields(hotel, connection) {
  const chosen = hotel.settings.rooms.find((each) => isSameCode(each.code, connection?.room));
  const room = select(
    hotel.settings.rooms.map((each) => [each.code, hotel.nameOf(each)]),
    chosen?.code,
  );
  const titles = h("textarea", { rows: 2 }, connection?.skip_titles?.join("\n"));
  const nights = h("input", { type: "number", min: 1, value: connection?.skip_longer_than });
  const fillerHint = "For a channel that closes its far future with one long event.";
  return {
    content: [
      field("Room type that it blocks", room),
      field("Skip events of more nights than", nights, fillerHint),
      field(
        "Skip events with these titles",
        titles,
        "One to a line. Never a title that real stays have.",
      ),
    ],
    read: () => ({
      room: room.value,
      skip_longer_than: nights.value ? Number(nights.value) : undefined,
      skip_titles: titles.value.split("\n").map((line) => line.trim()).filter(Boolean),
    }),
  };
}

/** @type {FieldMaker} */
function webhookFields(_hotel, connection) {
  const chosen = connection?.types?.join(",") ?? "*";
  /** @type {[string, string][]} */
  const options = [["*", "Everything"], ["booking.*", "Bookings only"]];
  if (!options.some(([value]) => value === chosen)) {
    options.push([chosen, "Those that it gets now"]);
  }
  const types = select(options, chosen);
  return { content: field("Events", types), read: () => ({ types: types.value.split(",") }) };
}

/** @type {FieldMaker} */
function channexFields(hotel, connection) {
  const apiKey = h("input", { type: "password", required: !connection, autocomplete: "off" });
  const propertyId = h("input", { required: true, value: connection?.property_id });
  const perPerson = checkbox(
    "Send a price for each number of adults, if Channex does not say how a plan sells",
    connection?.per_person ?? false,
  );
  const rooms = idFields(
    "Channex's ID for each room type",
    hotel.settings.rooms.map((room) => [room.code, hotel.nameOf(room)]),
    connection?.rooms,
  );
  const products = idFields(
    "Channex's ID for each rate plan",
    hotel.products.map(({ room, plan }) => [`${room}/${plan}`, hotel.productName(room, plan)]),
    connection?.products,
  );
  const keyField = field("API key", apiKey, connection && "Leave it empty to keep it.");
  const account = h("div", { class: "fields" }, keyField, field("Property ID", propertyId));
  return {
    content: [account, rooms.element, products.element, perPerson.element],
    read: () => ({
      api_key: apiKey.value.trim(),
      property_id: propertyId.value.trim(),
      rooms: rooms.read(),
      products: products.read(),
      per_person: perPerson.input.checked,
    }),
  };
}

/**
 * @param {string} legend
 * @param {[code: string, name: string][]} items
 * @param {Record<string, string>} ids Those that are given already, by code.
 */
function idFields(legend, items, ids = {}) {
  const inputs = items.map(([code, name]) => {
    const value = Object.entries(ids).find(([each]) => isSameCode(each, code))?.[1];
    return { code, name, input: h("input", { placeholder: "Not connected", value }) };
  });
  const fields = inputs.map(({ name, input }) => field(name, input));
  const pairs = () => inputs.map(({ code, input }) => [code, input.value.trim()]);
  return {
    element: h("fieldset", {}, h("legend", {}, legend), h("div", { class: "fields two" }, fields)),
    read: () => Object.fromEntries(pairs().filter(([, id]) => id)),
  };
}
