// @ts-check
// Connects Channex in two steps: its key, and then what is which, from the lists that the key reaches.

import { fill, h } from "../../common/dom.js";
import { send } from "../core/server.js";
import { button, checkbox, field, notice, select } from "../ui/controls.js";
import { Dialog } from "../ui/dialog.js";
import { say } from "../words/channels.js";
import { matchingFields } from "./channex-matching.js";
import { addConnection, connectionPath } from "./connections.js";
import { withTroubleWorded } from "./troubles.js";
/** @import { Answer, Connection } from "api" */
/** @import { Hotel } from "../core/hotel.js" */

/** @typedef {{ url?: string, api_key?: string }} Access What is left out stays as the connection has it. */
/** @typedef {{ dialog: Dialog, hotel: Hotel, connection?: Connection }} Form */

const LIVE = "https://app.channex.io/api/v1";
const STAGING = "https://staging.channex.io/api/v1";
const ELSEWHERE = "?";

/**
 * @param {Hotel} hotel
 * @param {Connection} [connection]
 */
export function openChannexForm(hotel, connection) {
  const title = connection ? say("edit_named", { name: say("kind_channex") }) : say("connect_channex");
  const dialog = new Dialog(title, "wide");
  const form = { dialog, hotel, connection };
  askForKey(form);
  const closed = dialog.open();
  if (connection) dialog.attempt(() => askWhatIsWhich(form, {}));
  return closed;
}

/** @param {Form} form */
function askForKey(form) {
  const { dialog, connection } = form;
  /** @type {[string, string][]} */
  const accounts = [
    [LIVE, say("channex_live")],
    [STAGING, say("channex_staging")],
    [ELSEWHERE, say("channex_elsewhere")],
  ];
  if (connection) accounts.unshift(["", say("channex_as_now", { host: connection.host })]);
  const account = select(accounts);
  const url = h("input", { type: "url", placeholder: "https://", autocomplete: "off" });
  const urlField = field(say("address"), url);
  const key = h("input", { type: "password", autofocus: true, autocomplete: "new-password" });
  function showWhatIsNeeded() {
    url.required = account.value === ELSEWHERE;
    urlField.hidden = !url.required;
    key.required = account.value !== "";
  }
  account.addEventListener("change", showWhatIsNeeded);
  showWhatIsNeeded();

  const steps = [say("channex_step_property"), say("channex_step_key")].map((step) => h("li", {}, step));
  const keyField = field(say("channex_key"), key, connection ? say("leave_empty_keep") : say("stored_sealed"));
  fill(dialog.body, h("ol", { class: "steps" }, steps), field(say("channex_account"), account), urlField, keyField);
  dialog.offer(say("continue"), () => {
    const address = url.required ? url.value.trim() : account.value;
    return askWhatIsWhich(form, { url: address || undefined, api_key: key.value.trim() || undefined });
  });
}

/**
 * @param {Form} form
 * @param {Access} access
 * @param {string} [chosenID] Channex's property.
 * @returns {Promise<void>}
 */
async function askWhatIsWhich(form, access, chosenID) {
  const { dialog, hotel, connection } = form;
  const { properties, room_types: roomTypes, rate_plans: ratePlans } = await readChoices(form, access, chosenID);
  if (properties.length === 0) return dialog.say(notice("warning", say("channex_has_no_property")));
  const own = properties.find(({ id }) => id === connection?.property_id);
  const likely = own ?? (properties.length === 1 ? properties[0] : undefined);
  if (!chosenID && likely) return await askWhatIsWhich(form, access, likely.id);

  const chosen = properties.find(({ id }) => id === chosenID);
  /** @type {[string, string][]} */
  const options = properties.map(({ id, title }) => [id, title]);
  const property = select(chosen ? options : [["", say("choose")], ...options], chosenID, { required: true });
  property.addEventListener("change", () => {
    const wanted = property.value;
    // It must not show one property above the rooms of another.
    property.value = chosenID ?? "";
    dialog.attempt(() => askWhatIsWhich(form, access, wanted));
  });
  const isMoving = chosen && connection && chosen !== own;
  const matching = matchingFields(hotel, { roomTypes, ratePlans }, isMoving ? undefined : connection);
  const perPerson = checkbox(say("send_price_each_number"), connection?.per_person ?? false);
  const { currency = hotel.currency } = chosen ?? {};
  const otherKey = button(say("use_another_key"), () => askForKey(form), { class: "small" });
  fill(dialog.messages);
  fill(
    dialog.body,
    field(say("channex_property"), property),
    currency !== hotel.currency && notice("warning", say("other_currency", { theirs: currency, ours: hotel.currency })),
    isMoving && notice("warning", say("former_property_closes")),
    chosen && [h("p", { class: "muted" }, say("matching_about")), matching.element],
    h(
      "details",
      { class: "more" },
      h("summary", {}, say("advanced")),
      h("div", { class: "stack" }, perPerson.element, h("p", {}, otherKey)),
    ),
  );
  property.focus();
  dialog.offer(connection ? say("save") : say("connect"), async () => {
    const body = { ...access, property_id: chosenID, ...matching.read(), per_person: perPerson.input.checked };
    if (Object.keys(body.rooms).length === 0) return dialog.say(notice("danger", say("match_one_room")));
    if (connection) await send("PATCH", connectionPath(hotel, connection.name), { body });
    else await addConnection(hotel, "channex", { kind: "channex", ...body });
    dialog.close();
  });
}

/** @type {(form: Form, access: Access, propertyID?: string) => Promise<Answer<"listChannexChoices">>} */
function readChoices({ hotel, connection }, access, propertyID) {
  const body = { connection: connection?.name, ...access, property_id: propertyID };
  return withTroubleWorded(hotel, "channex", send("POST", `${hotel.path}/channex/choices`, { body }));
}
