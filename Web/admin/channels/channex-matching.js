// @ts-check
// Says which of Channex's room types and rate plans stands for each of ours.

import { fill, h } from "../../common/dom.js";
import { isSameCode } from "../core/text.js";
import { field, select } from "../ui/controls.js";
import { say } from "../words/channels.js";
/** @import { ChannexChoice, Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {{ roomTypes: ChannexChoice[], ratePlans: ChannexChoice[] }} Choices */
/** @typedef {{ code: string, input: HTMLSelectElement }} Match */

/**
 * A new connection starts with the pairs whose names are equal. One that exists starts as it is.
 * @param {Hotel} hotel
 * @param {Choices} choices
 * @param {Connection} [connection]
 */
export function matchingFields(hotel, choices, connection) {
  const rooms = hotel.settings.rooms.map((room) => roomFields(hotel, room.code, choices, connection));
  function refuseDoubles() {
    const inputs = rooms.flatMap((room) => [room, ...room.products()]).map((match) => match.input);
    for (const input of inputs) {
      const isDouble = inputs.some((other) => other !== input && other.value && other.value === input.value);
      input.setCustomValidity(isDouble ? say("matched_twice") : "");
    }
  }
  refuseDoubles();
  return {
    element: h("div", { class: "stack", onchange: refuseDoubles }, rooms.map((room) => room.element)),
    read: () => ({ rooms: idsByCode(rooms), products: idsByCode(rooms.flatMap((room) => room.products())) }),
  };
}

/**
 * @param {Hotel} hotel
 * @param {string} code
 * @param {Choices} choices
 * @param {Connection} [connection]
 */
function roomFields(hotel, code, { roomTypes, ratePlans }, connection) {
  const name = hotel.roomName(code);
  const storedID = idOf(code, connection?.rooms);
  const input = choiceSelect(roomTypes, connection ? storedID : namesake(name, roomTypes));
  const planFields = h("div", { class: "fields two plans" });
  /** @type {Match[]} */
  let products = [];

  function showPlans() {
    const offered = ratePlans.filter((each) => (each.room_type_id ?? input.value) === input.value);
    const plans = input.value ? hotel.plansOf(code).filter((plan) => isPublic(hotel, plan)) : [];
    products = plans.map((plan) => {
      const product = `${code}/${plan}`;
      const id = input.value === storedID
        ? idOf(product, connection?.products)
        : namesake(hotel.planName(plan), offered);
      const choice = choiceSelect(offered, id);
      choice.setAttribute("aria-label", hotel.productName(code, plan));
      return { code: product, input: choice };
    });
    fill(planFields, plans.map((plan, index) => field(hotel.planName(plan), products[index].input)));
  }
  input.addEventListener("change", showPlans);
  showPlans();
  const element = h("div", { class: "panel match" }, field(name, input), planFields);
  return { code, input, element, products: () => products };
}

/**
 * @param {ChannexChoice[]} choices
 * @param {string} [chosenID] One that Channex does not list stays chosen, or a save would close it unasked.
 */
function choiceSelect(choices, chosenID) {
  /** @type {[string, string][]} */
  const options = choices.map(({ id, title }) => [id, title]);
  if (chosenID && !choices.some(({ id }) => id === chosenID)) options.push([chosenID, say("no_longer_listed")]);
  return select([["", say("not_sold_there")], ...options], chosenID);
}

/** @type {(name: string, choices: ChannexChoice[]) => string | undefined} */
function namesake(name, choices) {
  const equal = choices.filter(({ title }) => title.toLowerCase() === name.toLowerCase());
  return equal.length === 1 ? equal[0].id : undefined;
}

/** @type {(hotel: Hotel, plan: string) => boolean} */
function isPublic(hotel, plan) {
  return !hotel.settings.plans.find((each) => isSameCode(each.code, plan))?.promo_code;
}

/** @type {(code: string, ids?: Record<string, string>) => string | undefined} */
function idOf(code, ids = {}) {
  return Object.entries(ids).find(([each]) => isSameCode(each, code))?.[1];
}

/** @param {Match[]} matches */
function idsByCode(matches) {
  return Object.fromEntries(matches.filter(({ input }) => input.value).map(({ code, input }) => [code, input.value]));
}
