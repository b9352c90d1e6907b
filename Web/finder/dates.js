// @ts-check
/** @import { Listings } from "api" */
/** @import { Wishes } from "./address.js" */
import { monthText } from "../booking/formats.js";
import { say } from "../booking/language.js";
import { addDays, monthNumber, monthOf, monthStart, parseDay } from "../common/days.js";
import { byId, fill, h } from "../common/dom.js";
import { MAX_NIGHTS, USUAL_FLEX } from "./address.js";

/** @param {string} id */
const input = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** The controls for two days, or else for a month and a length. */
export class DateFields {
  #modes = [...document.querySelectorAll("input")].filter((each) => each.name === "mode");

  /**
   * @param {Listings} range Its days are by the hotels' clocks, since the guest's may be wrong.
   * @param {Wishes} wishes
   * @param {(change: Partial<Wishes>) => void} changed
   */
  constructor({ first_day, last_day }, wishes, changed) {
    this.firstDay = first_day ?? "";
    const months = new Set([...monthsFrom(this.firstDay, last_day ?? ""), wishes.month].filter(Boolean).sort());
    fill(byId("month"), [...months].map((month) => h("option", { value: month }, monthText(month))));
    for (let n = 1; n <= MAX_NIGHTS; n++) byId("nights").append(h("option", { value: n }, say("nights", { n })));

    // The days are set only here, since setting one that is being typed would clear it.
    Object.assign(input("check-in"), { value: wishes.checkIn, min: first_day, max: last_day });
    Object.assign(input("check-out"), { value: wishes.checkOut, max: last_day });
    const flex = wishes.flex || USUAL_FLEX;
    fill(byId("flex-label"), say("find_flex", { n: flex }));

    const report = () => {
      const isByMonth = this.#modes.some((mode) => mode.checked && mode.value === "month");
      changed({
        checkIn: parseDay(input("check-in").value) ?? "",
        checkOut: parseDay(input("check-out").value) ?? "",
        flex: input("flex").checked ? flex : 0,
        month: isByMonth ? input("month").value : "",
        nights: Number(input("nights").value),
      });
    };
    for (const part of [byId("when"), ...this.#modes]) part.addEventListener("change", report);
  }

  /** @param {Wishes} wishes */
  show({ checkIn, flex, month, nights }) {
    for (const mode of this.#modes) mode.checked = mode.value === (month ? "month" : "days");
    byId("days").hidden = Boolean(month);
    byId("open-dates").hidden = !month;
    input("check-out").min = addDays(checkIn || this.firstDay, 1);
    input("flex").checked = flex > 0;
    input("nights").value = String(nights);
    const likeliestMonth = month || monthOf(checkIn);
    const isOffered = byId("month").querySelector(`[value="${likeliestMonth}"]`);
    if (isOffered) input("month").value = likeliestMonth;
  }
}

/** @type {(firstDay: string, lastDay: string) => string[]} */
function monthsFrom(firstDay, lastDay) {
  const first = monthNumber(firstDay);
  return Array.from({ length: monthNumber(lastDay) - first + 1 }, (_, index) => monthOf(monthStart(first + index)));
}
