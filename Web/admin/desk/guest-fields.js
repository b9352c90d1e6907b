// @ts-check

import { h } from "../../common/dom.js";
import { countryOptions, languageOptions } from "../core/places.js";
import { requestBounds } from "../core/schema.js";
import { field, select } from "../ui/controls.js";
import { say } from "../words/desk.js";
/** @import { Booking } from "api" */

/** The controls for who is coming, and for what the desk notes about them. */
export class GuestFields {
  /**
   * @param {Booking} [booking]
   * @param {Booking} [earlier] For a new booking: one of the same guest. Its notes were for that stay.
   */
  constructor(booking, earlier) {
    const guest = booking?.guest ?? { ...earlier?.guest, note: undefined };
    const lang = (booking ?? earlier)?.lang;
    const ofGuest = (/** @type {string} */ key) => requestBounds("Guest", key);
    const ofBooking = (/** @type {string} */ key) => requestBounds("BookingChange", key);
    /** @type {(value: string | null | undefined, attributes: object) => HTMLInputElement} */
    const line = (value, attributes) => h("input", { value, autocomplete: "off", ...attributes });

    this.name = line(guest.name, { ...ofGuest("name"), required: !booking });
    this.email = line(guest.email, { ...ofGuest("email"), inputmode: "email" });
    this.phone = line(guest.phone, { ...ofGuest("phone"), type: "tel" });
    this.country = select(countryOptions(guest.country), guest.country);
    this.address = h("textarea", { ...ofGuest("address"), rows: 2 }, guest.address);
    this.note = h("textarea", { ...ofGuest("note"), rows: 2 }, guest.note);
    this.staffNote = h("textarea", { ...ofBooking("staff_note"), rows: 2 }, booking?.staff_note);
    this.language = select(languageOptions(lang), lang ?? "");
    this.source = line(booking?.source, { ...ofBooking("source"), placeholder: "direct" });
    this.reference = line(booking?.reference, ofBooking("reference"));

    const contact = [
      field(say("guests_name"), this.name),
      field(say("e_mail"), this.email),
      field(say("phone"), this.phone),
    ];
    const facts = [
      field(say("country"), this.country),
      field(say("language"), this.language),
      field(say("source"), this.source),
      field(say("reference"), this.reference),
    ];
    const texts = [
      field(say("address"), this.address),
      field(say("guests_note"), this.note),
      field(say("staff_note"), this.staffNote, say("the_guest_never_sees_it")),
    ];
    const rows = [contact, facts, texts].map((fields) => h("div", { class: "fields" }, fields));
    this.element = h("div", { class: "stack" }, rows);
  }

  /** As a change takes them. Empty text clears what would otherwise be kept. */
  get details() {
    return {
      guest: {
        name: this.name.value.trim() || undefined,
        email: this.email.value.trim() || undefined,
        phone: this.phone.value.trim() || undefined,
        note: this.note.value.trim() || undefined,
        country: this.country.value,
        address: this.address.value.trim(),
      },
      staff_note: this.staffNote.value.trim(),
      lang: this.language.value,
      source: this.source.value.trim() || undefined,
      reference: this.reference.value.trim() || undefined,
    };
  }
}
