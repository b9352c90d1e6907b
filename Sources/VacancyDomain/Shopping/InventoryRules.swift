// Turnover, gaps and extras depend on what is left on other nights than one, so no grid can hold them. They are applied
// to the cells afterwards, and only at a property or for a guest that has any.
extension Availability {
  mutating func applyTurnoverAndGaps() {
    guard !nights.isEmpty else { return }
    let property = grids.property
    for (room, roomType) in property.rooms.enumerated() {
      let margins = RoomMargins([roomType])
      guard !margins.isEmpty else { continue }
      let sold = products.filter { $0.room == room }
      let free = NightCounts(room: room, over: margins.widen(nights), in: grids)
      let runs = free.runs(ofAtLeast: criteria.rooms)
      for checkIn in nights {
        let longest = runs[checkIn] - roomType.turnoverNights
        for product in sold { limit(product, from: checkIn, toNights: longest) }
        if roomType.gapMinNights != nil, free[checkIn - 1] == 0 {
          offerGap(from: checkIn, length: longest, under: sold)
        }
      }
    }
  }

  /// Only the longest stay from a day can fill a gap. There are few such stays, so each is simply reviewed in full.
  private mutating func offerGap(from checkIn: Day, length: Int, under products: [Product]) {
    guard Stay.allowedNights.contains(length), checkIn + length <= nights.upperBound else { return }
    let stay = Stay(checkIn: checkIn, length: length)
    let review = StayReview(stay, in: grids)
    for product in products where !isBookable(product, stay) && review.fillsGap(product) {
      if review.reasons(against: product, in: self).isEmpty { allow(product, stay) }
    }
  }

  mutating func applyExtras() {
    for extra in criteria.extras.chosen {
      let stock = NightCounts(extra: extra, over: nights, in: grids)
      let runs = stock.runs(ofAtLeast: criteria.extras.count(of: extra))
      for product in products {
        let isOffered = product.extras.contains(extra)
        for checkIn in nights { limit(product, from: checkIn, toNights: isOffered ? runs[checkIn] : 0) }
      }
    }
  }
}
