// @ts-check
/** @import { Listings } from "api" */
/** @import { Wishes } from "./address.js" */
/** @import { Page } from "./requests.js" */
import { monthText, stayText } from "../booking/formats.js";
import { describeParty } from "../booking/hotel.js";
import { say } from "../booking/language.js";
import { button, warn } from "../booking/parts.js";
import { ApiError, asRefusal } from "../common/api.js";
import { byId, fill, setText } from "../common/dom.js";
import { MAX_NIGHTS, nightsOf, USUAL_FLEX } from "./address.js";
import { placeCard } from "./cards.js";
import { findPlaces, listPlaces } from "./requests.js";

/** The places that suit the wishes: with totals once there is a stay to price, and without until then. */
export class Results {
  /** Counts searches, so that the answer to an earlier one can be told and dropped. */
  #searchCount = 0;

  /**
   * @param {Listings} range
   * @param {(change: Partial<Wishes>) => void} changeWishes
   */
  constructor(range, changeWishes) {
    this.currencies = range.currencies;
    this.firstDay = range.first_day ?? "";
    this.changeWishes = changeWishes;
  }

  /** @param {Wishes} wishes */
  async show(wishes) {
    const searchNumber = ++this.#searchCount;
    const missing = whatIsMissing(wishes, this.firstDay);
    // The old totals keep their place, but are for another search and must not be followed.
    byId("places").inert = true;
    const page = await (missing ? listPlaces(wishes) : findPlaces(wishes, this.currencies)).catch(asRefusal);
    if (searchNumber !== this.#searchCount) return;

    warn();
    fill(byId("places"));
    byId("places").inert = false;
    if (page instanceof ApiError) {
      showHeading(say("find_failed"), page.message);
      return fill(byId("onward"), this.#remedy(say("retry"), {}));
    }
    const title = say(missing ? "find_all" : "find_available");
    showHeading(page.places.length ? title : say("find_nothing"), missing || describeSearch(wishes));
    this.#append(page, wishes);
    if (!page.places.length) fill(byId("onward"), this.#remedies(wishes, !missing));
  }

  /**
   * @param {Page} page
   * @param {Wishes} wishes
   */
  #append({ places, more }, wishes) {
    const searchNumber = this.#searchCount;
    const cards = places.map((place) => placeCard(place, wishes));
    byId("places").append(...cards);
    const showMore = async () => {
      const page = await more?.().catch(asRefusal);
      if (!page || searchNumber !== this.#searchCount) return;
      if (page instanceof ApiError) return warn(page.message);
      warn();
      const [first = cards.at(-1)] = this.#append(page, wishes);
      first?.querySelector("a")?.focus();
    };
    fill(byId("onward"), more && button({ id: "more", class: "quiet" }, showMore, say("find_more")));
    return cards;
  }

  /**
   * Ways to widen a search that found nothing.
   * @param {Wishes} wishes
   * @param {boolean} hasStay
   */
  #remedies({ month, flex, bedrooms, amenities }, hasStay) {
    const isFixed = hasStay && !month && !flex;
    const isNarrowed = bedrooms > 0 || amenities.length > 0;
    return [
      isFixed && this.#remedy(say("find_nearby"), { flex: USUAL_FLEX }),
      isNarrowed && this.#remedy(say("find_clear"), { bedrooms: 0, amenities: [] }),
    ];
  }

  /**
   * @param {string} words
   * @param {Partial<Wishes>} change
   */
  #remedy(words, change) {
    const press = () => {
      byId("results-title").focus();
      this.changeWishes(change);
    };
    return button({ class: "quiet" }, press, words);
  }
}

/**
 * @param {string} title
 * @param {string} note
 */
export function showHeading(title, note) {
  setText(byId("results-title"), title);
  setText(byId("results-note"), note);
  byId("results").hidden = false;
}

/**
 * What the guest has yet to give before there can be totals, or "".
 * @param {Wishes} wishes
 * @param {string} firstDay The first on which a stay can begin anywhere.
 */
function whatIsMissing(wishes, firstDay) {
  // An old link's dates are no reason to say that nothing matches.
  const isOver = wishes.month ? wishes.month < firstDay.slice(0, 7) : wishes.checkOut && wishes.checkOut <= firstDay;
  if (isOver) return say("find_dates_needed");
  if (nightsOf(wishes)) return wishes.party.ages.includes(null) ? say("find_ages_needed") : "";
  return wishes.checkIn && wishes.checkOut ? say("find_bad_stay", { n: MAX_NIGHTS }) : say("find_dates_needed");
}

/** @param {Wishes} wishes */
function describeSearch({ month, checkIn, checkOut, party }) {
  const when = month ? monthText(month) : stayText({ check_in: checkIn, check_out: checkOut });
  return `${when} · ${describeParty(party.adults, party.ages.length)}`;
}
