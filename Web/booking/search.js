// @ts-check
/** @import { VacancyCalendar } from "../picker/element.js" */
/** @import { Alternative } from "./shapes.js" */
/** @import { Combinations, Offer, Quote } from "api" */
/** @import { ChosenStay } from "./choice.js" */
/** @import { Content } from "../common/dom.js" */
/** @import { Hotel } from "./hotel.js" */
import { ApiError, asRefusal } from "../common/api.js";
import { daysBetween } from "../common/days.js";
import { byId, fill, h, setAttributes } from "../common/dom.js";
import { hasPartyForEachRoom, pageAddress, readSearch, searchQuery, writeSearch } from "./address.js";
import { Basket } from "./basket.js";
import { chooseRoom, chooseStay } from "./choice.js";
import { contactToBook } from "./contact.js";
import { GuestsForm } from "./guests.js";
import { describeParty } from "./hotel.js";
import { LOCALE, say, speakOfLets } from "./language.js";
import { alternativeStays, offerButton, refusedRooms, roomCards, totalFor } from "./offers.js";
import { button, showScreen, warn } from "./parts.js";
import { getCombinations, getQuote } from "./requests.js";
import { showRoomPrice } from "./room.js";
import { showSteps } from "./steps.js";

/** How much of the results is enough to show that they are there. */
const RESULTS_GLIMPSE_PX = 220;

/** The first screen: guests, dates, and what is on offer for them. */
export class SearchScreen {
  #calendar = /** @type {VacancyCalendar} */ (byId("calendar"));
  /** Counts searches, so that the answer to an earlier one can be told and dropped. */
  #searchCount = 0;

