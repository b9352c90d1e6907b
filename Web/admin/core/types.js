// @ts-check
// The shapes of the API's answers, as far as the console reads them. /openapi.json has them in full.

/**
 * What a page is given.
 * @typedef {object} PageContext
 * @property {import("./hotel.js").Hotel} hotel
 * @property {boolean} isAdmin False for a desk key.
 * @property {URLSearchParams} parameters
 * @property {AbortSignal} signal Aborted when the page is left.
 * @property {() => Promise<void>} reload Reads the settings again, and redraws the page.
 */

/** @typedef {{ id: number, name: string | null, scope: string, property: string | null }} Key */
/** @typedef {{ key: Key, properties: { code: string, name: string }[], next: string | null }} Account */

/** @typedef {{ code: string, message: string, dates?: string[], limit?: number }} Reason */
/**
 * @typedef {object} Fault
 * @property {number | null} [line]
 * @property {string | null} [column]
 * @property {string | null} [value]
 * @property {string} message
 * @property {Remedy | null} [remedy]
 */
/** @typedef {{ option: string, column: string | null, unplaced: string[], choices: string[] }} Remedy */
/**
 * @typedef {object} SheetReading
 * @property {number} header_line
 * @property {string} shape
 * @property {{ title: string, read_as: string | null, unplaced: boolean }[]} columns
 * @property {string[]} column_choices
 * @property {string | null} as What a price list's cells hold.
 * @property {{ written: string, from: string, to: string }[]} periods
 */
/**
 * @typedef {object} Problem
 * @property {string} code
 * @property {string} detail
 * @property {Reason[]} [reasons]
 * @property {number} [room_index]
 * @property {Fault[]} [faults]
 * @property {Conflict[]} [cells]
 * @property {SheetReading[]} [sheets]
 */

/** @typedef {string | Record<string, string>} Translated */
/** @typedef {{ code: string, name?: Translated }} Named */
/** @typedef {{ turnover_nights?: number, made_of?: Record<string, number> }} Sharing */
/** @typedef {Named & Sharing & { count: number, max_guests: number, standard_guests: number }} RoomType */
/** @typedef {Named & { derived?: { from: string }, promo_code?: string }} Plan */
/** @typedef {Named & { optional?: boolean, max_count?: number }} Charge */
/**
 * @typedef {object} Settings
 * @property {string} code
 * @property {Translated} [name]
 * @property {string} [language]
 * @property {string} time_zone
 * @property {string} currency
 * @property {RoomType[]} rooms
 * @property {Plan[]} plans
 * @property {Named[]} [seasons]
 * @property {Charge[]} [charges]
 */
/**
 * @typedef {object} SettingsAnswer
 * @property {Settings} settings
 * @property {number} revision
 * @property {number} decimals
 * @property {string} today
 * @property {string} last_day
 * @property {{ room: string, plan: string }[]} products
 */

/** @typedef {string | number | boolean | null} Value A dated value. Null is none. */
/** @typedef {Record<string, Value[] | undefined>} Columns By field, a value for each day. */
/** @typedef {Record<string, (number | null)[] | undefined>} Writers By field, an import for each day. */
/** @typedef {{ code: string, prices: Value[], values: Columns, inherited: Columns, writers?: Writers }} PlanRates */
/**
 * @typedef {object} RoomRates
 * @property {string} code
 * @property {Record<"free" | "booked" | "held" | "blocked" | "oversold", number[]>} stock
 * @property {{ feed: string, blocked: number[] }[]} feeds
 * @property {Columns} values
 * @property {Writers} [writers]
 * @property {PlanRates[]} plans
 */
/**
 * @typedef {object} Rates
 * @property {string} from
 * @property {(string | null)[]} seasons
 * @property {Columns} values
 * @property {Writers} [writers]
 * @property {RoomRates[]} rooms
 * @property {PastImport[]} [imports]
 */
/** @typedef {{ room: string | null, plan: string | null, field: string, from: string, to: string }} CellRange */
/** @typedef {CellRange & { seen: string | null, found: string | null }} Conflict */

/** @typedef {{ name: string, format: string, rows: number }} ImportedFile */
/** @typedef {{ kind: string, message: string }} Remark */
/**
 * @typedef {object} ImportReport
 * @property {number | null} id
 * @property {ImportedFile[]} files
 * @property {Record<string, number>} counts
 * @property {{ key: string, old: string | null, new: string | null }[]} settings
 * @property {(CellRange & { feed: string | null, old: Value, new: Value })[]} changes
 * @property {boolean} changes_complete
 * @property {Remark[]} warnings
 * @property {Remark[]} notes
 * @property {SheetReading[]} [sheets]
 */
/**
 * @typedef {object} PastImport
 * @property {number} id
 * @property {string} at
 * @property {string} who
 * @property {ImportedFile[]} files
 * @property {Record<string, number>} counts
 * @property {number | null} undoes
 * @property {number | null} undone_by
 * @property {boolean} can_be_undone
 */

/** @typedef {{ code: string, name: string, amount: string, included?: boolean }} BillLine */
/**
 * @typedef {object} Bill
 * @property {string} room
 * @property {{ date: string, price: string }[]} nights
 * @property {BillLine[]} promotions
 * @property {BillLine[]} charges
 * @property {string} total
 */
/** @typedef {Bill & { plan: string, rooms_left: number }} Offer */
/**
 * @typedef {object} Quote
 * @property {Offer[]} offers
 * @property {{ room: string, plan: string, reasons: Reason[] }[]} unavailable
 * @property {{ check_in: string, check_out: string }[]} alternatives
 */
/** @typedef {{ code: string, count: number }} ChosenExtra */
/**
 * @typedef {object} RoomDetails
 * @property {number} id
 * @property {string | null} plan
 * @property {number} adults
 * @property {number[]} child_ages
 * @property {string} check_in
 * @property {string} check_out
 * @property {number} count
 * @property {ChosenExtra[]} [extras]
 * @property {boolean} [continues] It carries on the room before it, from a later night.
 */
/** @typedef {Bill & RoomDetails} BookedRoom */
/**
 * @typedef {Partial<Record<"name" | "email" | "phone" | "note" | "country" | "address", string>>}
 *   Guest
 */
/**
 * @typedef {object} HistoryEntry
 * @property {string} status
 * @property {string} at
 * @property {string} [text]
 * @property {string} [origin]
 * @property {string | null} [by]
 * @property {string[]} [forced]
 */
/**
 * @typedef {object} Booking
 * @property {string} id
 * @property {number} revision
 * @property {string | null} reference
 * @property {{ system: string, number: string }[]} numbers
 * @property {string} source
 * @property {string} status
 * @property {string[]} actions
 * @property {string[]} conflicts
 * @property {string | null} expires_at
 * @property {string} check_in
 * @property {string} check_out
 * @property {number} nights
 * @property {string | null} left_on
 * @property {string | null} cancelled_on
 * @property {Guest | null} guest
 * @property {string | null} lang
 * @property {string | null} staff_note
 * @property {BookedRoom[]} rooms
 * @property {string} currency
 * @property {boolean} priced
 * @property {string} total
 * @property {string} owed
 * @property {string | null} penalty
 * @property {string | null} minimum_penalty
 * @property {string | null} cancellation_fee
 * @property {string[]} forced
 * @property {HistoryEntry[]} history
 */

/**
 * @typedef {object} Finding
 * @property {string} kind
 * @property {string | null} room
 * @property {string | null} plan
 * @property {string | null} field
 * @property {string | null} booking
 * @property {{ from: string, to: string }[]} dates
 * @property {string} message
 * @property {string} remedy
 */

export {};
