// @ts-check
// Housekeeping's list, on which a room is marked clean.

import { h } from "../../common/dom.js";
import { factsText } from "../core/language.js";
import { send } from "../core/server.js";
import { badge, button, card, empty, table } from "../ui/controls.js";
import { announce } from "../ui/toast.js";
import { say } from "../words/lists.js";
import { timesText } from "./bookings.js";
/** @import { DeskDay } from "api" */
/** @import { Desk } from "./bookings.js" */

/** @typedef {DeskDay["cleaning"][number]} Job */

/**
 * @param {Desk} desk
 * @param {DeskDay} day
 */
export function cleaningView(desk, { cleaning }) {
  const title = say("list_cleaning");
  if (cleaning.length === 0) return card(title, null, empty(say("nothing_to_clean")));
  return ["departure", "vacant", "stayover"].map((kind) => {
    const jobs = cleaning.filter((job) => job.kind === kind);
    if (jobs.length === 0) return null;
    const heading = say.forCode("cleaning", kind);
    const count = h("small", {}, say("room_count", { n: jobs.length }));
    const titles = [say("room"), say("state"), say("done")];
    // Rooms that have no number cannot be told apart, so they share a line.
    const lines = [...Map.groupBy(jobs, (job) => JSON.stringify(job)).values()];
    const rows = lines.map((alike) => rowOf(desk, alike[0], alike.length));
    const list = table(say("to_clean_caption", { heading }), titles, rows, [2]);
    return card(heading, count, h("div", { class: "cleaning" }, list));
  });
}

/**
 * @param {Desk} desk
 * @param {Job} job
 * @param {number} count
 */
function rowOf(desk, job, count) {
  const type = timesText(count, desk.hotel.roomName(job.room));
  const name = h("span", { class: "who" }, h("strong", {}, job.unit ?? type), " ", job.unit && h("small", {}, type));
  const states = [
    job.occupied && badge(say("not_checked_out")),
    job.clean === false && badge(say("not_clean"), "warning"),
    job.arrival && badge(say("guests_arrive"), "info"),
  ];
  const tickBox = h("span", { class: "tick-box" });
  return [name, h("span", { class: "badges" }, states), [markButton(desk, job), tickBox]];
}

/**
 * @param {Desk} desk
 * @param {Job} job
 */
function markButton(desk, { unit, clean }) {
  if (unit === null || clean === null) return null;
  async function mark() {
    const path = `${desk.hotel.path}/units/${encodeURIComponent(unit ?? "")}/clean`;
    await send("POST", path, { body: { clean: !clean } });
    announce(factsText([unit, clean ? say("not_clean") : say("clean")]));
    await desk.refresh();
  }
  const attributes = { "aria-label": say("unit_is_clean", { unit }), "aria-pressed": String(clean) };
  return button(clean ? say("clean") : say("mark_clean"), mark, { class: "small unprinted", ...attributes });
}
