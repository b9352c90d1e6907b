import VacancyDomain
import VacancyStore

/// A query whose answer must show every write that was committed before it was asked.
package protocol LiveQuery: Sendable {
  var criteria: Criteria { get }
  /// The days that it decides on, or `nil` if it needs only the property's settings.
  var days: Range<Day>? { get }

  init(_ items: QueryItems) throws
  /// About the longest that its answer can take.
  func cost(at property: Property) -> Duration
  /// The answer as JSON.
  func answer(from snapshot: Snapshot, clock: PropertyClock) throws -> [UInt8]
}

extension LiveQuery {
  /// The months of grids that it reads. Turnover and gaps make those reach beyond its own days.
  package func monthsRead(at property: Property) -> Range<Month> {
    guard let days else { return .none }
    return property.daysRead(around: days).months
  }
}

extension Range<Month> {
  /// No months at all, for a reader that needs only a property's settings.
  package static var none: Self { Month(number: 0)..<Month(number: 0) }
}
