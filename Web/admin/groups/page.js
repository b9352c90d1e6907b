// @ts-check
// The groups page: every plan for which rooms are kept, with its pick-up.

import { fill, h } from "../../common/dom.js";
import { rangeText } from "../core/dates.js";
import { button, card, empty, pageHeader, table } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { refresher, refreshEvery } from "../ui/refresh.js";
import { say } from "../words/groups.js";
import { openGroupForm } from "./form.js";
import { showGroup } from "./group.js";
import { lastNight, loadGroups, releaseText } from "./groups.js";
/** @import { Hotel } from "../core/hotel.js" */
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Group } from "./groups.js" */

const SECONDS_BETWEEN_REFRESHES = 30;

/** @type {(view: HTMLElement, context: PageContext) => Promise<void>} */
export async function show(view, context) {
  const { hotel, isAdmin, parameters, signal } = context;
  const plan = parameters.get("plan");
  const content = h("div", { class: "page groups" });
  const refresh = plan ? showGroup(view, content, context, plan) : showList();
  refreshEvery(SECONDS_BETWEEN_REFRESHES, signal, refresh);
  await refresh();

  function showList() {
    const add = isAdmin &&
      button([icon("plus"), say("new_group")], () => void openGroupForm(hotel), { class: "primary" });
    fill(view, pageHeader(say("groups"), h("div", { class: "tools" }, add)), content);
    return refresher(content, async () => {
      const groups = await loadGroups(hotel);
      const coming = groups.filter((group) => lastNight(group) >= hotel.today);
      const past = groups.filter((group) => !coming.includes(group)).reverse();
      const none = empty(isAdmin ? say("no_groups") : say("no_groups_for_the_desk"));
      return [
        card(say("coming"), null, coming.length > 0 ? groupsTable(hotel, say("coming_groups"), coming) : none),
        past.length > 0 && card(say("past"), null, groupsTable(hotel, say("past_groups"), past)),
      ];
    });
  }
}

/** @type {(hotel: Hotel, caption: string, groups: Group[]) => HTMLElement} */
function groupsTable(hotel, caption, groups) {
  const rows = groups.map((group) => [
    h("a", { href: hotel.link("groups", { plan: group.plan }) }, hotel.planName(group.plan)),
    rangeText(group.days[0], lastNight(group)),
    say("some_of", { some: group.pickedUp, all: group.size }),
    group.left,
    releaseText(group),
  ]);
  const titles = [say("group"), say("nights"), say("room_nights_picked_up"), say("still_kept"), say("release")];
  return table(caption, titles, rows, [2, 3, 4]);
}
