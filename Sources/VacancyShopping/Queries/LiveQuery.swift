import VacancyDomain
import VacancyStore

/// A query whose answer must show every write that was committed before it was asked.
package protocol LiveQuery: Sendable {
  var criteria: Criteria { get }
  /// The months of grids that it reads.
  var months: Range<Month> { get }

  init(_ items: QueryItems) throws
  /// Whether it is answered so quickly that an event loop can do it.
  func isBrief(for property: Property) -> Bool
  /// The answer as JSON.
  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8]
}

extension Range<Month> {
  /// No months at all, for a reader that needs only a property's settings.
  package static var none: Self { Month(number: 0)..<Month(number: 0) }
}
