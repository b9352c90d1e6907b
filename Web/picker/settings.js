// @ts-check
/** @import { Query } from "./store.js" */

export const MAX_NIGHTS = 30;

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** Attributes that go to the API as they are, where it checks them. */
const QUERY_ATTRIBUTES = ["adults", "child-ages", "rooms", "parties", "room", "plan", "promo-code"];
const CHOICE_ATTRIBUTES = ["property", "api", "mode", "nights", "max", "value", "name", "required"];
const DISPLAY_ATTRIBUTES = ["month", "months", "scope", "week-start", "six-weeks", "few-rooms", "lang"];

export const ATTRIBUTES = [...QUERY_ATTRIBUTES, ...CHOICE_ATTRIBUTES, ...DISPLAY_ATTRIBUTES];

// The browser tells a script its own address only while it first runs.
const SCRIPT_ADDRESS = document.currentScript?.getAttribute("src") ?? "/";

/** The server that this script came from, with a slash at the end. */
export const scriptServer = () => new URL(".", new URL(SCRIPT_ADDRESS, document.baseURI)).href;

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * What the element's attributes ask for. As in HTML, a value that makes no sense gives the default.
 * @param {HTMLElement} element
 */
export function readSettings(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.trim() ?? "";
  /** @type {(name: string, limits: { min: number, max?: number, otherwise: number }) => number} */
  const count = (name, { min, max = Infinity, otherwise }) => {
    if (!/^\d+$/.test(text(name))) return otherwise;
    return Math.min(max, Math.max(min, Number(text(name))));
  };

  const mode = ["single", "multiple"].find((name) => name === text("mode").toLowerCase()) ?? "range";
  const locale = localeOf(element);
  const weekStart = WEEKDAYS.indexOf(text("week-start").toLowerCase());
  const server = text("api").replace(/\/$/, "") || scriptServer().slice(0, -1);

  /** @type {Query} */
  const query = {};
  for (const name of QUERY_ATTRIBUTES) {
    if (text(name)) query[name.replace("-", "_")] = text(name);
  }

  return {
    url: `${server}/v1/properties/${encodeURIComponent(text("property"))}`,
    query,
    mode,
    nights: mode === "single" ? count("nights", { min: 1, max: MAX_NIGHTS, otherwise: 1 }) : 1,
    max: count("max", { min: 1, otherwise: MAX_NIGHTS }),
    /** 0 leaves it to the element's width. */
    months: count("months", { min: 1, max: 2, otherwise: 0 }),
    weekly: text("scope").toLowerCase() === "week",
    weekStart: weekStart < 0 ? weekStartIn(locale) : weekStart,
    sixWeeks: element.hasAttribute("six-weeks"),
    fewRooms: count("few-rooms", { min: 0, otherwise: 3 }),
    locale,
  };
}

/**
 * The nearest `lang`, or the device's locale if that is missing or is no language tag.
 * @param {HTMLElement} element
 */
function localeOf(element) {
  const tag = element.closest("[lang]")?.getAttribute("lang") ?? "";
  try {
    return new Intl.Locale(tag.replace("_", "-")).toString();
  } catch {
    return new Intl.DateTimeFormat().resolvedOptions().locale;
  }
}

/**
 * The locale's first weekday, from 0 for Monday. Browsers give it by a method, by a property or not at all.
 * @param {string} tag
 */
function weekStartIn(tag) {
  /** @typedef {{ firstDay: number }} WeekInfo */
  const locale = /** @type {{ getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo }} */ (new Intl.Locale(tag));
  const week = locale.getWeekInfo?.() ?? locale.weekInfo;
  return week ? week.firstDay - 1 : 0;
}
