import VacancyDomain
import VacancyJSON

/// A request for the month view.
package struct CalendarQuery: Hashable, Sendable {
  package static let names =
    ["month", "months", "nights", "week_start", "pad", "parties"] + Criteria.names

  package let criteria: Criteria
  package private(set) var shape = CalendarShape()

  package init(_ items: QueryItems) throws {
    let parameters = try Parameters(items, known: Self.names)
    criteria = try Criteria(parameters)
    // A month view has no text to translate, so the language is checked and not kept, and all share
    // one answer.
    _ = try parameters.language()
    shape.month = try parameters.month()
    shape.months = try parameters.integer("months", CalendarShape.allowedMonths) ?? shape.months
    shape.nights = try parameters.integer("nights", Stay.allowedNights)
    shape.weekStart = try parameters.choice("week_start", Weekday.self) ?? shape.weekStart
    shape.padding = try parameters.choice("pad", MonthLayout.Padding.self) ?? shape.padding
  }

  package func monthView(from view: GridView, checkpoint: () throws -> Void = {}) throws
    -> MonthView
  {
    let resolved = try ResolvedCriteria(criteria, at: view.snapshot.property)
    return try MonthView(
      shape, for: resolved, in: view.snapshot.grids, clock: view.clock, checkpoint: checkpoint)
  }

  /// The month view as JSON. `checkpoint` is called now and then, and can stop the work by
  /// throwing.
  package func answer(from view: GridView, checkpoint: () throws -> Void = {}) throws -> [UInt8] {
    let months = try monthView(from: view, checkpoint: checkpoint)
    return Answer.calendar(
      months, of: view.snapshot.property, clock: view.clock,
      revision: view.snapshot.revision, stale: view.isStale)
  }
}
