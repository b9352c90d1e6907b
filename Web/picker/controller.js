// @ts-check
/** @import { Query, Source } from "./store.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Strings } from "./wording.js" */
/** @import { Notice, View } from "./view.js" */
import { addDays, clampDay, monthOf } from "../common/days.js";
import { arrivalSpells } from "./arrivals.js";
import { describeRefusal } from "./captions.js";
import { Wording } from "./wording.js";
import { apiSource, Store } from "./store.js";
import { Pager } from "./pager.js";
import { Selection } from "./selection.js";

/** The code that ISO 4217 has for no currency, which serves until the property has told its own. */
const NO_CURRENCY = "XXX";

/** Turns what the guest does into a selection and pages, and loads and draws whatever those need. */
export class Controller {
  /** @type {Pager | undefined} */
  pager;
  /** A day of the first page on show; until one is set, the first that can be booked. */
  start = "";
  /** The day that Tab reaches. */
  focus = "";
  /** The day under the pointer or the keyboard's focus. */
  pointed = "";
  /** The day whose tap was last refused. */
  refused = "";
  /** Whether two months fit side by side. */
  wide = false;
  /** A day from which, as a search has found, no stay can start up to the horizon. */
  #nothingFrom = "";

  /**
   * @param {View} view
   * @param {Settings} settings
   * @param {Source | undefined} source
   * @param {{ drawn: () => void, picked: (before: Selection) => void }} owner
   */
  constructor(view, settings, source, owner) {
    this.view = view;
    this.owner = owner;
    this.selection = new Selection(settings, this.#newStore(settings, source), []);
    this.wording = new Wording(settings.locale, {}, NO_CURRENCY);
    this.source = source;
    /** @type {Strings} */
    this.strings = {};
  }

  /**
   * @param {Settings} settings
   * @param {Source | undefined} source
   * @param {Strings} strings
   */
  configure(settings, source, strings) {
    const before = this.selection;
    /** @type {(...names: (keyof Settings)[]) => boolean} */
    const same = (...names) =>
      names.every((name) => JSON.stringify(settings[name]) === JSON.stringify(before.settings[name]));
    let store = before.store;
    if (source !== this.source || !same("url", "query", "mode", "nights")) {
      store = this.#newStore(settings, source);
      if (same("url")) store.horizon = before.store.horizon;
      this.refused = "";
      this.#nothingFrom = "";
    }
    this.selection = new Selection(settings, store, same("mode") ? before.days : []);
    if (!same("nights", "max")) this.selection = this.selection.parse(this.selection.value);
    this.source = source;
    this.strings = strings;
    this.wording = new Wording(settings.locale, strings, store.horizon?.currency ?? NO_CURRENCY);
  }

  /** @param {string} day */
  tap(day) {
    const { aim, refusal } = this.selection.tap(day);
    this.focus = day;
    this.#reveal(day);
    if (refusal) {
      this.refused = day;
      this.pointed = day;
      this.update();
    } else {
      if (aim.anchor) aim.store.loadCheckOuts(day, true);
      this.pick(aim);
    }
  }

  /**
   * Starts a new range for a drag, if one can start on `day`.
   * @param {string} day
   */
  startDrag(day) {
    const empty = this.selection.with([]);
    if (empty.settings.mode !== "range" || empty.tap(day).refusal) return false;
    empty.store.loadCheckOuts(day, true);
    this.focus = day;
    this.pick(empty.with([day]));
    return true;
  }

  /** @param {Selection} selection */
  pick(selection) {
    const before = this.selection;
    this.selection = selection;
    this.refused = "";
    this.update();
    this.owner.picked(before);
  }

  clear() {
    this.pick(this.selection.with([]));
  }

  /** @param {string} day Or "" for none. */
  point(day) {
    if (day === this.pointed) return;
    this.pointed = day;
    this.update();
  }

  /** @param {string} day */
  moveFocus(day) {
    if (!this.pager) return;
    this.focus = clampDay(day, this.pager.horizon.first_day, this.pager.horizon.last_day);
    this.pointed = this.focus;
    this.#reveal(this.focus);
    this.update();
    this.view.cell(this.focus)?.focus();
  }

  /** @param {number} direction 1 or -1. */
  turn(direction) {
    const canTurn = direction > 0 ? this.pager?.hasNext : this.pager?.hasPrevious;
    if (!this.pager || !canTurn) return;
    this.start = this.pager.turned(direction);
    this.pointed = "";
    this.refused = "";
    this.update();
    this.view.slide(direction);
  }

  /** Makes the next update ask for everything anew. */
  expire() {
    this.selection.store.expire();
    this.#nothingFrom = "";
  }

  /** Does what the notice's button offers: tries again, or goes to the next day on which a stay can start. */
  async followNotice() {
    const { pager, selection: { store } } = this;
    if (!pager || this.#failure()) {
      this.expire();
      return this.update();
    }
    for (let day = addDays(pager.last, 1); day <= pager.horizon.last_day; day = addDays(day, 1)) {
      await store.loadMonth(monthOf(day));
      const guestHasMovedOn = store !== this.selection.store || pager.first !== this.pager?.first;
      if (guestHasMovedOn) return;
      // A month that failed is shown too, with its own offer to try again.
      if (store.day(day)?.nights.length !== 0) return this.moveFocus(day);
    }
    this.#nothingFrom = pager.first;
    this.update();
  }

  /** Loads what the pages and the selection need, and draws them. */
  update() {
    const { selection, pointed } = this;
    const { settings, store, anchor } = selection;
    const pagesAcross = settings.months || (this.wide ? 2 : 1);
    const { horizon } = store;
    const pager = horizon && new Pager(settings, horizon, pagesAcross, this.start || horizon.first_day);
    this.pager = pager;
    if (pager) {
      this.focus = pager.nearest(this.focus);
      const { currency } = pager.horizon;
      if (currency !== this.wording.currency.resolvedOptions().currency) {
        this.wording = new Wording(settings.locale, this.strings, currency);
      }
    }

    const shown = pager?.days.map((day) => store.day(day)) ?? [];
    const loaded = Boolean(pager) && shown.every(Boolean);
    const banded = this.#previewedStay() ?? selection;
    const refused = this.refused ? selection.tap(this.refused) : undefined;
    const refusal = refused?.refusal ?? selection.problem;
    this.#load(loaded, [selection, anchor ? banded : undefined, refused?.aim]);

    const failure = this.#failure();
    const empty = loaded && !anchor && !shown.some((day) => day?.nights.length);
    const spells = pager && loaded ? arrivalSpells(store, pager) : [];
    const scene = { selection, banded, wording: this.wording, pager, spells, focus: this.focus };
    const refusedStay = refused?.refusal ? refused.aim : selection;
    this.view.draw(scene, {
      pagesAcross,
      loading: !loaded && !failure,
      notice: failure ?? (empty ? this.#emptyNotice() : undefined),
      refusal: refusal && refusal.code !== "loading" ? describeRefusal(refusal, refusedStay, scene) : undefined,
      tip: pointed,
    });
    this.owner.drawn();
  }

  /**
   * @param {Settings} settings
   * @param {Source | undefined} source
   */
  #newStore({ url, query, mode, nights }, source) {
    /** @type {Query} */
    const fixedLength = mode === "range" ? {} : { nights: String(nights) };
    return new Store(source ?? apiSource(url), query, fixedLength, () => this.update());
  }

  /** @param {string} day */
  #reveal(day) {
    const start = this.pager?.revealing(day);
    if (start && start !== this.pager?.first) this.start = start;
  }

