/// One property's month, with all that depends on neither the party nor the clock worked out.
package struct MonthGrid: Sendable {
  package let rates: RateGrid
  package let rooms: RoomGrid

  package init(rates: RateGrid, rooms: RoomGrid) {
    self.rates = rates
    self.rooms = rooms
  }
}

/// Some months of one property, all from one revision.
package struct Grids: Sendable {
  /// The most months that `monthsRead` goes beyond the one built.
  package static let monthsReached = 2

  package let property: Property
  package var months: MonthTable<MonthGrid>

  package init(property: Property, months: MonthTable<MonthGrid> = MonthTable()) {
    self.property = property
    self.months = months
  }

  /// Builds months from records that hold their `monthsRead`.
  package init(property: Property, months: some Sequence<Month>, from records: StoredMonths) {
    self.init(property: property)
    for (month, rates) in RateGrid.build(Array(months), of: property, from: records) {
      let rooms = RoomGrid(month, of: property, from: records)
      self.months[month] = MonthGrid(rates: rates, rooms: rooms)
    }
  }

  /// The months whose stored rates the grids of these are built from: all that a stay arriving in
  /// them can reach. From January, that takes in March.
  package static func monthsRead(toBuild months: some Sequence<Month>) -> [Month] {
    months.flatMap { month in
      let daysInReach = month.firstDay..<month.days.upperBound + Stay.maxNights
      return daysInReach.months
    }
  }

  package func covers(_ wanted: Range<Month>) -> Bool { wanted.allSatisfy(months.contains) }

  /// Each question says which days it reads, and its caller loads those first.
  subscript(month: Month) -> MonthGrid {
    guard let grid = months[month] else {
      preconditionFailure("The grid of \(month) was not loaded.")
    }
    return grid
  }

  package func restrictions(of product: Product, on day: Day) -> Restrictions {
    self[day.month].rates.restrictions(of: product.index, day: day.indexInMonth)
  }

}

extension PropertyClock {
  /// The months worth precomputing: those on sale, and a neighbour on each side for padded rows and
  /// a late batch.
  package var horizonMonths: Range<Month> { today.month - 1..<lastDay.month + 2 }
}
