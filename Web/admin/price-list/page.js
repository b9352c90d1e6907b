// @ts-check
// The price list: seasons by room types, to type a plan's prices and stay rules into.

import { fill, h } from "../../common/dom.js";
import { get } from "../core/server.js";
import { isSameCode } from "../core/text.js";
import { button, pageHeader, select } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/toast.js";
import { say } from "../words/price-list.js";
import { MAIN, SUPPLEMENT } from "./lines.js";
import { PriceList } from "./list.js";
import { askForPeriod } from "./period-dialogs.js";
import { saveList } from "./save.js";
import { lineTable } from "./table.js";
/** @import { PageContext } from "../shell/shell.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Basis, Line } from "./lines.js" */
/** @import { LayOut } from "./period-dialogs.js" */
/** @import { Box } from "./table.js" */

/**
 * The address may name the `plan`.
 * @param {HTMLElement} view
 * @param {PageContext} context
 */
export async function show(view, { hotel, isAdmin, parameters, signal }) {
  const fetchList = async () => {
    return new PriceList(hotel, await get(`${hotel.path}/price-list`, { plan: parameters.get("plan") ?? undefined }));
  };
  let list = await fetchList();
  /** @type {Box[]} */
  let boxes = [];
  /** The lines that were asked for, and are on show though they are empty. */
  const asked = new Set([MAIN, SUPPLEMENT]);

  const tables = h("div", { class: "page wide" });
  const count = h("strong");
  const unsaved = h(
    "div",
    { class: "unsaved" },
    count,
    button(say("discard"), discard),
    button(say("save"), () => void save(), { class: "primary" }),
  );

  function draw() {
    const typedLines = new Set(list.edited.map((cell) => cell.line));
    const isShown = (/** @type {Line} */ line) => asked.has(line.id) || list.loaded.has(line) || typedLines.has(line);
    const shown = list.lines.filter(isShown).map((line) => lineTable(list, line, { layOut, onEdit }));
    boxes = shown.flatMap((table) => table.boxes);
    const offers = list.lines.filter((line) => !isShown(line)).map((line) => {
      return button([icon("plus"), line.title], () => addLine(line), { class: "small" });
    });
    const seasonsHint = !hotel.settings.seasons?.length && h("p", { class: "muted" }, say("no_seasons_yet"));
    fill(tables, seasonsHint, shown.map((table) => table.element), h("div", { class: "badges" }, offers));
    onEdit();
  }

  function onEdit() {
    for (const box of boxes) box.draw();
    unsaved.hidden = list.typed.size === 0;
    count.textContent = say("unsaved_changes", { n: list.typed.size });
  }

  /** @param {Line} line */
  function addLine(line) {
    asked.add(line.id);
    draw();
    boxes.find((box) => box.cell.line === line)?.input.focus();
  }

  /** @param {Partial<Layout>} change */
  function layOut(change) {
    list = list.laidOut(change);
    draw();
    if (document.activeElement === document.body) boxes[0]?.input.focus();
  }

  function discard() {
    list.typed.clear();
    draw();
  }

  async function refresh() {
    list = await fetchList();
    draw();
  }

  async function save() {
    if (list.typed.size === 0 || document.querySelector("dialog")) return;
    const faulty = boxes.find((box) => list.fault(box.cell));
    if (!faulty) return await saveList(list, isAdmin, refresh);
    faulty.input.focus();
    toast(say("cell_fault", { cell: faulty.cell.name, fault: list.fault(faulty.cell) ?? "" }), { isError: true });
  }

  const addPeriod = button(say("add_a_period"), () => askForPeriod(list, layOut));
  fill(
    view,
    pageHeader(
      say("price_list"),
      planChooser(list),
      basisChooser(list, layOut),
      h("div", { class: "tools" }, addPeriod),
    ),
    h("div", { class: "price-list" }, tables),
    h("footer", { class: "status-bar" }, h("p", { class: "legend" }, say("keys_explained")), unsaved),
  );
  view.classList.add("fixed");
  draw();
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key !== "s") return;
    event.preventDefault();
    save();
  }, { signal });
}

/** @param {PriceList} list Only a plan that has prices of its own has a list. */
function planChooser({ hotel, answer }) {
  const plans = hotel.settings.plans.filter((plan) => !plan.derived);
  if (plans.length === 1) return h("span", { class: "muted" }, hotel.nameOf(plans[0]));
  const chosen = plans.find((plan) => isSameCode(plan.code, answer.plan))?.code;
  const chooser = select(plans.map((plan) => [plan.code, hotel.nameOf(plan)]), chosen, { "aria-label": say("plan") });
  chooser.addEventListener("change", () => location.assign(hotel.link("prices", { plan: chooser.value })));
  return chooser;
}

/**
 * @param {PriceList} list
 * @param {LayOut} layOut
 */
function basisChooser(list, layOut) {
  const buttons = /** @type {Basis[]} */ (["room", "person", "week"]).map((basis) => {
    const element = button(say.forCode("by_the", basis), () => {
      for (const other of buttons) other.ariaPressed = String(other === element);
      layOut({ basis });
    }, { "aria-pressed": String(basis === list.basis) });
    return element;
  });
  return h("div", { class: "tabs price-basis", role: "group", "aria-label": say("prices_are_given") }, buttons);
}
