/// A stay that can be booked, with one product's total.
package struct PricedStay: Hashable, Sendable {
  package let stay: Stay
  /// An index into the property's products. For a combination, that of the first party.
  package let product: Int
  package let total: Money

  package var nightly: Money { total.dividedRounding(by: stay.length) }

  /// A stay whose floor is above this, by the night, is not better.
  @inline(__always)
  var nightlyCeiling: Double { total.roundedUp / Double(stay.length) }

  /// Ranks by total per night, then by length, then by product order.
  @inline(__always)
  func isBetter(than other: PricedStay) -> Bool {
    // Multiplying across compares the two averages exactly, with no division.
    let ours = total &* Money(other.stay.length)
    let theirs = other.total &* Money(stay.length)
    guard ours == theirs else { return ours < theirs }
    return (stay.length, product) < (other.stay.length, other.product)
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

  @inline(__always)
  mutating func loadPrices(of product: Product, _ stay: Stay) {
    let first = prices.start(of: product.index) &+ (stay.checkIn - nights.lowerBound)
    prices.load(&pricer.nights, plan: product.plan, from: first, count: stay.length)
  }

  /// The bookable product with the lowest total, the first on a tie, unless that is above
  /// `ceiling`.
  mutating func cheapest(for stay: Stay, upTo ceiling: Money?) -> PricedStay? {
    cheapest(of: products.indices, for: stay, upTo: ceiling)
  }

  /// The same among some of `products`.
  mutating func cheapest(of candidates: Range<Int>, for stay: Stay, upTo ceiling: Money?)
    -> PricedStay?
  {
    // The ceiling competes as a stay that loses every tie.
    let rival = ceiling.map { PricedStay(stay: stay, product: .max, total: $0) }
    let length = StayLengths(only: stay.length)
    return cheapest(of: candidates, from: stay.checkIn, among: length, beating: rival)
  }

  /// Takes each product's shortest stay among these lengths, and returns the best of them, if it
  /// beats `rival`. `candidates` are indices into `products`.
  mutating func cheapest(
    of candidates: Range<Int>, from checkIn: Day, among lengths: StayLengths,
    beating rival: PricedStay?
  ) -> PricedStay? {
    prepareFloors(for: lengths)
    let night = checkIn - nights.lowerBound
    var best = rival
    var ceiling = rival?.nightlyCeiling ?? .greatestFiniteMagnitude
    func consider(_ candidate: Int) {
      guard let priced = shortestStay(of: candidate, from: checkIn, among: lengths, upTo: ceiling)
      else { return }
      if let best, !priced.isBetter(than: best) { return }
      best = priced
      ceiling = priced.nightlyCeiling
    }

    // The candidate with the lowest floor is nearly always the best, and its price then rules out
    // all the others.
    let floors = lowestFloors(of: candidates, night: night, among: lengths)
    if floors.lowest <= ceiling { consider(floors.candidate) }
    if floors.secondLowest <= ceiling {
      for candidate in candidates where candidate != floors.candidate {
        let floor = nightlyFloor(of: listings[candidate], night: night, among: lengths)
        if floor <= ceiling { consider(candidate) }
      }
    }
    return best == rival ? nil : best
  }

  /// What none of these candidates can cost less than, by the night. It is infinite if none can be
  /// booked.
  mutating func nightlyFloor(of candidates: Range<Int>, for stay: Stay) -> Double {
    let length = StayLengths(only: stay.length)
    prepareFloors(for: length)
    let night = stay.checkIn - nights.lowerBound
    return lowestFloors(of: candidates, night: night, among: length).lowest
  }

  /// It may be `nil` if it costs more than `nightlyCeiling` by the night.
  private mutating func shortestStay(
    of candidate: Int, from checkIn: Day, among lengths: StayLengths, upTo nightlyCeiling: Double
  ) -> PricedStay? {
    let product = products[candidate]
    let bookable = self[product.index, checkIn].lengths & lengths
    guard let length = bookable.shortest else { return nil }
    let stay = Stay(checkIn: checkIn, length: length)
    let ceiling = nightlyCeiling * Double(length)
    guard let total = total(of: product, stay, upTo: ceiling) else { return nil }
    return PricedStay(stay: stay, product: product.index, total: total)
  }

  /// The two lowest floors among some candidates, and whose the lowest is.
  private typealias LowestFloors = (candidate: Int, lowest: Double, secondLowest: Double)

  @inline(__always)
  private func lowestFloors(
    of candidates: Range<Int>, night: Int, among lengths: StayLengths
  ) -> LowestFloors {
    var likeliest = candidates.lowerBound
    var lowest = Double.infinity
    var secondLowest = Double.infinity
    for candidate in candidates {
      let floor = nightlyFloor(of: listings[candidate], night: night, among: lengths)
      guard floor < secondLowest else { continue }
      secondLowest = max(lowest, floor)
      if floor < lowest { likeliest = candidate }
      lowest = min(lowest, floor)
    }
    return (likeliest, lowest, secondLowest)
  }

  /// What a product's shortest stay among these lengths cannot cost less than, by the night.
  /// Infinite if it has none.
  @inline(__always)
  private func nightlyFloor(of listing: Listing, night: Int, among lengths: StayLengths) -> Double {
    let bookable = cell(of: listing, night: night).lengths & lengths
    // The lowest bit is the shortest stay. With none, the count is 32, which the mask makes 0
    // nights, whose floor is infinite. That spares a branch that no processor could foretell.
    let length = bookable.bits.trailingZeroBitCount & 31
    let first = listing.firstSum &+ night
    let loadedSum = prices.sums[first &+ length] &- prices.sums[first]
    let ofLength = totalFloors.byLength[length]
    let loadedAverage = Double(loadedSum) * ofLength.shareOfOneNight
    let ownAverage = listing.floor(loadedAverage)
    return ofLength.floor(ownAverage)
  }

  @inline(__always)
  private mutating func prepareFloors(for lengths: StayLengths) {
    if totalFloors.byLength.isEmpty {
      totalFloors.byLength = Array(repeating: .noStay, count: Stay.maxNights + 1)
    }
    for length in lengths.subtracting(totalFloors.known) {
      let lastArrival = max(nights.lowerBound, nights.upperBound - length)
      let floor = grids.property.totalFloor(
        nights: length, arriving: nights.lowerBound...lastArrival, party: criteria.party,
        promotions: pricer.openPromotions, today: clock.today)
      totalFloors.byLength[length] = TotalFloors.Entry(
        floor: floor, shareOfOneNight: 1 / Double(length))
    }
    totalFloors.known = totalFloors.known | lengths
  }
}

/// `Property.totalFloor` for each length of stay that has been asked about.
struct TotalFloors {
  fileprivate struct Entry {
    static var noStay: Entry {
      Entry(floor: LinearFloor(slope: 0, offset: .infinity), shareOfOneNight: 0)
    }

    let floor: LinearFloor
    /// One over the length, since multiplying is quicker than dividing.
    let shareOfOneNight: Double
  }

  fileprivate var known = StayLengths.none
  fileprivate var byLength: [Entry] = []
}
