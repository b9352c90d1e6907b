// @ts-check
/** @import { Listings } from "api" */
/** @import { Wishes } from "./address.js" */
import { amenityName, LOCALE, say } from "../booking/language.js";
import { PartyFields } from "../booking/party.js";
import { byId, fill, h } from "../common/dom.js";
import { DateFields } from "./dates.js";

/** The controls for the dates, the party, bedrooms and amenities. It offers only what some place has. */
export class WishesForm {
  #party = new PartyFields((party) => this.change({ party }));
  #bedrooms = /** @type {HTMLSelectElement} */ (byId("bedrooms"));

  /**
   * @param {Listings} range
   * @param {Wishes} wishes
   * @param {() => void} changed
   */
  constructor(range, wishes, changed) {
    this.wishes = wishes;
    this.changed = changed;
    this.dates = new DateFields(range, wishes, (dates) => this.change(dates));
    byId("counters").prepend(this.#party.adults.node, this.#party.children.node);
    byId("who").append(this.#party.ages);
    this.#offerBedrooms(range.max_bedrooms);
    this.#offerAmenities([...new Set([...range.amenities, ...wishes.amenities])]);
    this.#draw();
    byId("wishes").hidden = false;
  }

  /** @param {Partial<Wishes>} change */
  change(change) {
    this.wishes = { ...this.wishes, ...change };
    this.#draw();
    this.changed();
  }

  /** @param {number} most */
  #offerBedrooms(most) {
    const counts = Array.from({ length: Math.max(most, this.wishes.bedrooms) }, (_, index) => index + 1);
    const options = counts.map((count) => h("option", { value: count }, `${count}+`));
    fill(this.#bedrooms, h("option", { value: 0 }, say("find_any")), options);
    byId("bedrooms-field").hidden = most < 2 && !this.wishes.bedrooms;
    this.#bedrooms.addEventListener("change", () => this.change({ bedrooms: Number(this.#bedrooms.value) }));
  }

  /** @param {string[]} codes */
  #offerAmenities(codes) {
    const named = codes.map((code) => ({ code, name: amenityName(code) ?? "" })).filter(({ name }) => name);
    named.sort((one, other) => one.name.localeCompare(other.name, LOCALE));
    const chips = named.map(({ code, name }) => h("label", {}, h("input", { type: "checkbox", value: code }), name));
    fill(byId("amenity-choices"), chips);
    byId("amenities").hidden = !chips.length;
    byId("amenities").addEventListener("change", () => {
      this.change({ amenities: this.#amenityBoxes.filter((box) => box.checked).map((box) => box.value) });
    });
  }

  get #amenityBoxes() {
    return [...byId("amenity-choices").querySelectorAll("input")];
  }

  #draw() {
    const { party, bedrooms, amenities } = this.wishes;
    this.dates.show(this.wishes);
    this.#party.show(party, { adults: say("adults"), children: say("children") });
    this.#bedrooms.value = String(bedrooms);
    for (const box of this.#amenityBoxes) box.checked = amenities.includes(box.value);
    const chosen = amenities.map(amenityName).join(", ");
    fill(byId("amenities-title"), say("amenities"), chosen && h("small", {}, ` · ${chosen}`));
  }
}