  /** The stay that a tap on the pointed day would pick, if it would pick one. */
  #previewedStay() {
    if (!this.pointed || this.selection.separate) return undefined;
    const { aim, refusal } = this.selection.tap(this.pointed);
    return aim.nights && !refusal ? aim : undefined;
  }

  /**
   * Neighbours wait for the months on show, so that a wrong promo code is not counted as many guesses.
   * @param {boolean} loaded
   * @param {(Selection | undefined)[]} stays Those whose totals or reasons are wanted.
   */
  #load(loaded, stays) {
    const { store, separate, days } = this.selection;
    for (const month of this.pager?.months(loaded ? 1 : 0) ?? [""]) store.loadMonth(month);
    if (!loaded) return;
    for (const day of days) {
      if (!store.day(day)) store.loadMonth(monthOf(day));
    }
    if (separate) return;
    for (const stay of stays) {
      if (stay?.days.length) store.loadCheckOuts(stay.days[0]);
    }
  }

  /** @returns {Notice | undefined} */
  #failure() {
    const { failures } = this.selection.store;
    const month = (this.pager?.months(0) ?? [""]).find((month) => failures.has(month));
    if (month === undefined) return undefined;
    const error = Object(failures.get(month));
    const { status = 500, detail = "" } = error.problem ?? error;
    const text = `${this.wording.say("error")} ${status < 500 ? detail : ""}`.trim();
    return { text, action: this.wording.say("retry"), failed: true };
  }

  /** @returns {Notice} */
  #emptyNotice() {
    const { pager, wording } = this;
    if (!pager?.hasNext) return { text: wording.say("nothing") };
    if (this.#nothingFrom && this.#nothingFrom <= pager.first) return { text: wording.say("nothing_later") };
    return { text: wording.say("nothing"), action: wording.say("find_next") };
  }
}
