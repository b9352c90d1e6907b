// @ts-check

import { takeNamesFrom } from "../messages/names.js";
import { instantText } from "./dates.js";
import { factsText } from "./language.js";
import { get, propertyPath } from "./server.js";
import { isSameCode, moneyText, nameOf } from "./text.js";
/** @import { Answer } from "api" */

// The API describes the settings only as an object, so these name the keys that pages read.
/** @typedef {string | Record<string, string>} Translated */
/** @typedef {{ code: string, name?: Translated }} Named */
/** @typedef {{ turnover_nights?: number, made_of?: Record<string, number> }} Sharing */
/** @typedef {Named & Sharing & { count: number, max_guests: number, standard_guests: number, units?: string[] }} RoomType */
/**
 * @typedef {object} Settings
 * @property {string} code
 * @property {Translated} [name]
 * @property {string} [language]
 * @property {string} time_zone
 * @property {string} currency
 * @property {RoomType[]} rooms
 * @property {(Named & { promo_code?: string, derived?: { from: string } })[]} plans
 * @property {Named[]} [seasons]
 * @property {{ mode?: string, rules?: Named[] }} [yield]
 * @property {(Named & { optional?: boolean, max_count?: number })[]} [charges]
 */

/** The property that the console is showing: its settings and its clock. */
export class Hotel {
  /** @param {string} code */
  static async load(code) {
    return new Hotel(await get(`${propertyPath(code)}/settings`));
  }

  /** @param {Answer<"getSettings">} answer */
  constructor(answer) {
    this.settings = /** @type {Settings} */ (answer.settings);
    this.revision = answer.revision;
    this.currency = this.settings.currency;
    /** How many decimals its currency has. */
    this.decimals = answer.decimals;
    this.today = answer.today;
    this.lastDay = answer.last_day;
    this.products = answer.products;
    /** The dated values that there are. */
    this.fields = answer.fields;
    this.sendsMail = answer.sends_mail;
    this.hasPriceRules = Boolean(this.settings.yield?.rules?.length);
    this.code = this.settings.code;
    this.name = this.nameOf(this.settings);
    this.path = propertyPath(this.code);
    takeNamesFrom(this.settings);
  }

  /** @param {Named} item */
  nameOf(item) {
    return nameOf(item, this.settings.language);
  }

  /**
   * @param {string} list One of the settings' lists, such as "rooms".
   * @param {string} code A booking may name an item that has since been removed.
   */
  itemName(list, code) {
    /** @type {Named[]} */
    const items = Reflect.get(this.settings, list) ?? [];
    return this.nameOf(items.find((item) => isSameCode(item.code, code)) ?? { code });
  }

  /** @param {string} code */
  roomName(code) {
    return this.itemName("rooms", code);
  }

  /** @param {string} code */
  planName(code) {
    return this.itemName("plans", code);
  }

  /**
   * "Sea-view double · Flexible", or as much of it as is given.
   * @param {string | null | undefined} room
   * @param {string | null | undefined} plan
   */
  productName(room, plan) {
    return factsText([room && this.roomName(room), plan && this.planName(plan)]) || this.name;
  }

  /** @param {string} room */
  plansOf(room) {
    return this.products.filter((product) => isSameCode(product.room, room)).map((product) => product.plan);
  }

  /** @param {string} amount */
  money(amount) {
    return moneyText(amount, this.currency);
  }

  /** @param {string} instant */
  time(instant) {
    return instantText(instant, this.settings.time_zone);
  }

  /**
   * The address of one of its pages.
   * @param {string} page
   * @param {Record<string, string | null>} [parameters] Null ones are left out.
   */
  link(page, parameters = {}) {
    const given = Object.entries(parameters).flatMap(([name, value]) => value === null ? [] : [[name, value]]);
    const query = String(new URLSearchParams(given));
    return `#/${this.code}/${page}${query && "?"}${query}`;
  }
}
