// @ts-check

import { h } from "../../common/dom.js";
import { countryOptions, languageOptions } from "../core/places.js";
import { field, select } from "../ui/controls.js";
import { say } from "../words/desk.js";
/** @import { Booking } from "api" */

/** The controls for who is coming, and for what the desk notes about them. */
export class GuestFields {
  /** @param {Booking} [booking] */
  constructor(booking) {
    const guest = booking?.guest ?? {};
    /**
     * @type {(value: string | null | undefined, maxlength: number, more?: object) =>
     *   HTMLInputElement}
     */
    const line = (value, maxlength, more) => h("input", { value, maxlength, autocomplete: "off", ...more });

    this.name = line(guest.name, 200, { required: !booking });
    this.email = line(guest.email, 254, { inputmode: "email" });
    this.phone = line(guest.phone, 64, { type: "tel" });
    this.country = select(countryOptions(guest.country), guest.country);
    this.address = h("textarea", { rows: 2, maxlength: 500 }, guest.address);
    this.note = h("textarea", { rows: 2, maxlength: 4000 }, guest.note);
    this.staffNote = h("textarea", { rows: 2, maxlength: 4000 }, booking?.staff_note);
    this.language = select(languageOptions(booking?.lang), booking?.lang ?? "");
    this.source = line(booking?.source, 64, { placeholder: "direct" });
    this.reference = line(booking?.reference, 64);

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
