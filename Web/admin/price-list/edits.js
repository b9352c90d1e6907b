// @ts-check
// Puts what was typed as edits. The server works out the nightly prices.

import { weekdayOf } from "../../common/days.js";
import { WEEKDAYS } from "../core/dates.js";
import { MAIN, storedField, SUPPLEMENT } from "./lines.js";
import { nightsOf, runsOf, WHOLE_WEEK } from "./periods.js";
/** @import { DatedValue, Edit } from "api" */
/** @import { Cell, PriceList } from "./list.js" */

/**
 * In the order of the columns, since a later edit wins.
 * @param {PriceList} list
 * @returns {{ cell: Cell, edit: Edit }[]}
 */
export function editsOf(list) {
  const editedRows = new Set(list.edited.map(rowOf));
  return list.cells.filter((cell) => isStated(list, cell, editedRows)).flatMap((cell) => {
    const edits = [...statements(list, cell), ...keptPeriods(list, cell)];
    return edits.map((edit) => ({ cell, edit: { room: cell.room.code, plan: list.answer.plan, ...edit } }));
  });
}

/** @param {Cell} cell */
const rowOf = ({ line, room }) => `${line.id} ${room.code}`;

/**
 * @param {PriceList} list
 * @param {Cell} cell
 * @param {Set<string>} editedRows
 * @returns {boolean}
 */
function isStated(list, cell, editedRows) {
  if (list.typed.has(cell.id)) return true;
  const { line, room, column, loaded } = cell;
  if (loaded.value === null) return false;
  if (line.id === SUPPLEMENT) {
    // It is stored as the price for one, which must move with the price that it is added to.
    const price = list.cell(MAIN, room, column);
    if (list.typed.has(price.id)) return true;
    return loaded.differing.length === 0 && isStated(list, price, editedRows);
  }
  // A value that was loaded by date becomes its season's own, so that the whole row follows the seasons.
  return editedRows.has(rowOf(cell)) && column.period.season !== undefined && loaded.differing.length === 0;
}

/**
 * @param {PriceList} list
 * @param {Cell} cell
 * @returns {Edit[]}
 */
function statements(list, cell) {
  const { line, room, column } = cell;
  const value = list.value(cell);
  if (line.kind === "arrivals") {
    const closed = WHOLE_WEEK.filter((day) => value !== null && !value.includes(String(day)));
    const open = WHOLE_WEEK.filter((day) => !closed.includes(day));
    return [...setting(cell, closed, true), ...setting(cell, open, null)];
  }
  if (line.id !== SUPPLEMENT) return setting(cell, column.weekdays, value);
  const price = list.value(list.cell(MAIN, room, column));
  if (price === null) return setting(cell, column.weekdays, null);
  return setting(cell, column.weekdays, value).map((edit) => ({ ...edit, price_per_person: price }));
}

/**
 * @param {Cell} cell
 * @param {number[]} weekdays
 * @param {DatedValue} value
 * @returns {Edit[]}
 */
function setting({ line, column: { period } }, weekdays, value) {
  if (weekdays.length === 0) return [];
  const places = period.season === undefined ? period.runs : [{ season: period.season }];
  return places.map((place) => ({ field: line.field, ...place, days: weekdays.map((day) => WEEKDAYS[day]), value }));
}

/**
 * An edit of a season reaches the added periods that lie over it too. These put back what those have now.
 * @param {PriceList} list
 * @param {Cell} cell
 * @returns {Edit[]}
 */
function keptPeriods(list, { line, room, column }) {
  const field = storedField(line);
  const own = new Set(column.period.nights);
  const covered = nightsOf(column.period.runs).filter((night) => {
    return !own.has(night) && column.weekdays.includes(weekdayOf(night));
  });
  const nightsByValue = Map.groupBy(covered, (night) => list.loaded.value(room.code, field, night));
  // A period that has nothing of its own takes the season's value.
  nightsByValue.delete(null);
  return [...nightsByValue].flatMap(([value, nights]) => runsOf(nights).map((run) => ({ field, ...run, value })));
}
