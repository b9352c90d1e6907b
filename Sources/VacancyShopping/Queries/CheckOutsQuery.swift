import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for the days on which a stay could end.
package struct CheckOutsQuery: LiveQuery {
  private static let names = ["check_in", "parties"] + Criteria.names

  package let criteria: Criteria
  private let language: Language?
  private let checkIn: Day

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    criteria = try Criteria(parameters)
    language = try parameters.language()
    checkIn = try parameters.requiredDay("check_in")
  }

  package var days: Range<Day>? { CheckOut.days(from: checkIn) }

  package func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    let resolved = try ResolvedCriteria(criteria, at: snapshot.property)
    let checkOuts = CheckOut.all(from: checkIn, for: resolved, in: snapshot.grids, clock: clock)
    return Answer.checkOuts(checkOuts, from: checkIn, of: snapshot.property, language: language)
  }
}
