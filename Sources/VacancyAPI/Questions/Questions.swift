import VacancyDomain
import VacancyJSON
import VacancyStore

extension Criteria {
  fileprivate static let partyNames = ["adults", "child_ages", "rooms"]
  fileprivate static let names = partyNames + ["room", "plan", "promo_code"]

  init(_ parameters: Parameters) throws(ParameterError) {
    let ages = try parameters.list(
      "child_ages", maxCount: Limits.childrenInParty, { Parameters.integer($0, Limits.childAges) },
      expected: "ages from 0 to 17")
    let adults = try parameters.integer("adults", 1...Limits.guestsInRoom)
    self.init(party: Party(adults: adults ?? Party.usualAdults, childAges: ages ?? []))
    rooms = try parameters.integer("rooms", 1...Limits.roomsInBooking) ?? rooms
    room = try parameters.text("room")
    plan = try parameters.text("plan")
    promoCode = try parameters.text("promo_code")
  }
}

/// What the month view is asked.
package struct CalendarQuery: Hashable, Sendable {
  package static let names = ["month", "months", "nights", "week_start", "pad"] + Criteria.names

  package let criteria: Criteria
  package private(set) var shape = CalendarShape()

  package init(_ query: [(name: String, value: String)]) throws {
    let parameters = try Parameters(query, known: Self.names)
    criteria = try Criteria(parameters)
    shape.month = try parameters.value("month", Month.init, expected: "a month, written YYYY-MM")
    shape.months = try parameters.integer("months", CalendarShape.allowedMonths) ?? shape.months
    shape.nights = try parameters.integer("nights", Stay.allowedNights)
    shape.weekStart = try parameters.choice("week_start", Weekday.self) ?? shape.weekStart
    shape.padding = try parameters.choice("pad", MonthLayout.Padding.self) ?? shape.padding
  }
}

/// A question whose answer must show every write committed before it was asked.
protocol LiveQuery: Sendable {
  var promoCode: String? { get }
  /// The months that it reads.
  var months: Range<Month> { get }
  /// Whether it is answered so quickly that an event loop can do it.
  func isBrief(for property: Property) -> Bool
  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8]
}

package struct QuoteQuery: LiveQuery {
  package enum Detail: String, CaseIterable, Sendable { case full, totals }

  package static let names = ["check_in", "check_out", "detail"] + Criteria.names

  package let criteria: Criteria
  package let detail: Detail
  package let stay: Stay

  package init(_ query: [(name: String, value: String)]) throws {
    let parameters = try Parameters(query, known: Self.names)
    criteria = try Criteria(parameters)
    detail = try parameters.choice("detail", Detail.self) ?? .full
    stay = try Stay(checkIn: parameters.requiredDay("check_in"), checkOut: parameters.requiredDay("check_out"))
  }

  var promoCode: String? { criteria.promoCode }
  package var months: Range<Month> { (detail == .full ? Quote.days(for: stay) : stay.days).months }

  func isBrief(for property: Property) -> Bool {
    property.products.count * (stay.length + 4) <= (detail == .full ? 1000 : 5000)
  }

  package func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    let (property, revision) = (snapshot.property, snapshot.revision)
    let selection = try ResolvedCriteria(criteria, at: property)
    guard detail == .full else {
      let offers = Quote.totals(stay, for: selection, in: snapshot.grids, clock: clock)
      return Answer.totals(offers, for: stay, of: property, revision: revision)
    }
    let quote = Quote(stay, for: selection, in: snapshot.grids, clock: clock)
    return Answer.quote(quote, for: stay, of: property, revision: revision)
  }
}

struct CheckOutsQuery: LiveQuery {
  private static let names = ["check_in"] + Criteria.names

  private let criteria: Criteria
  private let checkIn: Day

  init(_ query: [(name: String, value: String)]) throws {
    let parameters = try Parameters(query, known: Self.names)
    criteria = try Criteria(parameters)
    checkIn = try parameters.requiredDay("check_in")
  }

