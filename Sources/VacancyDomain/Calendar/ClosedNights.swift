extension StoredMonths {
  /// The nights on which a room type has no room free, or is stop-sold on every plan.
  package func closedNights(room: Int, of property: Property, among nights: Range<Day>) -> [Day] {
    let grids = Grids(property: property, months: nights.months, from: self)
    let products = property.products.filter { $0.room == room }
    return nights.filter { night in
      grids.free(room: room, on: night) == 0
        || !products.isEmpty && products.allSatisfy { grids.restrictions(of: $0, on: night).stopSell }
    }
  }
}
