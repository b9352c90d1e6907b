// @ts-check
// The forms for what guests are shown of the property and of its room types.

import { h } from "../../common/dom.js";
import { amenityName } from "../core/locales.js";
import { countryOptions } from "../core/places.js";
import { settingSchema } from "../core/schema.js";
import { cards, folded, within } from "../settings/groups.js";
import { assign, choice, decimal, pathTo, several, text, Unreadable, webAddress, whole } from "../settings/inputs.js";
import { prose } from "../settings/texts.js";
import { button, field } from "../ui/controls.js";
import { say } from "../words/face.js";
import { gallery, logo } from "./pictures.js";
/** @import { Input, Options } from "../settings/inputs.js" */
/** @import { Tab } from "../settings/tabs.js" */

/** What the colour's control shows until one is chosen. */
const USUAL_COLOR = "#14584f";
/** As a map copies them, alone or within its link, or with decimal commas. */
const COORDINATES = /(?:^|[@=(])(-?\d+(?:[.,]\d+)?)(?:\s*[,;]\s*|\s+)(-?\d+(?:[.,]\d+)?)/;
/** About a metre. Maps give many more. */
const DECIMALS_OF_A_DEGREE = 5;

/** @type {() => Options} */
const amenityOptions = () => (settingSchema("amenities[0]")?.enum ?? []).map((code) => [code, amenityName(code)]);

/** @type {[title: string, inputs: Input[]][]} */
const CARDS = [
  [say("contact"), [
    within("contact", [
      text("email", say("email"), say("email_hint")),
      text("phone", say("phone"), say("phone_hint")),
      webAddress("website", say("website")),
      text("street", say("street")),
      text("postal_code", say("postal_code")),
      text("city", say("city")),
      choice("country", say("country"), (_settings, contact) => countryOptions(contact.country), { redraws: false }),
    ]),
    location(say("location_hint")),
  ]],
  [say("about"), [
    prose("description", say("description")),
    gallery,
    several("amenities", say("amenities"), amenityOptions),
  ]],
  [say("look"), [logo, color]],
  [say("terms_and_payment"), [
    webAddress("terms_url", say("terms"), say("terms_hint")),
    webAddress("privacy_url", say("privacy")),
    prose("imprint", say("imprint"), say("imprint_hint")),
    prose("payment_instructions", say("payment_instructions"), say("payment_instructions_hint")),
  ]],
];

/** @type {Tab} */
export const FACE_TAB = {
  key: "guests",
  title: say("for_guests"),
  view: (form) => h("div", { class: "stack face" }, cards(CARDS)(form)),
};

/** @type {Input[]} */
export const ROOM_FACE = [
  folded(say("room_face"), [
    gallery,
    whole("bedrooms", say("bedrooms"), say("bedrooms_hint")),
    decimal("size_m2", say("size")),
    several("amenities", say("own_amenities"), amenityOptions),
  ]),
  folded(say("let"), [
    letAddress,
    location(say("let_location_hint")),
  ]),
];

/** Several lines, which are the same in every language. @type {Input} */
function letAddress(room, _form, path) {
  const input = h("textarea", { rows: 3, "data-path": pathTo(path, "address") }, room.address);
  input.addEventListener("input", () => assign(room, "address", input.value.trim()));
  const element = field(say("let_address"), input, say("let_address_hint"));
  element.classList.add("long");
  return element;
}

/**
 * @param {string} hint
 * @returns {Input}
 */
function location(hint) {
  return (owner, _form, path) => {
    const value = owner.location instanceof Unreadable
      ? owner.location
      : Object.values(owner.location ?? {}).join(", ");
    const input = h("input", { value, autocomplete: "off", "data-path": pathTo(path, "location") });
    input.addEventListener("input", () => assign(owner, "location", coordinates(input.value.trim())));
    const element = field(say("location"), input, hint);
    element.classList.add("long");
    return element;
  };
}

/** @param {string} typed */
function coordinates(typed) {
  if (!typed) return undefined;
  const found = COORDINATES.exec(typed);
  // "38,72" is one number, and not two.
  if (!found || /^-?\d+,\d+$/.test(typed)) return new Unreadable(typed, say("not_coordinates"));
  const [latitude, longitude] = found.slice(1).map((degrees) => {
    return Number(Number(degrees.replace(",", ".")).toFixed(DECIMALS_OF_A_DEGREE));
  });
  return { latitude, longitude };
}

/** @type {Input} */
function color(owner, form) {
  const input = h("input", { type: "color", value: owner.accent_color ?? USUAL_COLOR, "data-path": "accent_color" });
  const reset = button(say("usual_color"), () => {
    input.focus();
    assign(owner, "accent_color", undefined);
    form.redraw();
  }, { class: "small", hidden: !owner.accent_color });
  input.addEventListener("input", () => {
    assign(owner, "accent_color", input.value);
    reset.hidden = false;
  });
  const element = field(say("color"), input);
  element.append(h("p", {}, reset));
  return element;
}
