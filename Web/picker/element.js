// @ts-check
// The entry point of /vacancy-calendar.js, which esbuild bundles from this folder.
/** @import { Source } from "./store.js" */
/** @import { Strings } from "./wording.js" */
/** @import { Selection } from "./selection.js" */
import { listenToArrow } from "./arrows.js";
import { isDay } from "../common/days.js";
import { ATTRIBUTES, readSettings } from "./settings.js";
import { describeSelection } from "./captions.js";
import { View } from "./view.js";
import { Controller } from "./controller.js";
import { listenToKeys } from "./keyboard.js";
import { listenToPointers } from "./pointers.js";
import { translationFor } from "./translations.js";

const TWO_MONTHS_PX = 660;

/** `<vacancy-calendar property="harbour">`: a date picker that offers only stays that can be booked. */
export class VacancyCalendar extends HTMLElement {
  static formAssociated = true;
  static observedAttributes = ATTRIBUTES;

  #internals = this.attachInternals();
  #view = new View(this.attachShadow({ mode: "open" }));
  /** @type {Source | undefined} */
  #source;
  /** @type {Strings} */
  #strings = {};
  #picker = new Controller(this.#view, readSettings(this), undefined, {
    drawn: () => this.#tellForm(),
    picked: (before) => this.#announce(before),
  });
  #queued = false;
  // Drawn in the next frame, since a drawing changes the size that is being observed.
  #widths = new ResizeObserver(() => requestAnimationFrame(() => this.#queueUpdate()));
  #refreshIfVisible = () => {
    if (!document.hidden) this.refresh();
  };

  constructor() {
    super();
    const picker = this.#picker;
    listenToArrow(picker, this.#view.previous, -1);
    listenToArrow(picker, this.#view.next, 1);
    listenToPointers(picker);
    listenToKeys(picker);
    this.#view.clear.addEventListener("click", () => picker.clear());
    this.#view.action.addEventListener("click", () => picker.followNotice());
  }

  /** "2027-03-01/2027-03-04", or in multiple mode the nights with commas; "" until a choice is complete. */
  get value() {
    return this.#picker.selection.value;
  }

  set value(text) {
    const picker = this.#picker;
    this.#configure();
    picker.selection = picker.selection.parse(String(text ?? ""));
    picker.refused = "";
    const [day] = picker.selection.days;
    if (day) {
      picker.start = picker.pager?.revealing(day) ?? day;
      picker.focus = day;
    }
    this.#tellForm();
  }

  get source() {
    return this.#source;
  }

  set source(source) {
    this.#source = source;
    this.#configure();
  }

  get strings() {
    return this.#strings;
  }

  set strings(strings) {
    this.#strings = strings;
    this.#configure();
  }

  get form() {
    return this.#internals.form;
  }

  get validity() {
    return this.#internals.validity;
  }

  get validationMessage() {
    return this.#internals.validationMessage;
  }

  checkValidity() {
    return this.#internals.checkValidity();
  }

  reportValidity() {
    return this.#internals.reportValidity();
  }

  /** Asks for the prices again. */
  refresh() {
    this.#picker.expire();
    this.#queueUpdate();
  }

  /**
   * @override
   * @param {FocusOptions} [options]
   */
  focus(options) {
    (this.#view.cell(this.#picker.focus) ?? this.#view.next).focus(options);
  }

  connectedCallback() {
    // A property that was set before this script ran hides the accessor of that name.
    for (const name of ["source", "strings", "value"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    this.#configure();
    this.#widths.observe(this);
    document.addEventListener("visibilitychange", this.#refreshIfVisible);
  }

  disconnectedCallback() {
    this.#widths.disconnect();
    document.removeEventListener("visibilitychange", this.#refreshIfVisible);
  }

  /**
   * @param {string} name
   * @param {string | null} _before
   * @param {string | null} text
   */
  attributeChangedCallback(name, _before, text) {
    if (name === "month" && isDay(`${text}-01`)) this.#picker.start = `${text}-01`;
    // This calls the class's setter directly, since a `value` that was set before this script ran may still hide it.
    if (name === "value") Reflect.set(VacancyCalendar.prototype, "value", text, this);
    else this.#configure();
  }

  formResetCallback() {
    this.value = this.getAttribute("value") ?? "";
  }

  /** @param {string} value */
  formStateRestoreCallback(value) {
    this.value = value;
  }

  /** @param {boolean} disabled */
  formDisabledCallback(disabled) {
    this.#view.frame.inert = disabled;
  }

  #configure() {
    const settings = readSettings(this);
    const translation = translationFor(settings.locale, () => this.#configure());
    this.#picker.configure(settings, this.#source, { ...translation, ...this.#strings });
    this.#queueUpdate();
  }

  /** Waits for the running script, so that several new attributes cost one request. */
  #queueUpdate() {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      if (!this.isConnected || !(this.#source || this.getAttribute("property"))) return;
      const width = this.#view.frame.offsetWidth;
      if (width) this.#picker.wide = width >= TWO_MONTHS_PX;
      this.#picker.update();
    });
  }

  #tellForm() {
    const { selection, wording, focus } = this.#picker;
    const { value, days, problem } = selection;
    this.#internals.setFormValue(this.#formFields(), value);

    const valueMissing = !value && (days.length > 0 || this.hasAttribute("required"));
    const message = problem ? wording.say(problem.code, problem) : describeSelection(selection, wording);
    const messageAnchor = this.#view.cell(focus) ?? this.#view.next;
    this.#internals.setValidity({ valueMissing, customError: Boolean(problem) }, message, messageAnchor);
  }

  #formFields() {
    const { value, days, separate } = this.#picker.selection;
    const name = this.getAttribute("name");
    const fields = new FormData();
    if (name) {
      fields.append(name, value);
    } else if (separate) {
      for (const day of days) fields.append("night", day);
    } else if (value) {
      fields.append("check_in", days[0]);
      fields.append("check_out", days[1]);
    }
    return fields;
  }

  /** @param {Selection} before */
  #announce(before) {
    const { value, days, nights, separate } = this.#picker.selection;
    const [checkIn = null, checkOut = null] = separate ? [] : days;
    const detail = { value, checkIn, checkOut, nights, days: [...days] };
    for (const type of value === before.value ? ["input"] : ["input", "change"]) {
      this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
    }
  }
}

if (!customElements.get("vacancy-calendar")) customElements.define("vacancy-calendar", VacancyCalendar);
