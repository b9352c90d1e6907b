// @ts-check
// Makes a connection: a channel's calendar, a webhook, or Channex.

import { send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { button, checkbox, field, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
/** @import { Content } from "../core/dom.js" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {{ content: Content, read: () => object }} KindFields The controls of one kind, and the keys that they give. */

/** @type {Record<string, string>} */
export const KIND_NAMES = { ical: "Calendar (iCalendar)", webhook: "Webhook", channex: "Channex" };

/** @param {Hotel} hotel */
export function openConnectionForm(hotel) {
  const dialog = new Dialog("New connection", "wide");
  const kind = select(Object.entries(KIND_NAMES), "ical", { autofocus: true });
  const name = h("input", { required: true, pattern: "[A-Za-z0-9_\\-]{1,64}", placeholder: "airbnb" });
  const url = h("input", { type: "url", required: true, placeholder: "https://", autocomplete: "off" });
  const details = h("div", { class: "stack" });
  let fields = calendarFields(hotel);

  kind.addEventListener("change", () => {
    const make = { webhook: webhookFields, channex: channexFields }[kind.value] ?? calendarFields;
    fields = make(hotel);
    fill(details, fields.content);
  });
  fill(details, fields.content);
  fill(
    dialog.body,
    h("div", { class: "fields" }, field("Kind", kind), field("Name", name, "Letters, digits, - and _.")),
    field("Address", url, "It is stored sealed, and not shown again."),
    details,
  );
  dialog.offer("Connect", async () => {
    const body = { name: name.value, kind: kind.value, url: url.value.trim(), ...fields.read() };
    const { secret } = await send("POST", `${hotel.path}/connections`, { body });
    if (!secret) return dialog.close();
    const shown = h("input", { readonly: true, value: secret });
    fill(dialog.body, field("Signing secret", shown, "Give it to the receiver now. It is not shown again."));
    fill(dialog.messages);
    fill(dialog.footer, button("Done", () => dialog.close(), { class: "primary" }));
    dialog.onSubmit = () => dialog.close();
    shown.select();
  });
  return dialog.open();
}

/**
 * @param {Hotel} hotel
 * @returns {KindFields}
 */
function calendarFields(hotel) {
  const room = select(hotel.settings.rooms.map((each) => [each.code, hotel.nameOf(each)]));
  const skipped = h("textarea", { rows: 2, placeholder: "Airbnb (Not available)" });
  return {
    content: [
      field("Room type that it blocks", room),
      field("Skip events with these titles", skipped, "One to a line."),
    ],
    read: () => ({
      room: room.value,
      skip_titles: skipped.value.split("\n").map((line) => line.trim()).filter(Boolean),
    }),
  };
}

/** @returns {KindFields} */
function webhookFields() {
  const types = select([["*", "Everything"], ["booking.*", "Bookings only"]]);
  return { content: field("Events", types), read: () => ({ types: [types.value] }) };
}

/**
 * @param {Hotel} hotel
 * @returns {KindFields}
 */
function channexFields(hotel) {
  const apiKey = h("input", { type: "password", required: true, autocomplete: "off" });
  const propertyId = h("input", { required: true });
  const perPerson = checkbox("Send a price for each number of adults", false);
  const rooms = idFields(
    "Channex's ID for each room type",
    hotel.settings.rooms.map((room) => [room.code, hotel.nameOf(room)]),
  );
  const products = idFields(
    "Channex's ID for each rate plan",
    hotel.products.map(({ room, plan }) => [`${room}/${plan}`, hotel.productName(room, plan)]),
  );
  const account = h("div", { class: "fields" }, field("API key", apiKey), field("Property ID", propertyId));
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
 */
function idFields(legend, items) {
  const inputs = items.map(([code, name]) => ({ code, name, input: h("input", { placeholder: "Not connected" }) }));
  const fields = inputs.map(({ name, input }) => field(name, input));
  return {
    element: h("fieldset", {}, h("legend", {}, legend), h("div", { class: "fields" }, fields)),
    read: () => Object.fromEntries(inputs.map(({ code, input }) => [code, input.value.trim()]).filter(([, id]) => id)),
  };
}
