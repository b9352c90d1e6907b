import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for a room for each of several parties.
package struct CombinationsQuery: LiveQuery {
  package static let names = ["check_in", "check_out", "parties", "lang"] + Criteria.productNames

  package let criteria: Criteria
  package let language: Language?
  package let stay: Stay

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    guard parameters.has("parties") else {
      throw ParameterError("parties", "is required, as in 2,2-4-9.")
    }
    criteria = try Criteria(parameters)
    language = try parameters.language()
    stay = try parameters.stay()
  }

  package var days: Range<Day>? { stay.days }

  package func combinations(from snapshot: Snapshot, clock: PropertyClock) throws -> Combinations {
    let resolved = try ResolvedCriteria(criteria, at: snapshot.property)
    return Combinations(stay, for: resolved, in: snapshot.grids, clock: clock)
  }

  package func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    let found = try combinations(from: snapshot, clock: clock)
    return Answer.combinations(
      found, for: stay, of: snapshot.property, revision: snapshot.revision, language: language)
  }
}
