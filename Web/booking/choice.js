// @ts-check
// What the guest has chosen, before it is held. It has the shape of a booking, so one summary can show either.
/** @import { BookedRoom, Extra, PricedStay } from "./shapes.js" */
/** @import { Offer } from "api" */
/** @import { Party } from "./address.js" */
import { sum } from "../common/money.js";
import { knownAges } from "./address.js";

/** @typedef {BookedRoom & { extrasOnOffer: Extra[] }} ChosenRoom */
/** @typedef {Omit<PricedStay, "rooms"> & { rooms: ChosenRoom[] }} ChosenStay */

/**
 * An offer's `extras` are those that can be had, and a booked room's are those that were chosen.
 * @param {Offer} offer
 * @param {Party} party
 * @returns {ChosenRoom}
 */
export function chooseRoom(offer, party) {
  const guests = { adults: party.adults, child_ages: knownAges(party) };
  return { ...offer, ...guests, extras: [], extrasOnOffer: offer.extras ?? [] };
}

/**
 * @param {{ check_in: string, check_out: string }} dates
 * @param {ChosenRoom[]} rooms
 * @returns {ChosenStay}
 */
export function chooseStay({ check_in, check_out }, rooms) {
  return { check_in, check_out, rooms, total: sum(rooms.map((room) => room.total)) };
}
