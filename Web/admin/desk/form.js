// @ts-check
// Makes a booking, or changes one.

import { send } from "../core/api.js";
import { dayOf, isoOf, parseDay } from "../core/days.js";
import { debounced, fill, h } from "../core/dom.js";
import { button, checkbox, field } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { firstChangeableNight, guestName, roomsToChange } from "./bookings.js";
import { Overrules } from "./overrule.js";
import { RoomFields } from "./room-fields.js";
/** @import { BookedRoom, Booking } from "../core/types.js" */
/** @import { Desk } from "./bookings.js" */

/**
 * @param {Desk} desk
 * @param {{ booking?: Booking, etag?: string | null, room?: string, day?: number }} start The booking to change, or
 *   else the room type and day that a new one starts with.
 */
export function openBookingForm(desk, { booking, etag, room, day = desk.hotel.today }) {
  const { hotel } = desk;
  const dialog = new Dialog(booking ? "Change the booking" : "New booking", "wide");
  const overrules = new Overrules();
  // One key for the dialog: a refusal leaves it unused, and a retry after a lost answer cannot book twice.
  const idempotencyKey = crypto.getRandomValues(new Uint32Array(4)).join("-");

  const checkIn = h("input", { type: "date", required: true, value: booking?.check_in ?? isoOf(day), autofocus: true });
  const checkOut = h("input", { type: "date", required: true, value: booking?.check_out ?? isoOf(day + 1) });
  const firstNight = booking && firstChangeableNight(booking, isoOf(hotel.today));
  const fromNight = h("input", {
    type: "date",
    min: booking?.check_in,
    value: firstNight,
    required: Boolean(firstNight),
  });
  const reprice = checkbox("Price every night again, at today's rates", false);
  const guest = {
    name: h("input", { required: !booking, maxlength: 200, autocomplete: "off", value: booking?.guest?.name }),
    email: h("input", { inputmode: "email", maxlength: 254, autocomplete: "off", value: booking?.guest?.email }),
    phone: h("input", { type: "tel", maxlength: 64, autocomplete: "off", value: booking?.guest?.phone }),
    note: h("textarea", { rows: 2, maxlength: 4000 }, booking?.guest?.note),
  };
  const source = h("input", { placeholder: "direct", maxlength: 64 });
  const reference = h("input", { maxlength: 64 });
  const promoCode = h("input");
  /** @type {RoomFields[]} */
  const rooms = [];
  const roomList = h("div", { class: "stack" });

  // A booking keeps its prices, so today's would mislead.
  const hasEstimates = !booking;
  const showEstimates = debounced(200, () => {
    if (!hasEstimates) return;
    const stay = { checkIn: checkIn.value, checkOut: checkOut.value, promoCode: promoCode.value.trim() };
    for (const fields of rooms) fields.showEstimate(stay);
  });

  function onOrderChange() {
    for (const fields of rooms) fields.removeButton.hidden = rooms.length === 1;
    overrules.forget();
    fill(dialog.messages);
    showEstimates();
  }

  /** @param {Partial<BookedRoom>} details */
  function addRoom(details) {
    const fields = new RoomFields(hotel, details, () => {
      rooms.splice(rooms.indexOf(fields), 1);
      fields.element.remove();
      rooms[0].room.focus();
      onOrderChange();
    });
    fields.estimate.hidden = !hasEstimates;
    rooms.push(fields);
    roomList.append(fields.element);
    onOrderChange();
  }

  function order() {
    const details = Object.entries(guest).map(([key, input]) => [key, input.value.trim() || undefined]);
    const stay = { check_in: checkIn.value, check_out: checkOut.value };
    return { ...stay, rooms: rooms.map((fields) => fields.order), guest: Object.fromEntries(details) };
  }

  async function book() {
    const text = (/** @type {HTMLInputElement} */ input) => input.value.trim() || undefined;
    const extras = { source: text(source), reference: text(reference), promo_code: text(promoCode) };
    const body = { ...order(), ...extras, force: overrules.force };
    const made = await send("POST", `${hotel.path}/bookings`, { body, headers: { "Idempotency-Key": idempotencyKey } });
    dialog.close();
    await desk.refresh();
    toast(`${guestName(made)} is booked, for ${hotel.money(made.total)}.`);
  }

  /** Sends only what differs, so that the rest keeps its prices and is not tested again. */
  async function change() {
    const differing = Object.entries(order()).filter(([key, value]) => JSON.stringify(value) !== original.get(key));
    /** @type {Record<string, unknown>} */
    const body = { ...Object.fromEntries(differing), force: overrules.force };
    if (body.rooms && fromNight.value) {
      body.from = fromNight.value;
      // Rooms are matched by position among those that last until that night.
      body.rooms = order().rooms.filter((room) => !room.check_out || room.check_out > fromNight.value);
    }
    if (reprice.input.checked) body.reprice = true;
    await send("PATCH", `${hotel.path}/bookings/${booking?.id}`, { body, headers: etag ? { "If-Match": etag } : {} });
    dialog.close();
  }

  keepInOrder(checkIn, checkOut);
  const startingRooms = booking ? roomsToChange(booking) : [{ room }];
  startingRooms.forEach(addRoom);
  const original = new Map(Object.entries(order()).map(([key, value]) => [key, JSON.stringify(value)]));

  const third = booking
    ? field("Rooms change from", fromNight, "Earlier nights stay as they are.")
    : field("Promo code", promoCode);
  const stayPart = h(
    "div",
    { class: "stack", oninput: onOrderChange },
    h("div", { class: "fields" }, field("Check-in", checkIn), field("Check-out", checkOut), third),
    roomList,
    h("p", {}, button([icon("plus"), "Add a room"], () => addRoom({}), { class: "small" })),
  );
  fill(
    dialog.body,
    stayPart,
    h(
      "div",
      { class: "fields" },
      field("Guest's name", guest.name),
      field("E-mail", guest.email),
      field("Phone", guest.phone),
    ),
    field("Note", guest.note),
    booking ? reprice.element : h("div", { class: "fields" }, field("Source", source), field("Reference", reference)),
  );
  const submit = booking ? change : book;
  dialog.offer(booking ? "Save" : "Book", () => submit().catch((error) => dialog.say(overrules.view(error))));
  return dialog.open();
}

/**
 * Moves the check-out along when the check-in passes it.
 * @param {HTMLInputElement} checkIn
 * @param {HTMLInputElement} checkOut
 */
function keepInOrder(checkIn, checkOut) {
  checkIn.addEventListener("input", () => {
    const day = parseDay(checkIn.value);
    if (day !== null && !(dayOf(checkOut.value) > day)) checkOut.value = isoOf(day + 1);
  });
}