  var promoCode: String? { criteria.promoCode }
  var months: Range<Month> { CheckOut.days(from: checkIn).months }
  func isBrief(for property: Property) -> Bool { property.products.count <= 4 }

  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    let selection = try ResolvedCriteria(criteria, at: snapshot.property)
    let checkOuts = CheckOut.all(from: checkIn, for: selection, in: snapshot.grids, clock: clock)
    return Answer.checkOuts(checkOuts, from: checkIn, of: snapshot.property)
  }
}

/// It takes the shopping parameters too, so that a front-end can send the same ones everywhere.
struct PropertyQuery: LiveQuery {
  private let criteria: Criteria

  init(_ query: [(name: String, value: String)]) throws {
    criteria = try Criteria(Parameters(query, known: Criteria.names))
  }

  var promoCode: String? { criteria.promoCode }
  var months: Range<Month> { .none }
  func isBrief(for property: Property) -> Bool { true }

  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    _ = try ResolvedCriteria(criteria, at: snapshot.property)
    return Answer.property(snapshot.property, clock: clock)
  }
}

extension Range<Month> {
  static var none: Self { Month(number: 0)..<Month(number: 0) }
}

/// What a search across properties is asked.
package struct SearchQuery: Sendable {
  package enum Order: String, CaseIterable, Sendable { case code, total }

  /// A result's place in the order.
  struct Rank: Comparable, Sendable {
    /// 0 in a search by code.
    let total: Money
    let key: String

    static func < (left: Rank, right: Rank) -> Bool { (left.total, left.key) < (right.total, right.key) }

    var cursor: String { "\(total).\(key)" }
  }

  /// The most that one request looks at.
  static let maxProperties = 10_000
  package static let names =
    ["check_in", "check_out", "properties", "currency", "sort", "limit", "cursor"] + Criteria.partyNames

  let criteria: Criteria
  let keys: [String]?
  let currency: Currency?
  let order: Order
  let limit: Int
  let after: Rank?
  let stay: Stay

  package init(_ query: [(name: String, value: String)]) throws {
    let parameters = try Parameters(query, known: Self.names)
    criteria = try Criteria(parameters)
    keys = try parameters.list("properties", maxCount: Self.maxProperties, { Code($0)?.key }, expected: "codes")
    currency = try parameters.value("currency", Currency.init, expected: "an ISO 4217 code, such as EUR")
    let order = try parameters.choice("sort", Order.self) ?? .code
    self.order = order
    guard order == .code || currency != nil else { throw ParameterError("currency", "is required to sort by total.") }
    limit = try parameters.integer("limit", 1...500) ?? 50
    after = try parameters.value(
      "cursor",
      { text in
        let parts = text.split(separator: ".")
        guard parts.count == 2, let total = Money(parts[0]), let code = Code(parts[1]) else { return nil }
        return Rank(total: order == .total ? total : 0, key: code.key)
      }, expected: "the 'next' of an earlier page")
    stay = try Stay(checkIn: parameters.requiredDay("check_in"), checkOut: parameters.requiredDay("check_out"))
  }
}

extension BookingFilter {
  init(_ query: [(name: String, value: String)]) throws(ParameterError) {
    let parameters = try Parameters(
      query, known: ["from", "to", "status", "reference", "changed_since", "limit", "cursor"])
    self.init()
    nights = Period(from: try parameters.day("from"), to: try parameters.day("to"))
    if let from = nights.from, let to = nights.to, to < from { throw ParameterError("to", "must not be before from.") }
    status = try parameters.choice("status", Booking.Status.self)
    reference = try parameters.text("reference")
    changedSince = try parameters.integer("changed_since", 0...Int.max)
    limit = try parameters.integer("limit", 1...500) ?? limit
    cursor = try parameters.value("cursor", Cursor.init, expected: "the 'next' of an earlier page")
  }
}
