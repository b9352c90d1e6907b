extension Property {
  /// For each product, the days among these on which some party can start some stay. The records
  /// must hold `daysRead(around:)` those days and the 30 after them.
  package func bookableArrivals(
    on days: Range<Day>, from records: StoredMonths, clock: PropertyClock
  ) throws -> [[Day]] {
    let nights = days.lowerBound..<days.upperBound + Stay.maxNights
    // One adult fits every room, and has a price wherever any party has.
    let criteria = ResolvedCriteria(everyProductFor: Party(adults: 1))
    let grids = Grids(property: self, months: daysRead(around: nights).months, from: records)
    let availability = Availability(grids, nights: nights, for: criteria, clock: clock)
    return products.indices.map { product in
      days.filter { !availability[product, $0].lengths.isEmpty }
    }
  }
}
