// @ts-check
/** @import { Source } from "../api-types.js" */
/** @import { Strings } from "./wording.js" */
/** @import { Selection } from "./selection.js" */
import { isDay } from "./days.js";
import { ATTRIBUTES, readSettings } from "./settings.js";
import { describeSelection } from "./captions.js";
import { View } from "./view.js";
import { Controller } from "./controller.js";
import { listen } from "./gestures.js";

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
  #onReturn = () => document.hidden || this.refresh();

  constructor() {
    super();
    listen(this.#picker);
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
    if (day) [picker.start, picker.focus] = [picker.pager?.revealing(day) ?? day, day];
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
    document.addEventListener("visibilitychange", this.#onReturn);
  }

  disconnectedCallback() {
    this.#widths.disconnect();
    document.removeEventListener("visibilitychange", this.#onReturn);
  }

  /**
   * @param {string} name
   * @param {string | null} _before
   * @param {string | null} text
   */
  attributeChangedCallback(name, _before, text) {
    if (name === "month" && isDay(`${text}-01`)) this.#picker.start = `${text}-01`;
    // Not through the accessor, which an early property may still hide.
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
    this.#picker.configure(readSettings(this), this.#source, this.#strings);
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
    const { value, days, separate, problem } = selection;
    const name = this.getAttribute("name");
    const fields = new FormData();
    if (name) fields.append(name, value);
    else if (value) days.forEach((day, end) => fields.append(separate ? "night" : end ? "check_out" : "check_in", day));
    this.#internals.setFormValue(fields, value);

    const valueMissing = !value && (days.length > 0 || this.hasAttribute("required"));
    const message = problem ? wording.say(problem.code, problem) : describeSelection(selection, wording);
    const place = this.#view.cell(focus) ?? this.#view.next;
    this.#internals.setValidity({ valueMissing, customError: Boolean(problem) }, message, place);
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
