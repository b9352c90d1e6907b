// @ts-check
// The rates page: the grid, with its tools above and its panel beside it.

import { addDays, daysBetween, earlierDay, laterDay, parseDay } from "../../common/days.js";
import { fill, h } from "../../common/dom.js";
import { isSameCode } from "../core/text.js";
import { button, iconButton, pageHeader, select } from "../ui/controls.js";
import { refreshEvery } from "../ui/refresh.js";
import { say } from "../words/rates.js";
import { openBulkChange } from "./bulk.js";
import { listenToClipboard } from "./clipboard.js";
import { demandLegend } from "./demand.js";
import { Editor, explain } from "./editor.js";
import { listenToKeys, listenToPointer } from "./gestures.js";
import { Grid } from "./grid.js";
import { inspector } from "./inspector.js";
import { saveDraft } from "./save.js";
import { Sheet } from "./sheet.js";
/** @import { PageContext } from "../shell/shell.js" */

const SECONDS_BETWEEN_REFRESHES = 30;
const MIN_DAYS_SHOWN = 60;
/** However far away the day that the address names, the grid is no longer than this. */
const MAX_DAYS_SHOWN = 1500;

/**
 * The address may name cells to select, with `room`, `plan`, `field`, `from` and `to`.
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export function show(view, { hotel, mayEditRates, parameters, signal }) {
  const start = parseDay(parameters.get("from")) ?? hotel.today;
  const isFarAhead = daysBetween(hotel.today, start) > MAX_DAYS_SHOWN - MIN_DAYS_SHOWN;
  const firstDay = isFarAhead ? start : earlierDay(start, hotel.today);
  const wantedEnd = laterDay(hotel.lastDay, addDays(start, MIN_DAYS_SHOWN));
  const lastDay = earlierDay(wantedEnd, addDays(firstDay, MAX_DAYS_SHOWN));
  const sheet = new Sheet(hotel, mayEditRates, firstDay, lastDay);
  const grid = new Grid(sheet, explain);
  const editor = new Editor(grid);
  const panel = inspector(editor);
  listenToKeys(grid, editor);
  listenToPointer(grid, editor);
  listenToClipboard(editor, signal);

  async function refresh() {
    if (signal.aborted) return;
    sheet.store.expire();
    sheet.forecasts.expire();
    panel.reload();
    await sheet.store.load(grid.firstDayInView, addDays(grid.firstDayInView, grid.daysInView)).catch(explain);
    grid.draw();
  }

  async function save() {
    if (!editor.commit()) return;
    await editor.settled;
    if (sheet.draft.size === 0 || document.querySelector("dialog")) return;
    await saveDraft(sheet, refresh);
    grid.element.focus({ preventScroll: true });
  }

  const workspace = h("div", { class: "workspace" }, grid.element, panel.element);
  const togglePanel = iconButton("panel", say("show_or_hide_side"), () => {
    workspace.classList.toggle("panel-toggled");
    panel.reload();
  });
  const bulk = mayEditRates && button(say("bulk_change"), () => void openBulkChange(sheet));
  const tools = h("div", { class: "tools" }, rowTools(sheet), bulk, togglePanel);
  fill(view, pageHeader(say("rates"), dayTools(grid), tools), workspace, statusBar(editor, save));
  view.classList.add("fixed");
  selectNamedCells(grid, parameters, start);
  grid.element.focus({ preventScroll: true });

  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    save();
  }, { signal });
  refreshEvery(SECONDS_BETWEEN_REFRESHES, signal, refresh);
}

/**
 * @param {Grid} grid
 * @param {URLSearchParams} parameters
 * @param {string} start
 */
function selectNamedCells(grid, parameters, start) {
  const { sheet } = grid;
  const main = sheet.mainRows.find((row) => {
    return row.room && isSameCode(row.room, parameters.get("room")) && isSameCode(row.plan, parameters.get("plan"));
  });
  const detail = main?.details.find((row) => row.field === parameters.get("field"));
  if (main && detail) sheet.setOpen([main], true);
  const row = main ? sheet.rows.indexOf(detail ?? main) : sheet.rows.findIndex((row) => row.level === "plan");
  sheet.select({ row, day: start }, { row, day: parseDay(parameters.get("to")) ?? start });
  grid.scrollToDay(addDays(start, -2));
  grid.reveal(sheet.active);
}

/** @param {Grid} grid */
function dayTools(grid) {
  const { sheet } = grid;
  const goTo = (/** @type {string} */ day) => {
    if (day < sheet.firstDay || day > sheet.lastDay) {
      return location.assign(sheet.hotel.link("rates", { from: day }));
    }
    sheet.select({ row: sheet.active.row, day });
    grid.scrollToDay(day);
  };
  const turn = (/** @type {number} */ direction) => () => {
    const day = addDays(grid.firstDayInView, direction * grid.daysInView);
    goTo(grid.firstDayInView === sheet.firstDay ? day : laterDay(day, sheet.firstDay));
  };
  const date = h("input", { type: "date", "aria-label": say("go_to_a_day") });
  date.addEventListener("change", () => {
    const day = parseDay(date.value);
    if (day !== null) goTo(day);
  });
  sheet.addEventListener("selection", () => {
    if (document.activeElement !== date) date.value = sheet.active.day;
  });
  const today = button(say("today"), () => goTo(sheet.hotel.today));
  return h(
    "div",
    { class: "stepper" },
    iconButton("left", say("earlier"), turn(-1)),
    iconButton("right", say("later"), turn(1)),
    date,
    today,
  );
}

/** @param {Sheet} sheet */
function rowTools(sheet) {
  const { hotel } = sheet;
  const rooms = hotel.settings.rooms.map((room) => /** @type {[string, string]} */ ([room.code, hotel.nameOf(room)]));
  const filter = select([["", say("all_room_types")], ...rooms], "", { "aria-label": say("room_types_shown") });
  filter.addEventListener("change", () => sheet.showOnly(filter.value));
  const details = button(say("all_details"), () => {
    const isOpen = details.ariaPressed !== "true";
    details.ariaPressed = String(isOpen);
    sheet.setOpen(sheet.mainRows, isOpen);
  }, { "aria-pressed": "false" });
  return [rooms.length > 1 && filter, details];
}

/**
 * The key to the grid's marks and, once there are edits, the way to save them.
 * @param {Editor} editor
 * @param {() => void} save
 */
function statusBar(editor, save) {
  const { sheet } = editor;
  const marks = [["stopped", say("stop_sell")], ["no-arrival", say("no_arrival")], [
    "no-departure",
    say("no_departure"),
  ]];
  const legend = h(
    "ul",
    { class: "legend", "aria-hidden": "true" },
    marks.map(([className, meaning]) => h("li", {}, h("i", { class: className }), meaning)),
    h("li", {}, h("b", {}, "2+"), say("minimum_stay")),
    demandLegend(sheet),
    sheet.canEdit && h("li", {}, say("type_120_or_10")),
  );
  const count = h("strong");
  const discard = button(say("discard"), () => editor.afterEdits(() => sheet.draft.discard()));
  const saveButton = button(say("save"), () => void save(), { class: "primary" });
  const unsaved = h("div", { class: "unsaved" }, count, discard, saveButton);
  const update = () => {
    unsaved.hidden = sheet.draft.size === 0;
    count.textContent = say("unsaved_changes", { n: sheet.draft.size });
  };
  sheet.addEventListener("values", update);
  update();
  return h("footer", { class: "status-bar" }, legend, unsaved);
}
