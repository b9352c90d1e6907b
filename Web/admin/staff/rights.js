// @ts-check
// What a person or a key may do, and at which property.

import { session } from "../core/session.js";
import { isSameCode } from "../core/text.js";
import { field, select } from "../ui/controls.js";
import { say } from "../words/staff.js";
/** @import { Staff } from "./page.js" */

/**
 * A list of roles or scopes, which explains the chosen one.
 * @param {string} label
 * @param {string[]} roles
 */
export function roleField(label, roles, chosen = roles[0]) {
  const input = select(roles.map((role) => [role, say.forCode("role", role)]), chosen);
  const element = field(label, input, say.forCode("may", chosen));
  input.addEventListener("change", () => {
    element.querySelector("small")?.replaceChildren(say.forCode("may", input.value));
  });
  return { element, read: () => input.value };
}

/**
 * @param {Staff} staff
 * @param {string | null} code
 */
export function reachText({ hotel, account }, code) {
  if (code === null) return say("all_properties");
  return [hotel, ...account.properties].find((property) => isSameCode(property.code, code))?.name ?? code;
}

/**
 * An admin of one property has no choice to make.
 * @param {Staff} staff
 * @param {string | null} chosen
 */
export function reachField(staff, chosen) {
  const codes = [staff.hotel.code, chosen, ...staff.account.properties.map((property) => property.code)];
  const distinct = [...new Set(codes.flatMap((code) => code ? [code.toLowerCase()] : []))];
  /** @type {[string, string][]} */
  const options = distinct.map((code) => [code, reachText(staff, code)]);
  const input = select([...options, ["", say("all_properties")]], chosen?.toLowerCase() ?? "");
  const element = field(say("property"), input);
  element.hidden = session().user.property !== null;
  return { element, read: () => input.value || null };
}
