// @ts-check
// What the user is doing on the plan: where the cursor is, and what is being dragged at which price.

import { asRefusal } from "../../common/api.js";
import { debounced } from "../../common/busy.js";
import { fill } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { announce, toast } from "../ui/toast.js";
import { bookNights, openBar } from "./actions.js";
import { nightsText, rowText } from "./describe.js";
import { changesAnything } from "./gesture.js";
import { marksView } from "./marks.js";
import { makeMove, priceOfMove } from "./moving.js";
import { openUnit } from "./unit.js";
/** @import { Desk } from "../desk/bookings.js" */
/** @import { Bar } from "./bars.js" */
/** @import { Gesture } from "./gesture.js" */
/** @import { Layout, Row } from "./layout.js" */
/** @import { Press } from "./pointing.js" */

/**
 * @typedef {object} Hand
 * @property {{ row: number, column: number }} cursor Column -1 is the row's name.
 * @property {Gesture | null} gesture
 * @property {string} price What the server says of the gesture, once it has answered.
 * @property {Press | null} press
 */

const MILLISECONDS_OF_PAUSE = 150;

/** Each redraw has a new board, and these outlast it. @type {WeakMap<Desk, Hand>} */
const hands = new WeakMap();

export class Board {
  #priceSoon = debounced(MILLISECONDS_OF_PAUSE, () => this.#price());

  /**
   * @param {Desk} desk
   * @param {Layout} layout
   */
  constructor(desk, { days, rows }) {
    this.desk = desk;
    this.days = days;
    this.rows = rows;
    /** @type {Hand} */
    this.hand = hands.get(desk) ?? { cursor: { row: 0, column: 1 }, gesture: null, price: "", press: null };
    this.hand.cursor.row = Math.min(this.hand.cursor.row, rows.length - 1);
    hands.set(desk, this.hand);
  }

  /** @param {Row} row It may be from before a redraw. */
  indexOf(row) {
    return this.rows.findIndex(({ key }) => key === row.key);
  }

  /** @param {Gesture | null} gesture */
  show(gesture) {
    const old = this.hand.gesture;
    const isSame = gesture && old && this.#placeText(gesture) === this.#placeText(old) && gesture.row === old.row;
    if (isSame) return;
    Object.assign(this.hand, { gesture, price: "" });
    this.draw();
    if (gesture) announce(this.#placeText(gesture));
    if (gesture?.bar && changesAnything(gesture)) this.#priceSoon();
  }

  draw() {
    const layer = document.querySelector(".plan-marks");
    if (layer) fill(layer, marksView(this));
  }

  /** Books the nights that are picked, or puts the stay down. */
  async finish() {
    const { gesture } = this.hand;
    if (!gesture) return;
    await this.#act(async () => {
      if (!gesture.bar) await bookNights(this.desk, gesture);
      else if (changesAnything(gesture)) await makeMove(this.desk, gesture);
    });
  }

  /** @type {(row: Row, bar?: Bar) => Promise<void>} Without a bar, it opens the row's unit. */
  async open(row, bar) {
    await this.#act(() => bar ? openBar(this.desk, row, bar) : openUnit(this.desk, row));
  }

  /** @param {() => unknown} action */
  async #act(action) {
    this.show(null);
    try {
      await action();
    } catch (error) {
      toast(asRefusal(error).message, { isError: true });
    }
  }

  async #price() {
    const { gesture } = this.hand;
    if (!gesture?.bar || !changesAnything(gesture)) return;
    const price = await priceOfMove(this.desk.hotel, gesture);
    if (gesture !== this.hand.gesture) return;
    this.hand.price = price;
    this.draw();
    announce(factsText([this.#placeText(gesture), price]));
  }

  /** @param {Gesture} gesture */
  #placeText(gesture) {
    return factsText([rowText(this.desk.hotel, gesture.row), nightsText(gesture)]);
  }
}
