/// A product for each party, with no room type used more often than it has rooms free.
package struct Combination: Sendable {
  /// One for each party, in their order.
  package let rooms: [PricedStay]

  package var total: Money { rooms.map(\.total).reduce(0, +) }
}

/// What each of several parties can book for one stay, and the cheapest way to lodge them all.
package struct Combinations: Sendable {
  /// Each party's own quote, without alternatives.
  package let quotes: [Quote]
  package let cheapest: Combination?

  /// Takes grids that hold `Property.daysRead(around: stay.days)`.
  package init(_ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock) {
    quotes = criteria.eachParty.map { Quote(withoutAlternatives: stay, for: $0, in: grids, clock: clock) }
    var finder = CombinationFinder(grids, nights: stay.nights, for: criteria, clock: clock)
    cheapest = finder.cheapestCombination(for: stay)
  }
}
