import VacancyDomain
import VacancyJSON
import VacancyStore

/// A request for a property's description. It takes the shopping parameters too, so that a front-end can send the same
/// ones everywhere.
package struct PropertyQuery: LiveQuery {
  package let criteria: Criteria

  package init(_ items: QueryItems) throws {
    criteria = try Criteria(Parameters(items, known: Criteria.names))
  }

  package var months: Range<Month> { .none }

  package func isBrief(for property: Property) -> Bool { true }

  package func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8] {
    _ = try ResolvedCriteria(criteria, at: snapshot.property)
    return Answer.property(snapshot.property, clock: clock)
  }
}
