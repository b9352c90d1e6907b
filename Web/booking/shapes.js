// @ts-check
// The page's names for parts of the API's answers.
/** @import { Booking as AnyBooking, Guest, Offer, Price, Quote } from "api" */

/** @typedef {AnyBooking & { token: string }} Booking A guest's own booking. */
/** @typedef {{ guest: Guest, accept_terms: boolean }} GuestDetails What the form gives. */
/** @typedef {Price & { room: string, plan: string | null }} Bill What an offer and a booked room share. */
/** @typedef {AnyBooking["rooms"][number]} Room */
/** @typedef {Bill & Pick<Room, "adults" | "child_ages"> & Partial<Pick<Room, "extras" | "check_in" | "check_out">>} BookedRoom */
/** @typedef {Pick<Booking, "check_in" | "check_out" | "total"> & { rooms: BookedRoom[] }} PricedStay */
/** @typedef {Room["extras"][number]} ChosenExtra */
/** @typedef {NonNullable<Offer["extras"]>[number]} Extra */
/** @typedef {Price["cancellation"][number]} CancellationStep */
/** @typedef {NonNullable<Price["payments"]>[number]} Payment */
/** @typedef {Pick<Quote, "offers" | "unavailable">} RoomOffers */
/** @typedef {Quote["alternatives"][number]} Alternative */

export {};
