extension Property {
  /// For each product, the days among these on which some party can start some stay. The records must hold those days
  /// and the 30 after them.
  package func bookableArrivals(on days: Range<Day>, from records: StoredMonths, clock: PropertyClock) throws -> [[Day]]
  {
    let nights = days.lowerBound..<days.upperBound + Stay.maxNights
    // One adult fits every room, and is priced wherever any party is.
    let selection = try ResolvedCriteria(Criteria(party: Party(adults: 1)), at: self)
    let grids = Grids(property: self, months: nights.months, from: records)
    let availability = Availability(grids, nights: nights, for: selection, clock: clock)
    return products.indices.map { product in days.filter { !availability[product, $0].lengths.isEmpty } }
  }
}
