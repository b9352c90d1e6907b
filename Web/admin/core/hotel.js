// @ts-check

import { get, propertyPath } from "./api.js";
import { dayOf, instantText } from "./days.js";
import { isSameCode, moneyText, nameOf } from "./text.js";
/** @import { Named, SettingsAnswer } from "./types.js" */

/** The property that the console is showing: its settings and its clock. */
export class Hotel {
  /** @param {string} code */
  static async load(code) {
    return new Hotel(await get(`${propertyPath(code)}/settings`));
  }

  /** @param {SettingsAnswer} answer */
  constructor(answer) {
    this.settings = answer.settings;
    this.revision = answer.revision;
    this.currency = this.settings.currency;
    /** How many decimals its currency has. */
    this.decimals = answer.decimals;
    this.today = dayOf(answer.today);
    this.lastDay = dayOf(answer.last_day);
    this.products = answer.products;
    this.code = this.settings.code;
    this.name = this.nameOf(this.settings);
    this.path = propertyPath(this.code);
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
    return [room && this.roomName(room), plan && this.planName(plan)].filter(Boolean).join(" · ") || this.name;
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
