// @ts-check
/** @import { Party } from "./address.js" */
import { MOST } from "./address.js";
import { asProblem, shop } from "./api.js";
import { byId, fill, h, whileBusy } from "./dom.js";

/**
 * A number between a minus and a plus.
 * @param {string} id
 * @param {string} noun
 * @param {{ least: number, most: number, step: (by: number) => void }} options
 */
function counter(id, noun, { least, most, step }) {
  const title = h("span", { id: `${id}-title` });
  const output = h("output", { id });
  const [fewer, more] = [-1, 1].map((by) => {
    const node = h(
      "button",
      { type: "button", "aria-label": `${by < 0 ? "Fewer" : "More"} ${noun}` },
      by < 0 ? "−" : "+",
    );
    node.addEventListener("click", () => node.ariaDisabled === "true" || step(by));
    return node;
  });
  const controls = h("div", {}, fewer, output, more);
  byId("counters").append(h("div", { role: "group", "aria-labelledby": title.id }, title, controls));
  return (/** @type {string} */ name, /** @type {number} */ count) => {
    title.textContent = name;
    if (output.value !== String(count)) output.value = String(count);
    fewer.ariaDisabled = String(count <= least);
    more.ariaDisabled = String(count >= most);
  };
}

/** The controls for guests, rooms and the promo code. */
export class PartyForm {
  /** @type {Party} */
  party = { adults: 2, ages: [], rooms: 1, promoCode: "" };
  #code = /** @type {HTMLInputElement} */ (byId("promo-code"));

  #adults = counter("adults", "adults", {
    least: 1,
    most: MOST.adults,
    step: (by) => this.#change({ adults: this.party.adults + by }),
  });

  #children = counter("children", "children", {
    least: 0,
    most: MOST.children,
    step: (by) => this.#change({ ages: by > 0 ? [...this.party.ages, null] : this.party.ages.slice(0, -1) }),
  });

  #rooms = counter("rooms", "rooms", {
    least: 1,
    most: MOST.rooms,
    step: (by) => this.#change({ rooms: this.party.rooms + by }),
  });

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
    byId("promo").addEventListener("submit", (event) => {
      event.preventDefault();
      const apply = /** @type {HTMLElement} */ (event.submitter);
      whileBusy(apply, async () => this.#change({ promoCode: await this.#checked(this.#code.value.trim()) }));
    });
  }

  /** @param {Party} party */
  async show(party) {
    const promoCode = party.promoCode === this.party.promoCode ? party.promoCode : await this.#checked(party.promoCode);
    this.party = { ...party, promoCode };
    this.#code.value = party.promoCode;
    this.#draw();
  }

  /** @param {Partial<Party>} change */
  #change(change) {
    this.party = { ...this.party, ...change };
    this.#draw();
    this.changed();
  }

  /**
   * Gives the code back if the hotel knows it. One request tries it, since each wrong guess counts against a limit.
   * @param {string} code
   */
  async #checked(code) {
    const problem = code ? await shop("calendar", { promo_code: code }).then(() => undefined, asProblem) : undefined;
    this.#code.ariaInvalid = String(Boolean(problem));
    fill("promo-note", problem?.message ?? (code && "Code accepted."));
    return problem ? "" : code;
  }

  #draw() {
    const { adults, ages, rooms } = this.party;
    const each = rooms > 1 ? " per room" : "";
    this.#adults(`Adults${each}`, adults);
    this.#children(`Children${each}`, ages.length);
    this.#rooms("Rooms", rooms);

    // A list that is being used has the focus, so lists are kept and not made anew.
    const lists = byId("ages");
    while (lists.children.length > ages.length) lists.lastElementChild?.remove();
    while (lists.children.length < ages.length) lists.append(this.#ageList(lists.children.length));
    lists.querySelectorAll("select").forEach((list, child) => list.value = String(ages[child] ?? ""));
  }

  /** @param {number} child */
  #ageList(child) {
    const ages = Array.from(
      { length: MOST.age + 1 },
      (_, age) => h("option", { value: `${age}` }, `${age || "Under 1"}`),
    );
    const list = h("select", { required: "" }, h("option", { value: "", disabled: "" }, "Choose"), ...ages);
    list.addEventListener("change", () => this.#change({ ages: this.party.ages.with(child, Number(list.value)) }));
    return h("label", {}, `Age of child ${child + 1}`, list);
  }
}
