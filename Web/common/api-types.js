// @ts-check
// The API's answers, as far as the picker and the booking page read them. Days are "YYYY-MM-DD", money is decimal text.

/**
 * @typedef {object} CalendarDay
 * @property {string} date
 * @property {string} status
 * @property {number} rooms_left
 * @property {string | null} label
 * @property {boolean} check_out
 * @property {number[]} nights
 * @property {{ total: string, nightly: string } | null} from
 */

/** @typedef {{ today: string, first_day: string, last_day: string, currency: string }} Horizon */
/** @typedef {Horizon & { months: { month: string, days: CalendarDay[] }[] }} Calendar */
/** @typedef {{ code: string, message?: string }} Reason */
/** @typedef {{ date: string, nights: number, offer: { total: string } | null, reasons: Reason[] }} CheckOut */
/** @typedef {Record<string, string>} Query */

/**
 * Where the picker gets its data. Each method takes the query of the route that it stands for.
 * @typedef {object} Source
 * @property {(query: Query) => Promise<Calendar>} calendar
 * @property {(query: Query) => Promise<{ check_outs: CheckOut[] }>} [checkOuts]
 */

/** @typedef {{ code: string, name: string, description: string | null }} Named */
/** @typedef {Named & { image_url: string | null, max_guests: number, max_adults: number }} Room */

/**
 * @typedef {object} Property
 * @property {string} property
 * @property {string} name
 * @property {string} currency
 * @property {string} time_zone
 * @property {string} today
 * @property {string} check_in_time
 * @property {string} public_booking
 * @property {string | null} checkout_url
 * @property {Room[]} rooms
 * @property {Named[]} plans
 */

/** @typedef {{ from: string | null, penalty: string }} CancellationStep */
/** @typedef {{ due: string | null, amount: string }} Payment An instalment. The one at booking has no `due`. */
/** @typedef {Named & { amount: string, max_count: number }} Extra */
/** @typedef {{ code: string, count: number }} ChosenExtra */

/**
 * @typedef {object} Bill What an offer and a booked room share.
 * @property {string} room
 * @property {string} plan
 * @property {{ date: string, price: string }[]} nights
 * @property {{ name: string, amount: string }[]} promotions
 * @property {{ code: string, name: string, included: boolean, amount: string }[]} charges
 * @property {string} room_total
 * @property {string} total
 * @property {string} due_now
 * @property {string} due_at_property
 * @property {Payment[]} [payments] Only where the plan has payment terms.
 * @property {CancellationStep[]} cancellation
 */

/** @typedef {Bill & { rooms_left: number, extras?: Extra[] }} Offer */
/** @typedef {{ offers: Offer[], unavailable: { room: string, reasons: Reason[] }[] }} RoomOffers */
/** @typedef {{ check_in: string, check_out: string, nights: number, room: string, total: string }} Alternative */

/** @typedef {RoomOffers & { check_in: string, check_out: string, alternatives: Alternative[] }} Quote */
/** @typedef {{ rooms: RoomOffers[], cheapest: { rooms: { room: string, plan: string }[] } | null }} Combinations */

/** @typedef {{ name?: string, email?: string, phone?: string, note?: string }} Guest */

/**
 * @typedef {object} RoomFacts
 * @property {number} adults
 * @property {number[]} child_ages
 * @property {ChosenExtra[]} [extras]
 * @property {string} [check_in]
 * @property {string} [check_out]
 */

/** @typedef {Bill & RoomFacts} BookedRoom */
/** @typedef {{ check_in: string, check_out: string, rooms: BookedRoom[], total: string }} PricedStay */

/**
 * @typedef {object} BookingFacts
 * @property {string} id
 * @property {string} reference
 * @property {string} token
 * @property {string} status
 * @property {string | null} expires_at
 * @property {Guest | null} guest
 * @property {string} owed
 * @property {string | null} penalty
 * @property {string | null} minimum_penalty
 * @property {string | null} [cancellation_fee] Only while it can be cancelled.
 * @property {string | null} [left_on]
 */

/** @typedef {PricedStay & BookingFacts} Booking */

export {};
