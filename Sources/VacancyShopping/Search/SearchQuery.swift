import VacancyDomain
import VacancyJSON

/// A request for the cheapest offer of each property, or of each room type.
package struct SearchQuery: Sendable {
  package enum Order: String, CaseIterable, Sendable { case code, total, distance }

  /// The most properties that one request looks at.
  static let maxProperties = 10_000
  static let pageSizes = 1...500
  static let usualPageSize = 50
  package static let names =
    ["check_in", "check_out", "flex", "month", "nights", "arrival_days"]
    + ["properties", "currency", "max_total", "sort", "limit", "cursor", "lang"]
    + Criteria.partyNames + Wishes.names

  let criteria: Criteria
  let keys: [String]?
  let currency: Currency?
  package let wishes: Wishes
  let maxTotal: Money?
  let order: Order
  let limit: Int
  /// Where the previous page ended.
  let after: SearchRank?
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
    wishes = try Wishes(parameters)
    maxTotal = try parameters.maxTotal(in: currency)
    order = try parameters.choice("sort", Order.self) ?? .code
    if order == .total, currency == nil {
      throw ParameterError("currency", "is required to sort by total.")
    }
    if order == .distance, wishes.vicinity == nil {
      throw ParameterError("near", "is required to sort by distance.")
    }
    limit = try parameters.integer("limit", Self.pageSizes) ?? Self.usualPageSize
    after = try parameters.cursor(hasFigure: order != .code)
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
