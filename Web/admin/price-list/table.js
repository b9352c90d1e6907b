// @ts-check
// One line of the price list as a table, with a row for each room type and a column for each season.

import { daysBetween } from "../../common/days.js";
import { h, setAttributes, setText, styled, uniqueId } from "../../common/dom.js";
import { shortText } from "../core/dates.js";
import { factsText, listText } from "../core/language.js";
import { card } from "../ui/controls.js";
import { say } from "../words/price-list.js";
import { cellText } from "./cell-text.js";
import { listenToKeys, listenToPaste } from "./gestures.js";
import { MAIN, storedField } from "./lines.js";
import { periodTools } from "./period-dialogs.js";
import { runsOf, weekdaysText, WHOLE_WEEK } from "./periods.js";
/** @import { RoomType } from "../core/hotel.js" */
/** @import { Line } from "./lines.js" */
/** @import { Cell, PriceList } from "./list.js" */
/** @import { LayOut } from "./period-dialogs.js" */
/** @import { Run } from "./periods.js" */

/** @typedef {{ cell: Cell, input: HTMLInputElement, element: HTMLElement, draw: () => void }} Box */

const RUNS_NAMED = 2;

/**
 * @param {PriceList} list
 * @param {Line} line
 * @param {{ layOut: LayOut, onEdit: () => void }} page
 */
export function lineTable(list, line, { layOut, onEdit }) {
  const columns = list.columnsOf(line);
  const boxes = line.rooms.map((room) => columns.map((column) => box(list, list.cell(line.id, room, column), onEdit)));
  const rows = line.rooms.map((room, at) =>
    h("tr", {}, roomHeading(list, line, room), boxes[at].map((each) => each.element))
  );
  const table = h("table", {}, head(list, line, layOut), h("tbody", {}, rows));
  styled(table, { "--columns": list.columns.length });
  listenToKeys(table, boxes, list, onEdit);
  listenToPaste(table, boxes, list, onEdit);
  const isMoney = line.kind === "price" || line.kind === "supplement";
  const element = card(
    line.title,
    h("small", {}, factsText([isMoney && list.hotel.currency, line.hint])),
    h("div", { class: "table" }, table),
  );
  return { element, boxes: boxes.flat() };
}

/**
 * @param {PriceList} list
 * @param {Line} line
 * @param {LayOut} layOut
 */
function head(list, line, layOut) {
  const columns = list.columnsOf(line);
  const isSplit = columns.length > list.periods.length;
  const periods = list.periods.map((period) => {
    const colspan = columns.filter((column) => column.period === period).length;
    const width = list.columns.filter((column) => column.period === period).length;
    const dates = line.id === MAIN && !period.isAdded && h("small", {}, runsText(yearlyRuns(period.runs)));
    const tools = line.id === MAIN && periodTools(list, period, layOut);
    const heading = h("div", {}, h("b", {}, period.name), dates, tools);
    return styled(h("th", { scope: "col", colspan }, heading), { "--width": width });
  });
  const weekdays = columns.map(({ weekdays }) => {
    const text = weekdays.length < WHOLE_WEEK.length ? weekdaysText(weekdays) : say("every_night");
    return h("th", { scope: "col", class: "weekdays" }, text);
  });
  const corner = h("th", { scope: "col", rowspan: isSplit && 2 }, h("span", { class: "unseen" }, say("room_type")));
  return h("thead", {}, h("tr", {}, corner, periods), isSplit && h("tr", {}, weekdays));
}

/**
 * @param {PriceList} list
 * @param {Line} line
 * @param {RoomType} room
 */
function roomHeading(list, line, room) {
  const party = line.id === MAIN && list.basis !== "week" && say("for_guests", { n: room.standard_guests });
  return h("th", { scope: "row" }, list.hotel.nameOf(room), party && h("small", {}, party));
}

/**
 * @param {PriceList} list
 * @param {Cell} cell
 * @param {() => void} onEdit
 * @returns {Box}
 */
function box(list, cell, onEdit) {
  const { kind } = cell.line;
  const note = h("small", { id: uniqueId() });
  const input = h("input", {
    "aria-label": cell.name,
    "aria-describedby": note.id,
    inputmode: { price: "decimal", supplement: "decimal", nights: "numeric", arrivals: "text" }[kind],
    placeholder: kind === "arrivals" && say("any_day"),
    autocomplete: "off",
    onfocus: () => input.select(),
    oninput() {
      list.type(cell, input.value);
      onEdit();
    },
    onblur: () => draw(),
  });
  const differing = differingLink(list, cell);
  const unshared = unsharedPrice(list, cell);

  function draw() {
    const isEdited = list.typed.has(cell.id);
    const isBeingTyped = document.activeElement === input;
    // Half-typed text is no fault yet.
    const fault = isBeingTyped && !input.ariaInvalid ? null : list.fault(cell);
    if (!isBeingTyped) input.value = list.text(cell);
    setAttributes(input, { class: isEdited && !fault && "attention", "aria-invalid": fault && "true" });
    const was = isEdited && cell.loaded.value !== null && say("was", { value: cellText(cell.loaded.value, kind) });
    note.classList.toggle("was", Boolean(was && !fault));
    setText(note, fault || was || unshared);
    if (differing) differing.hidden = isEdited;
  }
  return { cell, input, element: h("td", {}, input, note, differing), draw };
}

/**
 * Says which nights have another value, and leads to them in the rate grid.
 * @param {PriceList} list
 * @param {Cell} cell
 */
function differingLink({ hotel, answer }, { line, room, loaded: { differing } }) {
  if (differing.length === 0) return null;
  const runs = runsOf(differing);
  const href = hotel.link("rates", { room: room.code, plan: answer.plan, field: storedField(line), ...runs[0] });
  return h("a", { href, class: "differing" }, say("nights_differ", { n: differing.length, dates: runsText(runs) }));
}

/**
 * A room's price that does not divide among its guests has no price per person, but is a price all the same.
 * @param {PriceList} list
 * @param {Cell} cell
 */
function unsharedPrice({ hotel, loaded: all }, { line, room, column, loaded }) {
  if (line.id !== MAIN || loaded.value !== null) return "";
  const price = all.summary(room.code, storedField(line), column.nights).value;
  return price === null ? "" : say("for_the_room", { price: hotel.money(price) });
}

/** @param {Run[]} runs Gives "5 Mar – 7 Mar, 9 Oct, …", which breaks only between runs. */
function runsText(runs) {
  const texts = runs.slice(0, RUNS_NAMED).map(({ from, to }) => {
    const text = from === to ? shortText(from) : `${shortText(from)} –\u2060 ${shortText(to)}`;
    return text.replaceAll(" ", "\u00a0");
  });
  return listText([...texts, runs.length > RUNS_NAMED && "…"]);
}

/** @param {Run[]} runs Dates that come round each year are named once, by their longest run. */
function yearlyRuns(runs) {
  const longestFirst = runs.toSorted((one, other) => daysBetween(other.from, other.to) - daysBetween(one.from, one.to));
  return runs.filter((run) => {
    return run === longestFirst.find(({ from, to }) => {
      return shortText(from) === shortText(run.from) || shortText(to) === shortText(run.to);
    });
  });
}
