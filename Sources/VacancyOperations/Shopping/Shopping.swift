import VacancyDomain
import VacancyShopping
import VacancyStore

/// Grids that show every write committed before the request, and the time to read them at.
package typealias LiveGrids = (snapshot: Snapshot, clock: PropertyClock)

/// Each of these but the searches gives the grids that its query is answered from, so that the query
/// can be priced straight into the form that the caller wants. Their routes find those grids by a
/// shorter way, which starts on the event loop.
extension Operations {
  package static let calendar = Operation(for: .anyone) { (context, query: CalendarQuery) in
    let view = try context.backend.grids.view(of: context.key, reach: query.shape.monthsRead)
    try await context.judgePromoCode(of: query.criteria, at: view.snapshot.property)
    return view
  }

  /// The grids reach as far as a whole quote, whatever its `detail`.
  package static let quote = Operation(for: .anyone) { (context, query: QuoteQuery) in
    try await context.liveGrids(for: query.criteria) { property in
      property.daysRead(around: Quote.days(for: query.stay)).months
    }
  }

  package static let checkOuts = live(CheckOutsQuery.self)
  package static let combinations = live(CombinationsQuery.self)
  package static let describeProperty = live(PropertyQuery.self)

  package static let search = Operation(for: .anyone) { (context, query: SearchQuery) in
    try context.backend.grids.search(query, checkpoint: context.backend.requireCaller)
  }

  package static let listings = Operation(for: .anyone) { (context, query: ListingsQuery) in
    try context.backend.grids.listings(query, checkpoint: context.backend.requireCaller)
  }

  private static func live<Query: LiveQuery>(_: Query.Type) -> Operation<Query, LiveGrids> {
    Operation(for: .anyone) { context, query in
      try await context.liveGrids(for: query.criteria, months: query.monthsRead)
    }
  }
}

extension Context {
  fileprivate func liveGrids(
    for criteria: Criteria, months: (Property) -> Range<Month>
  ) async throws -> LiveGrids {
    let snapshot = try backend.grids.liveGrids(key, months: months)
    try await judgePromoCode(of: criteria, at: snapshot.property)
    return (snapshot, snapshot.property.clock(at: now))
  }

  /// Throws for a wrong code, and counts it as a guess.
  fileprivate func judgePromoCode(of criteria: Criteria, at property: Property) async throws {
    guard criteria.promoCode != nil else { return }
    try await backend.guessing(criteria.promoCode, at: key) {
      _ = try ResolvedCriteria(criteria, at: property)
    }
  }
}
