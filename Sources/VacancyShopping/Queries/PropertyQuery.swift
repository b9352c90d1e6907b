import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for a property's description. It takes the shopping parameters too, so that a
/// front-end can send the same ones everywhere.
package struct PropertyQuery: LiveQuery {
  private static let names = ["parties"] + Criteria.names

  package let criteria: Criteria
  private let language: Language?

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    criteria = try Criteria(parameters)
    language = try parameters.language()
  }

  package var days: Range<Day>? { nil }

  package func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    _ = try ResolvedCriteria(criteria, at: snapshot.property)
    return Answer.publicSettings(
      of: snapshot.property, clock: clock, promoCode: criteria.promoCode, language: language)
  }
}
