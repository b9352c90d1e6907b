// @ts-check
/** @import { Refusal } from "./selection.js" */
/** @import { Scene } from "./grid.js" */
import { describeDay, describeSelection } from "./captions.js";
import { STYLES } from "./styles.js";
import { add, assign, Grid, write } from "./grid.js";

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
    // Each cell's name says the same to a screen reader.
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
   * @param {{ room: number, loading: boolean, notice?: Notice, refusal?: Refusal, tip: string }} extras
   */
  draw(scene, { room, loading, notice, refusal, tip }) {
    const { pager, selection, wording } = scene;
    const { weekly, sixWeeks } = selection.settings;
    const hadFocus = this.root.activeElement;

    this.grids.forEach((grid, index) => {
      grid.node.hidden = index >= (pager?.pages.length ?? (weekly ? 1 : room));
      if (grid.node.hidden) { for (const { node } of grid.cells) node.removeAttribute("data-date"); }
      else if (pager) grid.draw(pager.pages[index], pager, scene);
      else grid.drawPlaceholder(weekly ? 1 : sixWeeks ? 6 : 5);
    });
    write(this.titles, pager?.pages.map((_, index) => this.grids[index].title.textContent).join(", ") ?? "");
    assign(this.months, { "aria-busy": loading, class: notice?.failed ? "failed" : undefined });

    const unit = weekly ? "week" : "month";
    assign(this.previous, { "aria-label": wording.say(`previous_${unit}`), "aria-disabled": !pager?.hasPrevious });
    assign(this.next, { "aria-label": wording.say(`next_${unit}`), "aria-disabled": !pager?.hasNext });

    this.notice.classList.toggle("shown", Boolean(notice));
    write(this.noticeText, notice?.text ?? "");
    write(this.action, notice?.action ?? "");
    this.action.hidden = !notice?.action;

    const summary = loading && !selection.days.length ? wording.say("loading") : describeSelection(selection, wording);
    write(this.status, refusal ? wording.say(refusal.code, refusal) : summary);
    assign(this.status, { part: refusal ? "status refusal" : "status" });
    write(this.clear, wording.say("clear"));
    this.clear.hidden = !selection.days.length;
    write(this.prices, wording.say(selection.anchor ? "prices_total" : "prices_nightly"));
    for (const node of this.keys) write(node, wording.say(node.dataset.key ?? ""));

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
   * @param {string} date
   * @param {Scene} scene
   */
  #drawTip(date, { selection, wording }) {
    const cell = date ? this.cell(date) : null;
    write(this.tip, cell ? describeDay(date, selection, wording).hints.join("\n") : "");
    this.tip.hidden = !this.tip.textContent;
    if (!cell) return;
    const [frame, box] = [this.frame.getBoundingClientRect(), cell.getBoundingClientRect()];
    const width = this.tip.offsetWidth;
    const left = box.left - frame.left + (box.width - width) / 2;
    this.tip.style.left = `${Math.max(0, Math.min(left, frame.width - width))}px`;
    this.tip.style.top = `${box.top - frame.top - 4}px`;
  }
}
