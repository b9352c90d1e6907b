/// A stay that can be booked, with one product's total.
package struct PricedStay: Hashable, Sendable {
  package let stay: Stay
  /// An index into the property's products. For a combination, that of the first party.
  package let product: Int
  package let total: Money

  package var nightly: Money { total.dividedRounding(by: stay.length) }

  /// A stay whose floor is above this, by the night, is not better.
  @inline(__always)
  fileprivate var nightlyCeiling: Double { total.roundedUp / Double(stay.length) }

  /// Ranks by total per night, then by length, then by product order.
  @inline(__always)
  func isBetter(than other: PricedStay) -> Bool {
    let ours = total &* Money(other.stay.length)
    let theirs = other.total &* Money(stay.length)
    return ours < theirs || ours == theirs && (stay.length, product) < (other.stay.length, other.product)
  }
}

// Pricing the stays that can be booked.
extension Availability {
  @inline(__always)
  mutating func total(of product: Product, _ stay: Stay) -> Money {
    var ledger = NoLedger()
    loadPrices(of: product, stay)
    return pricer.total(of: product, stay, ledger: &ledger)
  }

  /// The whole bill, with the plan's terms of cancellation and payment.
  mutating func bill(of product: Product, _ stay: Stay) -> Bill {
    let property = grids.property
    loadPrices(of: product, stay)
    var bill = pricer.bill(of: product, stay)
    let cancellation = property.cancellationTerms(of: product, arriving: stay.checkIn)
    bill.cancellation = cancellation.penalties(on: bill, checkIn: stay.checkIn, zone: property.zone)
    if let payments = property.paymentTerms(of: product, arriving: stay.checkIn) {
      bill.payments = payments.instalments(of: bill, checkIn: stay.checkIn, today: clock.today)
    }
    return bill
  }

  @inline(__always)
  private mutating func loadPrices(of product: Product, _ stay: Stay) {
    prices.load(&pricer.nights, of: product.index, from: stay.checkIn - nights.lowerBound, count: stay.length)
  }

  /// The bookable product with the lowest total, the first on a tie, unless that is above `ceiling`.
  mutating func cheapest(for stay: Stay, upTo ceiling: Money?) -> PricedStay? {
    let rival = ceiling.map { PricedStay(stay: stay, product: .max, total: $0) }
    return cheapest(of: products.indices, from: stay.checkIn, among: StayLengths(only: stay.length), beating: rival)
  }

  /// Takes each product's shortest stay among these lengths, and returns the best of them, if it beats `rival`.
  /// `candidates` are indices into `products`.
  mutating func cheapest(
    of candidates: Range<Int>, from checkIn: Day, among lengths: StayLengths, beating rival: PricedStay?
  )
    -> PricedStay?
  {
    prepareFloors(for: lengths)
    let night = checkIn - nights.lowerBound
    var best = rival
    var ceiling = rival.map(\.nightlyCeiling) ?? .greatestFiniteMagnitude
    func price(_ candidate: Int) {
      guard let length = (cell(of: listings[candidate], night: night).lengths & lengths).shortest else { return }
      let stay = Stay(checkIn: checkIn, length: length)
      let priced = PricedStay(
        stay: stay, product: products[candidate].index, total: total(of: products[candidate], stay))
      guard best.map(priced.isBetter) ?? true else { return }
      best = priced
      ceiling = priced.nightlyCeiling
    }

    // The candidate with the lowest floor is nearly always the best, and its price then rules out all the others.
    var likeliest = candidates.lowerBound
    var lowest = Double.infinity
    var secondLowest = Double.infinity
    for candidate in candidates {
      let floor = nightlyFloor(of: listings[candidate], night: night, among: lengths)
      secondLowest = min(secondLowest, max(lowest, floor))
      if floor < lowest { likeliest = candidate }
      lowest = min(lowest, floor)
    }
    if lowest <= ceiling { price(likeliest) }
    if secondLowest <= ceiling {
      for candidate in candidates where candidate != likeliest {
        if nightlyFloor(of: listings[candidate], night: night, among: lengths) <= ceiling { price(candidate) }
      }
    }
    return best == rival ? nil : best
  }

  /// What a product's shortest stay among these lengths cannot cost less than, by the night. Infinite if it has none.
  @inline(__always)
  private func nightlyFloor(of listing: Listing, night: Int, among lengths: StayLengths) -> Double {
    guard let length = (cell(of: listing, night: night).lengths & lengths).shortest else { return .infinity }
    let average = Double(prices.sum(at: listing.firstSum, night: night, count: length)) / Double(length)
    return totalFloors.byLength[length](listing.floor(average))
  }

  @inline(__always)
  private mutating func prepareFloors(for lengths: StayLengths) {
    for length in StayLengths(bits: lengths.bits & ~totalFloors.known.bits) {
      let lastArrival = max(nights.lowerBound, nights.upperBound - length)
      totalFloors.byLength[length] = grids.property.totalFloor(
        nights: length, arriving: nights.lowerBound...lastArrival, party: criteria.party,
        promotions: pricer.openPromotions, today: clock.today)
    }
    totalFloors.known = totalFloors.known | lengths
  }
}

/// `Property.totalFloor` for each length of stay that has been asked about.
struct TotalFloors {
  var known = StayLengths.none
  var byLength = InlineArray<31, LinearFloor>(repeating: .identity)
}
