// @ts-check
// The console's names for parts of the API's answers.
/** @import { Answer, Booking, Problem, RateTable } from "api" */

/** @typedef {Answer<"listProperties">} Account */
/** @typedef {NonNullable<Problem["faults"]>[number]} Fault */
/** @typedef {NonNullable<Fault["remedy"]>} Remedy */
/** @typedef {NonNullable<Problem["cells"]>[number]} Conflict */
/** @typedef {RateTable["rooms"][number]} RoomRates */
/** @typedef {RoomRates["plans"][number]} PlanRates */
/** @typedef {Booking["rooms"][number]} BookedRoom */

export {};
