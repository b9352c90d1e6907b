// @ts-check
// Makes a property from one short form: enough to be booked, with the rest left to the settings page.

import { fill, h } from "../../common/dom.js";
import { LOCALE } from "../core/language.js";
import { boundsOf } from "../core/schema.js";
import { get, propertyPath, send } from "../core/server.js";
import { refusalView } from "../imports/report.js";
import { AmountInput } from "../ui/amount-input.js";
import {
  attempt,
  button,
  card,
  checkbox,
  empty,
  field,
  iconButton,
  notice,
  pageHeader,
  select,
} from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { say } from "../words/settings.js";
import { currencyOptions, moneyOf, textLanguageOptions, zoneOptions } from "./choices.js";
import { codeFrom, unusedCode } from "./codes.js";
/** @import { Money } from "../core/amounts.js" */
/** @import { ApiError } from "../../common/api.js" */

const PLAN = { code: "STANDARD", name: say("standard_rate") };
/** The usual terms, as the plan's steps. @type {Record<string, object[]>} */
const CANCELLING = {
  two_days: [{ days_before: 2, nights: 1 }],
  two_weeks: [{ days_before: 14, percent: 50 }, { days_before: 2, percent: 100 }],
  never_free: [{ percent: 100 }],
  always_free: [],
};
/** @type {Record<string, object[]>} */
const PAYING = { at_the_property: [], deposit: [{ percent: 30 }], at_booking: [{ percent: 100 }] };

/**
 * @param {HTMLElement} main
 * @param {boolean} isAdmin
 * @param {(code: string) => Promise<void>} onMade
 */
export function showWelcome(main, isAdmin, onMade) {
  if (!isAdmin) return fill(main, pageHeader(say("welcome")), empty(say("there_is_no_property_yet")));

  const name = h("input", { required: true, ...boundsOf("name") });
  const code = h("input", { required: true, ...boundsOf("code") });
  const ownZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zone = select(zoneOptions(ownZone), ownZone);
  const currency = select(currencyOptions("EUR"), "EUR");
  const ownLanguage = new Intl.Locale(LOCALE).language;
  const language = select(textLanguageOptions(ownLanguage), ownLanguage);
  const cancelling = select(Object.keys(CANCELLING).map((key) => [key, say.forCode("cancelling", key)]));
  const paying = select(Object.keys(PAYING).map((key) => [key, say.forCode("paying", key)]));
  const isPublic = checkbox(say("guests_can_book_on"), true);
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
    line.element.append(iconButton("close", say("remove_this_room_type"), () => {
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
      language: language.value,
      public_booking: isPublic.input.checked ? "confirm" : "none",
      rooms: entered.map(({ price: _, ...room }) => room),
      plans: [{ ...PLAN, cancellation: CANCELLING[cancelling.value], payments: PAYING[paying.value] }],
    };
    const path = propertyPath(code.value);
    await send("PUT", `${path}/settings`, { query: { seen_revision: madeAt.get(path) ?? 0 }, body: settings });
    const { today, last_day: to, revision } = await get(`${path}/settings`);
    madeAt.set(path, revision);
    const priced = entered.filter((room) => room.price);
    const edits = priced.map((room) => ({ room: room.code, field: "price", from: today, to, value: room.price }));
    if (edits.length > 0) await send("POST", `${path}/edits`, { body: { name: say("first_prices"), edits } });
    await onMade(code.value);
  }

  /** @param {ApiError} error */
  function showRefusal(error) {
    fill(
      messages,
      error.code === "edit_conflict" ? notice("danger", say("property_already_has_code")) : refusalView(error),
    );
  }

  const about = [
    field(say("name"), name),
    field(say("end_of_the_link"), code, say("link_hint", { start: `${location.host}/book/` })),
    field(say("time_zone"), zone),
    field(say("currency"), currency),
    field(say("your_texts_are_in"), language),
  ];
  const terms = [field(say("cancelling"), cancelling), field(say("guests_pay"), paying)];
  const form = h(
    "form",
    { class: "page narrow" },
    h("p", { class: "lead" }, say("describe_your_property_on")),
    card(say("the_property"), null, h("div", { class: "fields two" }, about)),
    card(
      say("its_rooms"),
      null,
      h("div", { class: "stack" }, roomList, h("p", {}, button([icon("plus"), say("add_a_room_type")], addRoom))),
    ),
    card(say("your_terms"), null, h("div", { class: "stack" }, terms)),
    isPublic.element,
    messages,
    h("p", {}, h("button", { type: "submit", class: "primary" }, say("create_the_property"))),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(form, create, showRefusal);
  });
  fill(main, pageHeader(say("new_property")), form);
  name.focus();
}

/** @param {() => Money} money */
function roomLine(money) {
  const name = h("input", { required: true, ...boundsOf("rooms[0].name"), placeholder: say("double_room") });
  const count = h("input", { type: "number", required: true, ...boundsOf("rooms[0].count"), value: 1 });
  const guests = h("input", { type: "number", required: true, ...boundsOf("rooms[0].max_guests"), value: 2 });
  const price = new AmountInput(money);
  const fields = [
    field(say("room_type"), name),
    field(say("how_many"), count),
    field(say("sleeps"), guests),
    field(say("price_a_night"), price.element, say("or_later_by_season")),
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
 * @template {{ name: string }} Room
 * @param {Room[]} rooms
 */
function withCodes(rooms) {
  /** @type {string[]} */
  const taken = [];
  return rooms.map((room) => {
    const code = unusedCode(codeFrom(room.name).toUpperCase() || "ROOM", taken);
    taken.push(code);
    return { code, ...room };
  });
}
