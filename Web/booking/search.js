// @ts-check
/** @import { Alternative, Offer, PricedStay, Quote } from "../api-types.js" */
/** @import { Hotel } from "./hotel.js" */
/** @import { VacancyCalendar } from "../picker/element.js" */
import { readSearch, searchQuery, writeSearch } from "./address.js";
import { asProblem, Problem, shop } from "./api.js";
import { button, byId, fill, h, showScreen, warn } from "./dom.js";
import { counted, describeParty, LOCALE, sum } from "./hotel.js";
import { alternativeStays, refusedRooms, roomCards } from "./offers.js";
import { PartyForm } from "./party.js";
import { showSteps } from "./steps.js";

/** The first screen: guests, dates, and what is on offer for them. */
export class SearchScreen {
  #calendar = /** @type {VacancyCalendar} */ (byId("calendar"));
  #form = new PartyForm(() => this.#search());
  /** Counts searches, so that a late answer is known for one. */
  #searches = 0;

  /**
   * @param {Hotel} hotel
   * @param {(stay: PricedStay, onlyOffer: boolean) => Promise<void>} reserve
   */
  constructor(hotel, reserve) {
    this.hotel = hotel;
    this.reserve = reserve;
    this.#calendar.lang = LOCALE;
    this.#calendar.addEventListener("change", async () => {
      warn();
      if (await this.#search()) this.#bringResultsIntoView();
    });
  }

  /** Shows the search that the address describes, with fresh prices. */
  async show() {
    const { party, stay } = readSearch();
    await this.#form.show(party);
    showScreen("search");
    const returning = this.#calendar.hasAttribute("property");
    this.#calendar.setAttribute("property", this.hotel.property.property);
    this.#calendar.value = stay;
    if (returning) this.#calendar.refresh();
    await this.#search();
  }

  /** Resolves to whether it is still the latest search, and had a stay to search for. */
  async #search() {
    const search = ++this.#searches;
    const { party } = this.#form;
    const stay = this.#calendar.value;
    const query = searchQuery(party, stay);
    writeSearch(query);
    for (const name of ["adults", "child_ages", "rooms", "promo_code"]) {
      this.#calendar.setAttribute(name.replace("_", "-"), query[name] ?? "");
    }

    // Once shown they keep their place, or the page would shrink and move the calendar between two taps.
    if (stay) byId("results").hidden = false;
    if (!stay || party.ages.includes(null)) {
      if (stay) {
        this.#showResults("How old are the children?", "Choose each child’s age above to see rooms and prices.");
      } else this.#showResults("Rooms and prices", "Choose your dates above to see them.");
      showSteps(this.hotel, "Dates");
      return false;
    }
    // The old offers keep their place, but are for another search and must not be bought.
    byId("offers").inert = true;
    if (!byId("offers").childElementCount) this.#showResults("Looking for rooms…", "");
    const answer = await shop("quote", query).catch(asProblem);
    if (search !== this.#searches) return false;
    if (answer instanceof Problem) {
      const retry = button({ class: "quiet" }, () => this.#search(), "Try again");
      this.#showResults("Rooms could not be loaded", answer.message, retry);
      showSteps(this.hotel, "Dates");
    } else {
      this.#showQuote(answer);
    }
    return true;
  }

  /** @param {Quote} quote */
  #showQuote(quote) {
    const { hotel } = this;
    const { adults, ages, rooms } = this.#form.party;
    const count = quote.offers.length;
    const note = [hotel.stay(quote), counted(quote.nights, "night"), describeParty(adults, ages.length, rooms)];
    const closed = hotel.flow === "none";
    let title = count === 1 ? "Your room" : closed ? "Rooms and prices" : "Choose your room";
    if (!count) title = "No room is available for this stay";
    this.#showResults(
      title,
      note.join(" · "),
      closed && count > 0 && h("p", { class: "note" }, `To book, please contact ${hotel.property.name} directly.`),
      ...roomCards(hotel, quote, rooms, (offer) => this.#choose(quote, offer)),
      !count && alternativeStays(hotel, quote, rooms, (stay) => this.#moveTo(stay)),
      refusedRooms(hotel, quote),
    );
    showSteps(hotel, count > 1 ? "Room" : "Dates", count === 1);
  }

  /**
   * @param {string} title
   * @param {string} note
   * @param {(HTMLElement | false)[]} content
   */
  #showResults(title, note, ...content) {
    fill("results-title", title);
    fill("results-note", note);
    fill("offers", ...content);
    byId("offers").inert = false;
  }

  /**
   * @param {Quote} quote
   * @param {Offer} offer
   */
  async #choose({ check_in, check_out, offers }, offer) {
    const { adults, ages, rooms: count } = this.#form.party;
    const rooms = Array(count).fill({ ...offer, adults, child_ages: ages });
    const total = sum(rooms.map((room) => room.total));
    await this.reserve({ check_in, check_out, rooms, total }, offers.length === 1);
  }

  /** @param {Alternative} stay */
  async #moveTo({ check_in, check_out }) {
    warn();
    this.#calendar.value = `${check_in}/${check_out}`;
    if (await this.#search()) byId("results-title").focus();
  }

  /** Scrolls no further than it takes to show that there is something under the calendar. */
  #bringResultsIntoView() {
    const hidden = byId("results").getBoundingClientRect().top + 220 - innerHeight;
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
    if (hidden > 0) scrollBy({ top: hidden, behavior });
  }
}