  /**
   * @param {Hotel} hotel
   * @param {(stay: ChosenStay, onlyOffer: boolean) => Promise<void>} choose
   */
  constructor(hotel, choose) {
    this.hotel = hotel;
    this.choose = choose;
    this.form = new GuestsForm(hotel, () => this.#search());
    this.#calendar.lang = LOCALE;
    // Of one room type, few would be left on most days.
    if (hotel.onlyRoom) setAttributes(this.#calendar, { room: hotel.onlyRoom.code, "few-rooms": 0 });
    this.#calendar.addEventListener("change", async () => {
      warn();
      if (await this.#search()) this.#bringResultsIntoView();
    });
  }

  /** Shows the search that the address describes, with fresh prices. */
  async show() {
    const { guests, stay } = readSearch();
    speakOfLets(this.hotel.hasOnlyLets);
    await this.form.show(guests);
    showScreen("search");
    const isReturning = this.#calendar.hasAttribute("property");
    this.#calendar.setAttribute("property", this.hotel.property.property);
    this.#calendar.value = stay;
    if (isReturning) this.#calendar.refresh();
    await this.#search();
  }

  /** Resolves to whether it is still the latest search, and had a stay to search for. */
  async #search() {
    const searchNumber = ++this.#searchCount;
    const { guests } = this.form;
    const stay = this.#calendar.value;
    /** @type {import("./address.js").Query} */
    const query = { ...searchQuery(guests, stay), room: this.hotel.onlyRoom?.code ?? "" };
    writeSearch(query);
    byId("all-rooms")?.setAttribute("href", pageAddress({ ...query, room: "" }));
    for (const name of ["adults", "child_ages", "rooms", "parties", "promo_code"]) {
      this.#calendar.setAttribute(name.replace("_", "-"), query[name] ?? "");
    }

    if (!stay) {
      this.#showMessage(say("rooms_and_prices"), say("dates_needed"));
      return false;
    }
    // Once shown, the results keep their place, or the page would shrink and move the calendar between two taps.
    byId("results").hidden = false;
    if (guests.parties.some((party) => party.ages.includes(null))) {
      this.#showMessage(say("ages_question"), say("ages_needed"));
      return false;
    }

    if (!byId("offers").childElementCount) this.#showResults(say("searching"), "");
    // The old offers keep their place, but are for another search and must not be bought.
    byId("offers").inert = true;
    const request = hasPartyForEachRoom(guests) ? getCombinations(query) : getQuote(query);
    const answer = await request.catch(asRefusal);
    if (searchNumber !== this.#searchCount) return false;

    if (answer instanceof ApiError) {
      const retry = button({ class: "quiet" }, () => this.#search(), say("retry"));
      this.#showMessage(say("search_failed"), answer.message, retry);
    } else if ("cheapest" in answer) {
      this.#showCombinations(answer, { check_in: query.check_in, check_out: query.check_out });
    } else {
      this.#showQuote(answer);
    }
    return true;
  }

  /** @param {Quote} quote */
  #showQuote(quote) {
    const { hotel } = this;
    const { offers } = quote;
    const { parties } = this.form.guests;
    const roomCount = parties.length;
    const note = this.#describeSearch(quote, describeParty(parties[0].adults, parties[0].ages.length, roomCount));
    const refused = refusedRooms(hotel, quote);
    showSteps(hotel, offers.length > 1 ? "room" : "dates", offers.length === 1);
    if (!offers.length) {
      const alternatives = alternativeStays(hotel, quote.alternatives, roomCount, (stay) => this.#moveTo(stay));
      return this.#showResults(say("no_room"), note, alternatives, refused);
    }

    const isOnlyOffer = offers.length === 1;
    const canBook = hotel.flow !== "none";
    /** @param {Offer} offer */
    const action = (offer) => {
      const stay = chooseStay(quote, parties.map((party) => chooseRoom(offer, party)));
      const verb = say(isOnlyOffer ? "continue" : "reserve");
      const press = () => this.choose(stay, isOnlyOffer);
      return canBook && offerButton(hotel, offer, { verb, style: "primary", press });
    };
    const isLetAmongRooms = hotel.areLets(offers) && !hotel.hasOnlyLets;
    const onlyTitle = say(isLetAmongRooms ? "your_stay" : "your_room");
    const title = say(canBook ? "choose_room" : "rooms_and_prices");
    const contact = !canBook && contactToBook(hotel);
    const cards = roomCards(hotel, offers, { roomCount, action });
    this.#showResults(isOnlyOffer ? onlyTitle : title, note, contact, ...cards, refused);
    showRoomPrice({ total: totalFor(hotel, offers[0].total, roomCount), stay: hotel.stay(quote) });
  }

  /**
   * @param {Combinations} answer
   * @param {{ check_in: string, check_out: string }} dates
   */
  #showCombinations(answer, dates) {
    const { hotel } = this;
    const { parties } = this.form.guests;
    const note = this.#describeSearch(dates, say("room_count", { n: parties.length }));
    showSteps(hotel, answer.cheapest ? "room" : "dates");
    if (answer.cheapest) {
      this.#showResults(say("choose_rooms"), note);
      return new Basket(hotel, parties, answer, (rooms) => this.choose(chooseStay(dates, rooms), false)).draw();
    }
    const refusals = answer.rooms.map((room, index) => {
      const title = `${say("room_number", { n: index + 1 })} · ${say("refused_rooms")}`;
      return refusedRooms(hotel, room, title);
    });
    const advice = h("p", { class: "card" }, say("no_combination_advice"));
    this.#showResults(say("no_combination"), note, advice, ...refusals);
  }

  /**
   * @param {{ check_in: string, check_out: string }} dates
   * @param {string} guests
   */
  #describeSearch(dates, guests) {
    const nights = say("nights", { n: daysBetween(dates.check_in, dates.check_out) });
    return [this.hotel.stay(dates), nights, guests].join(" · ");
  }

  /**
   * Says why there is nothing to choose from yet.
   * @param {string} title
   * @param {string} note
   * @param {HTMLElement} [remedy]
   */
  #showMessage(title, note, remedy) {
    this.#showResults(title, note, remedy);
    showSteps(this.hotel, "dates");
  }

  /**
   * @param {string} title
   * @param {string} note
   * @param {Content[]} content
   */
  #showResults(title, note, ...content) {
    fill(byId("results-title"), title);
    fill(byId("results-note"), note);
    fill(byId("offers"), ...content);
    byId("offers").inert = false;
    showRoomPrice();
  }

  /** @param {Alternative} stay */
  async #moveTo({ check_in, check_out }) {
    warn();
    this.#calendar.value = `${check_in}/${check_out}`;
    if (await this.#search()) byId("results-title").focus();
  }

  /** Scrolls no further than it takes to show that there is something under the calendar. */
  #bringResultsIntoView() {
    const distance = byId("results").getBoundingClientRect().top + RESULTS_GLIMPSE_PX - innerHeight;
    const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth";
    if (distance > 0) scrollBy({ top: distance, behavior });
  }
}
