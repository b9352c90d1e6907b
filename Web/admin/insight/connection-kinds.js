// @ts-check
// The controls that each kind of connection has of its own.

import { h } from "../../common/dom.js";
import { isSameCode } from "../core/text.js";
import { checkbox, field, select } from "../ui/controls.js";
import { say } from "../words/health.js";
/** @import { Connection } from "api" */
/** @import { Content } from "../../common/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */

/**
 * @typedef {{ content: Content, read: () => object }} KindFields The controls, and the keys that
 *   they give.
 */
/** @typedef {(hotel: Hotel, connection?: Connection) => KindFields} FieldMaker */

/** @type {Record<string, string>} */
export const KIND_NAMES = { ical: say("calendar_icalendar"), webhook: say("webhook"), channex: say("channex") };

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
  const fillerHint = say("channel_closes_far_future");
  return {
    content: [
      field(say("room_type_that_it_blocks"), room),
      field(say("skip_events_more_nights"), nights, fillerHint),
      field(
        say("skip_events_with_these_titles"),
        titles,
        say("one_to_a_line"),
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
  const options = [["*", say("everything")], ["booking.*", say("bookings_only")]];
  if (!options.some(([value]) => value === chosen)) {
    options.push([chosen, say("those_that_it_gets_now")]);
  }
  const types = select(options, chosen);
  return { content: field(say("events"), types), read: () => ({ types: types.value.split(",") }) };
}

/** @type {FieldMaker} */
function channexFields(hotel, connection) {
  const apiKey = h("input", { type: "password", required: !connection, autocomplete: "off" });
  const propertyId = h("input", { required: true, value: connection?.property_id });
  const perPerson = checkbox(
    say("send_price_each_number"),
    connection?.per_person ?? false,
  );
  const rooms = idFields(
    say("channexs_id_each_room"),
    hotel.settings.rooms.map((room) => [room.code, hotel.nameOf(room)]),
    connection?.rooms,
  );
  const products = idFields(
    say("channexs_id_each_rate"),
    hotel.products.map(({ room, plan }) => [`${room}/${plan}`, hotel.productName(room, plan)]),
    connection?.products,
  );
  const keyField = field(say("api_key"), apiKey, connection && say("leave_empty_keep"));
  const account = h("div", { class: "fields" }, keyField, field(say("property_id"), propertyId));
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
    return { code, name, input: h("input", { placeholder: say("not_connected"), value }) };
  });
  const fields = inputs.map(({ name, input }) => field(name, input));
  const pairs = () => inputs.map(({ code, input }) => [code, input.value.trim()]);
  return {
    element: h("fieldset", {}, h("legend", {}, legend), h("div", { class: "fields two" }, fields)),
    read: () => Object.fromEntries(pairs().filter(([, id]) => id)),
  };
}
