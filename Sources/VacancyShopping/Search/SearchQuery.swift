import VacancyDomain
import VacancyJSON

/// A request for each property's cheapest offer.
package struct SearchQuery: Sendable {
  package enum Order: String, CaseIterable, Sendable { case code, total }

  /// A result's place in the order.
  struct Rank: Comparable, Sendable {
    /// 0 in a search by code.
    let total: Money
    let key: String

    static func < (left: Rank, right: Rank) -> Bool {
      (left.total, left.key) < (right.total, right.key)
    }

    var cursor: String { "\(total).\(key)" }
  }

  /// The most properties that one request looks at.
  static let maxProperties = 10_000
  package static let names =
    ["check_in", "check_out", "flex", "month", "nights", "arrival_days"]
    + ["properties", "currency", "sort", "limit", "cursor", "lang"] + Criteria.partyNames

  let criteria: Criteria
  let keys: [String]?
  let currency: Currency?
  let order: Order
  let limit: Int
  /// Where the previous page ended.
  let after: Rank?
  let stay: FlexibleStay
  /// Whether the guest leaves the dates open, so that each result must say its own.
  package let isFlexible: Bool
  package let language: Language?

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    criteria = try Criteria(parameters)
    language = try parameters.language()
    keys = try parameters.list(
      "properties", maxCount: Self.maxProperties, { Code($0)?.key }, expected: "codes")
    currency = try parameters.value(
      "currency", Currency.init, expected: "an ISO 4217 code, such as EUR")
    let order = try parameters.choice("sort", Order.self) ?? .code
    self.order = order
    guard order == .code || currency != nil else {
      throw ParameterError("currency", "is required to sort by total.")
    }
    limit = try parameters.integer("limit", 1...500) ?? 50
    after = try parameters.value(
      "cursor", { Rank(cursor: $0, order: order) }, expected: "the 'next' of an earlier page")
    stay = try Self.stay(in: parameters)
    isFlexible = parameters.has("flex") || parameters.has("month")
  }

  /// A page of results as JSON.
  package func answer(_ results: [SearchResult], next: String?) -> [UInt8] {
    Answer.search(results, next: next, language: language, withDates: isFlexible)
  }

  private static func stay(in parameters: Parameters) throws -> FlexibleStay {
    guard let month = try parameters.month() else {
      if let name = ["nights", "arrival_days"].first(where: parameters.has) {
        throw ParameterError(name, "goes only with month.")
      }
      let flex = try parameters.integer("flex", FlexibleStay.allowedFlex)
      return FlexibleStay(try parameters.stay(), flex: flex ?? 0)
    }
    try parameters.refuse(["check_in", "check_out", "flex"], beside: "month")
    guard let nights = try parameters.integer("nights", Stay.allowedNights) else {
      throw ParameterError("nights", "is required with month.")
    }
    let arrivalDays = try parameters.list(
      "arrival_days", maxCount: 7, { Weekday(named: String($0)) },
      expected: "days of the week, such as fri")
    return FlexibleStay(
      month: month, nights: nights, arrivalDays: arrivalDays.map(Weekdays.init) ?? .all)
  }
}

extension SearchQuery.Rank {
  fileprivate init?(cursor: String, order: SearchQuery.Order) {
    let parts = cursor.split(separator: ".")
    guard parts.count == 2, let total = Money(parts[0]), let code = Code(parts[1]) else {
      return nil
    }
    self.init(total: order == .total ? total : 0, key: code.key)
  }
}
