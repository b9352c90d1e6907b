// @ts-check
/** @import { Query } from "../api-types.js" */

export const MAX_NIGHTS = 30;

const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/** Attributes that go to the API as they are, where it checks them. */
const QUERY_ATTRIBUTES = ["adults", "child-ages", "rooms", "room", "plan", "promo-code"];

export const ATTRIBUTES = [
  ...QUERY_ATTRIBUTES,
  ..."property api mode nights max value month months scope week-start six-weeks few-rooms lang name required"
    .split(" "),
];

// Only known while the script first runs.
const SCRIPT_URL = document.currentScript?.getAttribute("src") ?? "/";

/** @typedef {ReturnType<typeof readSettings>} Settings */

/**
 * What the element's attributes ask for. As in HTML, a value that makes no sense gives the default.
 * @param {HTMLElement} element
 */
export function readSettings(element) {
  /** @param {string} name */
  const text = (name) => element.getAttribute(name)?.trim() ?? "";
  /** @type {(name: string, least: number, most: number, otherwise: number) => number} */
  const count = (name, least, most, otherwise) =>
    /^\d+$/.test(text(name)) ? Math.min(most, Math.max(least, Number(text(name)))) : otherwise;

  const mode = ["single", "multiple"].find((name) => name === text("mode").toLowerCase()) ?? "range";
  const nights = mode === "single" ? count("nights", 1, MAX_NIGHTS, 1) : 1;
  const locale = localeOf(element);
  const weekStart = WEEKDAYS.indexOf(text("week-start").toLowerCase());
  const api = text("api").replace(/\/$/, "") || new URL(".", new URL(SCRIPT_URL, document.baseURI)).href.slice(0, -1);

  /** @type {Query} */
  const query = {};
  for (const name of QUERY_ATTRIBUTES.filter(text)) query[name.replace("-", "_")] = text(name);

  return {
    url: `${api}/v1/properties/${encodeURIComponent(text("property"))}`,
    query,
    mode,
    nights,
    max: count("max", 1, Infinity, MAX_NIGHTS),
    months: count("months", 1, 2, 0),
    weekly: text("scope").toLowerCase() === "week",
    weekStart: weekStart < 0 ? weekStartIn(locale) : weekStart,
    sixWeeks: element.hasAttribute("six-weeks"),
    fewRooms: count("few-rooms", 0, Infinity, 3),
    locale,
  };
}

/** @param {HTMLElement} element */
function localeOf(element) {
  try {
    return new Intl.Locale(element.closest("[lang]")?.getAttribute("lang")?.replace("_", "-") ?? "").toString();
  } catch {
    return new Intl.DateTimeFormat().resolvedOptions().locale;
  }
}

/** @param {string} tag */
function weekStartIn(tag) {
  /** @typedef {{ firstDay: number }} WeekInfo */
  const locale = /** @type {{ getWeekInfo?: () => WeekInfo, weekInfo?: WeekInfo }} */ (new Intl.Locale(tag));
  return ((locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1) - 1;
}
