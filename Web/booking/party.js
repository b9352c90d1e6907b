// @ts-check
/** @import { Party } from "./address.js" */
import { h } from "../common/dom.js";
import { MAX } from "./address.js";
import { say } from "./language.js";
import { Stepper } from "./stepper.js";

/** The controls for one room's adults, children and their ages. Its owner puts them on the page. */
export class PartyFields {
  /** @type {Party} */
  #party = { adults: 2, ages: [] };
  ages = h("div", { class: "ages" });

  adults = new Stepper({
    min: 1,
    max: MAX.adults,
    fewer: say("fewer_adults"),
    more: say("more_adults"),
    step: (by) => this.changed({ ...this.#party, adults: this.#party.adults + by }),
  });

  children = new Stepper({
    min: 0,
    max: MAX.children,
    fewer: say("fewer_children"),
    more: say("more_children"),
    step: (by) => {
      const { ages } = this.#party;
      this.changed({ ...this.#party, ages: by > 0 ? [...ages, null] : ages.slice(0, -1) });
    },
  });

  /** @param {(party: Party) => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /**
   * @param {Party} party
   * @param {{ adults: string, children: string }} titles
   */
  show(party, titles) {
    this.#party = party;
    this.adults.show(titles.adults, party.adults);
    this.children.show(titles.children, party.ages.length);

    // A list that is being used has the focus, so lists are kept and not made anew.
    const lists = this.ages.children;
    while (lists.length > party.ages.length) this.ages.lastElementChild?.remove();
    while (lists.length < party.ages.length) this.ages.append(this.#ageList(lists.length));
    for (const [child, list] of this.ages.querySelectorAll("select").entries()) {
      list.value = String(party.ages[child] ?? "");
    }
  }

  /** @param {number} child */
  #ageList(child) {
    const list = h("select", { required: "" }, h("option", { value: "", disabled: "" }, say("choose_age")));
    for (let age = 0; age <= MAX.age; age++) {
      list.append(h("option", { value: String(age) }, age ? String(age) : say("under_one")));
    }
    list.addEventListener("change", () => {
      this.changed({ ...this.#party, ages: this.#party.ages.with(child, Number(list.value)) });
    });
    return h("label", {}, say("age_of_child", { n: child + 1 }), list);
  }
}
