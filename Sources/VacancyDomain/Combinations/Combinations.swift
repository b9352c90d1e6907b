/// A product for each party, with no room type used more often than it has rooms free.
package struct Combination: Sendable {
  /// One for each party, in their order.
  package let rooms: [PricedStay]

  package var total: Money { rooms.map(\.total).reduce(0, +) }
}

/// What each of several parties can book for one stay, and the cheapest way to lodge them all.
package struct Combinations {
  /// One for each party.
  package let quoters: [Quoter]
  package let cheapest: Combination?

  /// Each party's own quote, without alternatives.
  package var quotes: [Quote] { quoters.map(Quote.init(withoutAlternatives:)) }

  /// Takes grids that hold `Property.daysRead(around: stay.days)`.
  package init(_ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
  {
    var finder = CombinationFinder(grids, nights: stay.nights, for: criteria, clock: clock)
    cheapest = finder.cheapestCombination(for: stay)
    quoters = finder.parties.map { Quoter(stay, in: $0) }
  }
}
