// @ts-check
// For a caller on the phone: every room type that is free for a stay, with its totals.

import { ApiError, asRefusal } from "../../common/api.js";
import { debounced } from "../../common/busy.js";
import { h } from "../../common/dom.js";
import { reasonText } from "../core/faults.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { button } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/desk.js";
import { partyText } from "./bookings.js";
import { isOneOfAKind } from "./particulars.js";
/** @import { Offer, Quote, RefusedProduct } from "api" */
/** @import { Hotel } from "../core/hotel.js" */
/** @import { StayFields } from "./stay-fields.js" */

const MILLISECONDS_OF_PAUSE = 250;

/**
 * The offers for the room that the form is at. A press on one gives that room its type and plan.
 * @param {Hotel} hotel
 * @param {StayFields} stay
 */
export function offersPanel(hotel, stay) {
  const list = h("div", { class: "offer-list", tabindex: 0, role: "group", "aria-label": say("free_for_this_stay") });
  const refresh = refresher(list, async () => {
    const { check_in, check_out } = stay.order;
    const wanted = stay.currentRoom.order;
    const party = { adults: wanted.adults, child_ages: wanted.child_ages.join(",") };
    const query = { check_in, check_out, ...party, promo_code: stay.promoCode.value.trim() };
    /** @type {Quote | ApiError} */
    const quote = await get(`${hotel.path}/quote`, query).catch(asRefusal);
    // The preview says what is wrong with the stay.
    if (quote instanceof ApiError) return h("p", { class: "muted" }, say("no_offers"));

    const types = Map.groupBy(quote.offers, (offer) => offer.room);
    const refused = Map.groupBy(quote.unavailable.filter(({ room }) => !types.has(room)), ({ room }) => room);
    const about = say("offers_are_for", { party: partyText(wanted), nights: say("nights", { n: quote.nights }) });
    return [
      h("small", {}, about),
      types.size === 0 && h("p", {}, say("nothing_free_for_this_stay")),
      [...types].map(([room, offers]) => typeView(hotel, stay, room, offers)),
      [...refused].map(([room, [product]]) => refusalView(hotel, room, product)),
    ];
  });
  const element = h("section", { class: "free-offers" }, h("h3", {}, say("free_for_this_stay")), list);
  return { element, refresh, refreshSoon: debounced(MILLISECONDS_OF_PAUSE, refresh) };
}

/**
 * @param {Hotel} hotel
 * @param {StayFields} stay
 * @param {string} room
 * @param {Offer[]} offers
 */
function typeView(hotel, stay, room, offers) {
  const wanted = stay.currentRoom.order;
  // Lets under one plan take a line each, so that many are on show at once.
  const isOneLine = hotel.settings.plans.length === 1 && isOneOfAKind(hotel, room);
  const choices = offers.map(({ plan, total }) => {
    const amount = hotel.money(total);
    const name = isOneLine ? hotel.roomName(room) : hotel.planName(plan);
    return button([h("span", {}, name), h("b", {}, amount)], () => stay.choose(room, plan), {
      "aria-label": say("action_on", { action: hotel.productName(room, plan), name: amount }),
      "aria-pressed": String(isSameCode(room, wanted.room) && isSameCode(plan, wanted.plan)),
    });
  });
  const left = h("small", {}, say("n_free", { n: Math.max(...offers.map((offer) => offer.rooms_left)) }));
  const title = !isOneLine && h("p", { class: "pair" }, h("strong", {}, hotel.roomName(room)), left);
  return h("div", { "data-key": room }, title, choices);
}

/**
 * A room type may be free and still refused, by a rule that the desk can overrule.
 * @param {Hotel} hotel
 * @param {string} room
 * @param {RefusedProduct} product
 */
function refusalView(hotel, room, { reasons }) {
  const reason = reasons.find(({ code }) => code === "sold_out") ?? reasons[0];
  const why = say.forCode("rule", reason.code, {}, reasonText(reason));
  return h("p", { class: "pair muted", "data-key": room }, hotel.roomName(room), h("small", {}, why));
}
