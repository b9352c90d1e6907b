// @ts-check
// What the page asks of the server.
/** @import { Listings, SearchResults } from "api" */
/** @import { Query } from "../booking/address.js" */
/** @import { Wishes } from "./address.js" */
import { API_LANGUAGE } from "../booking/language.js";
import { refusal } from "../booking/requests.js";
import { asRefusal, request } from "../common/api.js";
import { busyWith } from "../common/busy.js";
import { dateQuery, placeQuery } from "./address.js";

/** @typedef {Listings["results"][number] & Partial<SearchResults["results"][number]>} Place With dates, it has a total. */
/** @typedef {{ places: Place[], more?: () => Promise<Page> }} Page */

const PAGE_SIZE = 30;

/**
 * @param {string} route
 * @param {import("../common/api.js").Query} query
 */
async function get(route, query) {
  try {
    return await busyWith(request("GET", `v1/${route}`, { query: { ...query, lang: API_LANGUAGE }, seconds: 30 }));
  } catch (error) {
    throw refusal(asRefusal(error).problem);
  }
}

/**
 * The days, currencies, amenities and bedrooms that there are to ask for.
 * @returns {Promise<Listings>}
 */
export const getRange = () => get("listings", { limit: 1 });

/**
 * The places that suit the guests, whatever the dates.
 * @param {Wishes} wishes
 */
export const listPlaces = (wishes) => readPage("listings", [placeQuery(wishes)]);

/**
 * The cheapest first. Totals in two currencies cannot be compared, so one currency follows another.
 * @param {Wishes} wishes
 * @param {string[]} currencies
 */
export function findPlaces(wishes, currencies) {
  const query = { ...dateQuery(wishes), ...placeQuery(wishes), listed: "true", each: "let", sort: "total" };
  return readPage("search", currencies.map((currency) => ({ ...query, currency })));
}

/**
 * @param {string} route
 * @param {Query[]} queries Their results are taken in turn.
 * @returns {Promise<Page>}
 */
async function readPage(route, queries) {
  const places = [];
  while (queries.length && places.length < PAGE_SIZE) {
    const [query, ...later] = queries;
    const { results, next } = await get(route, { ...query, limit: PAGE_SIZE - places.length });
    places.push(...results);
    queries = next ? [{ ...query, cursor: next }, ...later] : later;
  }
  return { places, more: queries.length ? () => readPage(route, queries) : undefined };
}
