// @ts-check
// The staff page: the people who sign in, and the keys that programs use.

import { fill, h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { get } from "../core/server.js";
import { session } from "../core/session.js";
import { badge, button, card, pageHeader } from "../ui/controls.js";
import { entryView, tool } from "../ui/entries.js";
import { icon } from "../ui/icons.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/staff.js";
import { keysCard } from "./keys.js";
import { offerNewLink, offerToRemove, openInvitation, openPersonEditor, personName } from "./person-forms.js";
import { reachText } from "./rights.js";
/** @import { Answer, User } from "api" */
/** @import { PageContext } from "../shell/shell.js" */

/** @typedef {Pick<PageContext, "hotel" | "account"> & { refresh: () => Promise<void> }} Staff */

/**
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, account }) {
  const page = h("div", { class: "page" });
  /** @type {Staff} */
  const staff = {
    hotel,
    account,
    refresh: refresher(page, async () => {
      /** @type {[Answer<"listUsers">, Answer<"listKeys">]} */
      const [{ users }, { keys }] = await Promise.all([get("/v1/users"), get("/v1/keys")]);
      return [peopleCard(staff, users), keysCard(staff, keys)];
    }),
  };
  fill(view, pageHeader(say("staff")), page);
  await staff.refresh();
}

/** @type {(staff: Staff, users: User[]) => HTMLElement} */
function peopleCard(staff, users) {
  const invite = () => void openInvitation(staff).then(() => staff.refresh());
  const list = h("ul", { class: "entries" }, users.map((user) => personView(staff, user)));
  const about = h("p", { class: "about" }, say("people_about"));
  return card(say("people"), button([icon("plus"), say("invite")], invite, { class: "primary" }), about, list);
}

/** @type {(staff: Staff, user: User) => HTMLElement} */
function personView(staff, user) {
  const name = personName(user);
  const isSelf = user.id === session().user.id;
  const badges = [
    badge(say.forCode("role", user.role), "info"),
    isSelf && badge(say("you")),
    user.status === "invited" && badge(say("invited"), "warning"),
    user.has_authenticator && badge(say("second_step"), "good"),
    user.requires_authenticator && !user.has_authenticator && badge(say("second_step_to_come"), "warning"),
  ];
  const facts = factsText([
    user.name && user.email,
    reachText(staff, user.property),
    user.signed_in_at && say("last_signed_in", { time: staff.hotel.time(user.signed_in_at) }),
  ]);
  const tools = [
    tool(staff, say("edit"), name, () => openPersonEditor(staff, user)),
    !isSelf && tool(staff, say("new_link"), name, () => offerNewLink(staff, user)),
    !isSelf && tool(staff, say("remove"), name, () => offerToRemove(user)),
  ];
  return h("li", { "data-key": user.id }, entryView(name, badges, facts, tools));
}
