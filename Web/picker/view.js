// @ts-check
/** @import { Scene } from "./grid.js" */
import { describeDay, describePrices, describeSelection, describeSpells, marksFewRooms } from "./captions.js";
import { add, setAttributes, setText } from "../common/dom.js";
import { Grid } from "./grid.js";
import { STYLES } from "./styles.js";

/** @typedef {{ text: string, action?: string, failed?: boolean }} Notice */

// A constructed sheet needs no 'unsafe-inline' in the embedding page's Content-Security-Policy.
const SHEET = new CSSStyleSheet();
SHEET.replaceSync(STYLES);

/** The element's shadow tree. It draws what it is given, and keeps no state. */
export class View {
  /** @param {ShadowRoot} root */
  constructor(root) {
    root.adoptedStyleSheets = [SHEET];
    this.root = root;
    this.frame = add(root, "div", { part: "frame" });
    this.previous = add(this.frame, "button", { part: "arrow previous" });
    this.next = add(this.frame, "button", { part: "arrow next" });
    this.months = add(this.frame, "div", { part: "months" });
    this.grids = [new Grid(this.months, "first"), new Grid(this.months, "second")];
    this.titles = add(this.frame, "div", { class: "unseen", "aria-live": "polite" });
    this.arrivals = add(this.frame, "div", { part: "arrivals" });
    this.notice = add(this.frame, "div", { part: "notice" });
    this.noticeText = add(this.notice, "span", { role: "alert" });
    this.action = add(this.notice, "button", { part: "action" });
    const footer = add(this.frame, "div", { part: "footer" });
    this.status = add(footer, "div", { role: "status" });
    this.clear = add(footer, "button", { part: "clear" });
    const legend = add(this.frame, "div", { part: "legend", "aria-hidden": "true" });
    this.prices = add(legend, "span");
    this.keys = ["few_rooms", "check_out_only", "sold_out", "closed"].map((key) =>
      add(legend, "span", { "data-key": key })
    );
    // The tip is hidden from screen readers, since each cell's name says the same.
    this.tip = add(this.frame, "div", { part: "tip", "aria-hidden": "true" });
  }

  get rightToLeft() {
    return getComputedStyle(this.frame).direction === "rtl";
  }

  /**
   * @param {string} date
   * @returns {HTMLElement | null}
   */
  cell(date) {
    return this.root.querySelector(`[part=month]:not([hidden]) [data-date="${date}"]`);
  }

  /**
   * @param {Scene} scene
   * @param {{ pagesAcross: number, loading: boolean, notice?: Notice, refusal?: string, tip: string }} extras
   */
  draw(scene, { pagesAcross, loading, notice, refusal, tip }) {
    const { pager, selection, wording } = scene;
    const { weekly } = selection.settings;
    const hadFocus = this.root.activeElement;

    this.#drawPages(scene, pagesAcross);
    setAttributes(this.months, { "aria-busy": String(loading), class: notice?.failed ? "failed" : undefined });

    const unit = weekly ? "week" : "month";
    setAttributes(this.previous, {
      "aria-label": wording.say(`previous_${unit}`),
      "aria-disabled": String(!pager?.hasPrevious),
    });
    setAttributes(this.next, { "aria-label": wording.say(`next_${unit}`), "aria-disabled": String(!pager?.hasNext) });

    setText(this.arrivals, describeSpells(scene).join("\n"));
    this.arrivals.hidden = !scene.spells.length;

    this.notice.classList.toggle("shown", Boolean(notice));
    setText(this.noticeText, notice?.text ?? "");
    setText(this.action, notice?.action ?? "");
    this.action.hidden = !notice?.action;

    const summary = loading && !selection.days.length ? wording.say("loading") : describeSelection(selection, wording);
    setText(this.status, refusal ?? summary);
    setAttributes(this.status, { part: refusal ? "status refusal" : "status" });
    setText(this.clear, wording.say("clear"));
    this.clear.hidden = !selection.days.length;
    setText(this.prices, describePrices(selection, wording));
    for (const node of this.keys) setText(node, wording.say(node.dataset.key ?? ""));
    const [fewRoomsKey] = this.keys;
    fewRoomsKey.hidden = !marksFewRooms(selection);

    // Cells change their days and buttons come and go; the keyboard must not lose its place.
    if (hadFocus?.matches("td, [hidden]")) this.cell(scene.focus)?.focus({ preventScroll: true });
    this.#drawTip(tip, scene);
  }

  /**
   * Slides in the pages that have just been turned to.
   * @param {number} direction
   */
  slide(direction) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const from = `${direction * (this.rightToLeft ? -8 : 8)}px`;
    this.months.animate({ translate: [from, "0"], opacity: [0.4, 1] }, { duration: 160, easing: "ease-out" });
  }

  /**
   * @param {Scene} scene
   * @param {number} pagesAcross
   */
  #drawPages(scene, pagesAcross) {
    const { pager } = scene;
    const { weekly, sixWeeks } = scene.selection.settings;
    const pageCount = pager?.pages.length ?? (weekly ? 1 : pagesAcross);
    const rowsOfMonth = sixWeeks ? 6 : 5;
    this.grids.forEach((grid, index) => {
      if (index >= pageCount) grid.hide();
      else if (pager) grid.draw(pager.pages[index], pager, scene);
      else grid.drawPlaceholder(weekly ? 1 : rowsOfMonth);
    });
    const titles = this.grids.slice(0, pager?.pages.length ?? 0).map((grid) => grid.title.textContent);
    setText(this.titles, titles.join(", "));
  }

  /**
   * @param {string} date
   * @param {Scene} scene
   */
  #drawTip(date, scene) {
    const cell = date ? this.cell(date) : null;
    setText(this.tip, cell ? describeDay(date, scene).hints.join("\n") : "");
    this.tip.hidden = !this.tip.textContent;
    if (!cell) return;
    const frame = this.frame.getBoundingClientRect();
    const box = cell.getBoundingClientRect();
    const width = this.tip.offsetWidth;
    const left = box.left - frame.left + (box.width - width) / 2;
    this.tip.style.left = `${Math.max(0, Math.min(left, frame.width - width))}px`;
    this.tip.style.top = `${box.top - frame.top - 4}px`;
  }
}
