// @ts-check
// Makes a property from one short form: enough to be booked, with the rest left to the settings page.

import { get, propertyPath, send } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { refusalView } from "../imports/report.js";
import { AmountInput } from "../ui/amount-input.js";
import {
  button,
  card,
  checkbox,
  empty,
  field,
  iconButton,
  notice,
  pageHeader,
  select,
  whileBusy,
} from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
/** @import { Money } from "../core/amounts.js" */
/** @import { ApiError } from "../core/api.js" */

const PLAN = { code: "STANDARD", name: "Standard rate" };

/**
 * @param {HTMLElement} main
 * @param {boolean} isAdmin
 * @param {(code: string) => Promise<void>} onMade
 */
export function showWelcome(main, isAdmin, onMade) {
  if (!isAdmin) return fill(main, pageHeader("Welcome"), empty("There is no property yet. An admin key can make one."));

  const name = h("input", { required: true, maxlength: 200 });
  const code = h("input", { required: true, pattern: "[A-Za-z0-9_\\-]{1,64}" });
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([ownZone, ...Intl.supportedValuesOf("timeZone")])].sort();
  const zone = select(zones.map((each) => [each, each.replaceAll("_", " ")]), ownZone);
  const currencyNames = new Intl.DisplayNames("en", { type: "currency" });
  const currency = select(
    Intl.supportedValuesOf("currency").map((each) => [each, `${each} · ${currencyNames.of(each)}`]),
    "EUR",
  );
  const isPublic = checkbox("Guests can book on the booking page", true);
  const money = () => moneyOf(currency.value);
  const rooms = [roomLine(money)];
  const roomList = h("div", { class: "stack" }, rooms[0].element);
  const messages = h("div");
  /** The revision of a property that this form made before its prices were refused, so that a second try may replace it. */
  const madeAt = new Map();

  name.addEventListener("input", () => {
    if (!code.dataset.isTyped) code.value = codeFrom(name.value).toLowerCase();
  });
  code.addEventListener("input", () => code.dataset.isTyped = "true");

  // Whether a price can be read depends on the currency.
  currency.addEventListener("change", () => rooms.forEach((line) => line.read()));

  function addRoom() {
    const line = roomLine(money);
    line.element.append(iconButton("close", "Remove this room type", () => {
      rooms.splice(rooms.indexOf(line), 1);
      line.element.remove();
    }));
    rooms.push(line);
    roomList.append(line.element);
    line.element.querySelector("input")?.focus();
  }

  async function create() {
    const entered = withCodes(rooms.map((line) => line.read()));
    const settings = {
      code: code.value,
      name: name.value.trim(),
      time_zone: zone.value,
      currency: currency.value,
      public_booking: isPublic.input.checked ? "confirm" : "none",
      rooms: entered.map(({ price: _, ...room }) => room),
      plans: [PLAN],
    };
    const path = propertyPath(code.value);
    await send("PUT", `${path}/settings`, { query: { seen_revision: madeAt.get(path) ?? 0 }, body: settings });
    const { today, last_day: to, revision } = await get(`${path}/settings`);
    madeAt.set(path, revision);
    const edits = entered.map((room) => ({ room: room.code, field: "price", from: today, to, value: room.price }));
    await send("POST", `${path}/edits`, { body: { name: "First prices", edits } });
    await onMade(code.value);
    const link = h("a", { href: `/book/${code.value}`, target: "_blank" }, "Open the booking page");
    toast(`${settings.name} is on sale.`, { action: link });
  }

  /** @param {ApiError} error */
  function showRefusal(error) {
    fill(
      messages,
      error.code === "edit_conflict" ? notice("danger", "A property already has this code.") : refusalView(error),
    );
  }

  const about = [field("Name", name), field("Code", code, "It goes in the booking page's address.")];
  const form = h(
    "form",
    { class: "page narrow" },
    h(
      "p",
      { class: "lead" },
      "Describe your property, and it is on sale. Only its code and currency are fixed.",
    ),
    card(
      "The property",
      null,
      h("div", { class: "fields two" }, about, field("Time zone", zone), field("Currency", currency)),
    ),
    card(
      "Its rooms",
      null,
      h("div", { class: "stack" }, roomList, h("p", {}, button([icon("plus"), "Add a room type"], addRoom))),
    ),
    isPublic.element,
    messages,
    h("p", {}, h("button", { type: "submit", class: "primary" }, "Create the property")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(form, create, showRefusal);
  });
  fill(main, pageHeader("New property"), form);
  name.focus();
}

/** @param {string} currency The browser's count of decimals serves for reading prices, which the server then checks. */
function moneyOf(currency) {
  const format = new Intl.NumberFormat("en", { style: "currency", currency });
  return { currency, decimals: format.resolvedOptions().maximumFractionDigits ?? 2 };
}

/** @param {() => Money} money */
function roomLine(money) {
  const name = h("input", { required: true, maxlength: 200, placeholder: "Double room" });
  const count = h("input", { type: "number", required: true, min: 1, value: 1 });
  const guests = h("input", { type: "number", required: true, min: 1, max: 20, value: 2 });
  const price = new AmountInput(money, { required: true });
  const fields = [
    field("Room type", name),
    field("How many", count),
    field("Sleeps", guests),
    field("Price a night", price.element),
  ];
  return {
    element: h("div", { class: "list-line" }, h("div", { class: "fields narrow" }, fields)),
    read: () => ({
      name: name.value.trim(),
      count: Number(count.value),
      max_guests: Number(guests.value),
      standard_guests: Number(guests.value),
      price: price.read(),
    }),
  };
}

/**
 * Gives each room type a code from its name, with a number if that is taken.
 * @template {{ name: string }} Room
 * @param {Room[]} rooms
 */
function withCodes(rooms) {
  const taken = new Set();
  return rooms.map((room, index) => {
    let code = codeFrom(room.name).toUpperCase() || "ROOM";
    while (taken.has(code)) code += `-${index + 1}`;
    taken.add(code);
    return { code, ...room };
  });
}

/** @param {string} name "Café Azul" gives "Cafe-Azul". */
function codeFrom(name) {
  const words = name.normalize("NFD").replace(/\p{Mark}/gu, "").match(/[a-z0-9]+/gi) ?? [];
  return words.join("-").slice(0, 40);
}
