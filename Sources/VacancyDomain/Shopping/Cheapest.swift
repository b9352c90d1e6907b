/// A stay that can be booked, with one product's total.
package struct PricedStay: Hashable, Sendable {
  package let stay: Stay
  /// An index into the property's products. For a combination, that of the first party.
  package let product: Int
  package let total: Money

  package var nightly: Money { total.dividedRounding(by: stay.length) }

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
    for night in 0..<stay.length { pricer.nights[night] = price(of: product.index, on: stay.checkIn + night) }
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
    var best = rival
    for candidate in candidates {
      let index = products[candidate].index
      guard let length = (self[index, checkIn].lengths & lengths).shortest else { continue }
      let stay = Stay(checkIn: checkIn, length: length)
      if let best, !mayBeat(best, candidate: candidate, stay) { continue }
      let priced = PricedStay(stay: stay, product: index, total: total(of: products[candidate], stay))
      if best.map(priced.isBetter) ?? true { best = priced }
    }
    return best == rival ? nil : best
  }

  /// Most products are so much dearer than the best that a lower bound rules them out, before they are priced.
  @inline(__always)
  private func mayBeat(_ best: PricedStay, candidate: Int, _ stay: Stay) -> Bool {
    let index = products[candidate].index
    let undiscounted = sum(of: index, from: stay.checkIn, nights: stay.length)
    let discounted = pricer.discountBound.leastLeft(of: undiscounted, nights: stay.length)
    guard PricedStay(stay: stay, product: index, total: Money(discounted)).isBetter(than: best) else { return false }
    let charged = Money(discounted) &+ pricer.leastCharges(products[candidate].charges, on: stay, worth: discounted)
    return PricedStay(stay: stay, product: index, total: charged).isBetter(than: best)
  }
}
