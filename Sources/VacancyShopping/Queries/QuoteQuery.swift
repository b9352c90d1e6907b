import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for the price of one stay.
package struct QuoteQuery: LiveQuery {
  package enum Detail: String, CaseIterable, Sendable { case full, totals }

  package static let names = ["check_in", "check_out", "detail", "extras"] + Criteria.names

  package let criteria: Criteria
  package let language: Language?
  package let detail: Detail
  package let stay: Stay

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    criteria = try Criteria(parameters)
    language = try parameters.language()
    detail = try parameters.choice("detail", Detail.self) ?? .full
    stay = try parameters.stay()
  }

  package var days: Range<Day>? { detail == .full ? Quote.days(for: stay) : stay.days }

  /// The whole quote, whatever the `detail`. The grids must reach as far as its alternatives.
  package func quote(from snapshot: Snapshot, clock: PropertyClock) throws -> Quote {
    let resolved = try ResolvedCriteria(criteria, at: snapshot.property)
    return Quote(stay, for: resolved, in: snapshot.grids, clock: clock)
  }

  package func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    let property = snapshot.property
    let resolved = try ResolvedCriteria(criteria, at: property)
    switch detail {
    case .totals:
      let offers = Quote.totals(stay, for: resolved, in: snapshot.grids, clock: clock)
      return Answer.totals(offers, for: stay, of: property, revision: snapshot.revision)
    case .full:
      return Answer.quote(
        stay, for: resolved, in: snapshot.grids, clock: clock, revision: snapshot.revision,
        language: language)
    }
  }
}
