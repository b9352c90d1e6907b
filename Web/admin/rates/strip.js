// @ts-check

/**
 * A moving window on a long list. Only the items within it have elements, which stay in order for screen readers.
 * @template {{ element: HTMLElement }} Item
 */
export class Strip {
  /** @type {Item[]} */
  items = [];
  #first = 0;

  /**
   * @param {HTMLElement} parent The items follow whatever it already holds.
   * @param {(index: number) => Item} make
   */
  constructor(parent, make) {
    this.parent = parent;
    this.make = make;
  }

  /**
   * Moves the window, and makes or removes only the items at its edges.
   * @param {number} first
   * @param {number} last
   */
  show(first, last) {
    const { items } = this;
    while (items.length > 0 && this.#first < first) {
      items.shift()?.element.remove();
      this.#first += 1;
    }
    while (items.length > 0 && this.#first + items.length - 1 > last) items.pop()?.element.remove();
    if (items.length === 0) this.#first = first;

    while (this.#first > first) {
      this.#first -= 1;
      const item = this.make(this.#first);
      items[0].element.before(item.element);
      items.unshift(item);
    }
    while (this.#first + items.length <= last) {
      const item = this.make(this.#first + items.length);
      this.parent.append(item.element);
      items.push(item);
    }
  }

  clear() {
    for (const item of this.items.splice(0)) item.element.remove();
  }
}
