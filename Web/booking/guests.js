// @ts-check
/** @import { Guests, Party } from "./address.js" */
/** @import { Hotel } from "./hotel.js" */
import { asRefusal } from "../common/api.js";
import { whileBusy } from "../common/busy.js";
import { byId, fill, h } from "../common/dom.js";
import { hasPartyForEachRoom, MAX } from "./address.js";
import { say } from "./language.js";
import { PartyFields } from "./party.js";
import { Stepper } from "./stepper.js";

/** @type {Party} */
const NEW_PARTY = { adults: 2, ages: [] };

/** The controls for the rooms, each room's party and the promo code. */
export class GuestsForm {
  /** @type {Guests} */
  guests = { parties: [NEW_PARTY], alike: false, promoCode: "" };
  #code = /** @type {HTMLInputElement} */ (byId("promo-code"));
  #alike = /** @type {HTMLInputElement} */ (byId("alike"));
  /** The first room's are always there. They stand for all rooms while those are alike. */
  #fields = [this.#newFields(0)];
  #wantedSeveral = false;

  #rooms = new Stepper({
    min: 1,
    max: MAX.rooms,
    fewer: say("fewer_rooms"),
    more: say("more_rooms"),
    step: (by) => this.#stepRooms(by),
  });

  /**
   * @param {Hotel} hotel
   * @param {() => void} changed
   */
  constructor(hotel, changed) {
    this.hotel = hotel;
    this.changed = changed;
    const [first] = this.#fields;
    fill(byId("counters"), first.adults.node, first.children.node, this.#rooms.node);
    fill(byId("ages"), first.ages);

    this.#alike.addEventListener("change", () => this.#change({ alike: this.#alike.checked }));
    byId("promo").addEventListener("submit", (event) => {
      event.preventDefault();
      whileBusy(byId("apply"), async () => {
        this.#change({ promoCode: await this.#tryCode(this.#code.value.trim()) });
      });
    });
  }

  /** @param {Guests} guests */
  async show(guests) {
    const isNewCode = guests.promoCode !== this.guests.promoCode;
    const promoCode = isNewCode ? await this.#tryCode(guests.promoCode) : guests.promoCode;
    this.guests = { ...guests, promoCode };
    this.#code.value = guests.promoCode;
    this.#draw();
  }

  /** @param {number} by */
  #stepRooms(by) {
    const { parties, alike } = this.guests;
    if (by < 0) return this.#change({ parties: parties.slice(0, -1) });
    const needsAlike = parties.length >= MAX.parties;
    // Making rooms alike would throw away parties that differ, so that is left to the guest.
    const partiesDiffer = new Set(parties.map((party) => JSON.stringify(party))).size > 1;
    if (needsAlike && partiesDiffer) return;
    this.#change({ parties: [...parties, NEW_PARTY], alike: alike || needsAlike });
  }

  /** @param {Partial<Guests>} change */
  #change(change) {
    const guests = { ...this.guests, ...change };
    if (guests.alike) guests.parties = guests.parties.map(() => guests.parties[0]);
    this.guests = guests;
    this.#draw();
    this.changed();
  }

  /**
   * Gives the code back if the hotel knows it. One request tries it, since each wrong guess counts against a limit.
   * @param {string} code
   */
  async #tryCode(code) {
    const problem = await this.hotel.openPrivatePlans(code).catch(asRefusal);
    this.#code.ariaInvalid = String(Boolean(problem));
    fill(byId("promo-note"), problem?.message ?? (code && say("code_accepted")));
    return problem ? "" : code;
  }

  /** @param {number} room */
  #newFields(room) {
    return new PartyFields((party) => this.#change({ parties: this.guests.parties.with(room, party) }));
  }

  #draw() {
    const { parties, alike } = this.guests;
    const isEachOwn = hasPartyForEachRoom(this.guests);
    this.#rooms.show(say("rooms"), parties.length);
    // Nobody books two of one house. Once the address has asked for more, the guest can still go back to one.
    this.#wantedSeveral ||= parties.length > 1;
    this.#rooms.node.hidden = Boolean(this.hotel.onlyRoom?.let) && !this.#wantedSeveral;
    byId("alike-choice").hidden = parties.length < 2;
    this.#alike.checked = alike;
    this.#alike.disabled = parties.length > MAX.parties;
    const isAtLimit = parties.length > MAX.parties || (isEachOwn && parties.length === MAX.parties);
    fill(byId("rooms-note"), isAtLimit && say("too_many_parties", { n: MAX.parties }));
    const room = this.hotel.onlyRoom;
    const isTooSmall = room && parties.some((party) => !this.hotel.fits(party, room));
    fill(byId("party-note"), isTooSmall && say("too_many_guests", { name: room.name }));

    this.#keepFieldsFor(isEachOwn ? parties.length : 1);
    for (const [room, fields] of this.#fields.entries()) fields.show(parties[room], this.#titles(room));
  }

  /** @param {number} roomCount */
  #keepFieldsFor(roomCount) {
    const otherRooms = byId("other-rooms");
    while (this.#fields.length > roomCount) {
      this.#fields.pop();
      otherRooms.lastElementChild?.remove();
    }
    while (this.#fields.length < roomCount) {
      const fields = this.#newFields(this.#fields.length);
      this.#fields.push(fields);
      const counters = h("div", { class: "counters" }, fields.adults.node, fields.children.node);
      const label = say("room_number", { n: this.#fields.length });
      otherRooms.append(h("div", { role: "group", "aria-label": label }, counters, fields.ages));
    }
  }

  /** @param {number} room */
  #titles(room) {
    if (this.guests.parties.length === 1) return { adults: say("adults"), children: say("children") };
    if (this.guests.alike) return { adults: say("adults_each"), children: say("children_each") };
    return { adults: say("adults_in_room", { n: room + 1 }), children: say("children_in_room", { n: room + 1 }) };
  }
}
