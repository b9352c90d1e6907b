// Turnover, gaps and extras depend on what is left on other nights than one, so no grid can hold
// them. They are applied to the cells afterwards, and only at a property or for a guest that has
// any.
extension Availability {
  mutating func applyTurnoverAndGaps() {
    guard !nights.isEmpty else { return }
    let property = grids.property
    for sold in productsByStock {
      let first = products[sold.lowerBound]
      let room = first.room
      let margins = RoomMargins(CollectionOfOne(property.rooms[room]))
      guard !margins.isEmpty else { continue }
      let turnoverNights = property.rooms[room].turnoverNights
      let free = NightCounts(for: first, over: margins.widen(nights), in: grids, today: clock.today)
      let runs = free.runs(ofAtLeast: criteria.rooms)
      // The cells already allow no more nights than are free, so only turnover takes any away.
      for candidate in sold where turnoverNights > 0 {
        let product = products[candidate]
        for checkIn in nights {
          limit(product, from: checkIn, toNights: runs[checkIn] - turnoverNights)
        }
      }
      guard property.rooms[room].gapMinNights != nil else { continue }
      for checkIn in nights where free[checkIn - 1] == 0 {
        offerGap(from: checkIn, length: runs[checkIn] - turnoverNights, under: products[sold])
      }
    }
  }

  /// Only the longest stay from a day can fill a gap. There are few such stays, so each is simply
  /// reviewed in full.
  private mutating func offerGap(
    from checkIn: Day, length: Int, under products: ArraySlice<Product>
  ) {
    guard Stay.allowedNights.contains(length), checkIn + length <= nights.upperBound else { return }
    let stay = Stay(checkIn: checkIn, length: length)
    let review = StayReview(stay, in: grids, today: clock.today)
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
        for checkIn in nights {
          limit(product, from: checkIn, toNights: isOffered ? runs[checkIn] : 0)
        }
      }
    }
  }
}
