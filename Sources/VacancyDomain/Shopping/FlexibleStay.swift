/// A stay of one length, which may start on any of several days.
package struct FlexibleStay: Hashable, Sendable {
  /// How many days either way a guest may let a stay move.
  package static let allowedFlex = 0...7

  private let arrivals: Range<Day>
  private let arrivalDays: Weekdays
  private let length: Int

  /// A stay that may move by up to `flex` days either way.
  package init(_ stay: Stay, flex: Int = 0) {
    arrivals = stay.checkIn - flex..<stay.checkIn + (flex + 1)
    arrivalDays = .all
    length = stay.length
  }

  /// A stay that starts in a month, and may end in the next. `nights` must be among `Stay.allowedNights`.
  package init(month: Month, nights: Int, arrivalDays: Weekdays = .all) {
    arrivals = month.days
    self.arrivalDays = arrivalDays
    length = nights
  }

  /// The days whose grids it reads, or `nil` if none of its stays is within the horizon.
  package func daysRead(by clock: PropertyClock) -> Range<Day>? {
    guard let checkIns = checkIns(within: clock) else { return nil }
    return clock.daysRead(around: nights(from: checkIns))
  }

  /// The offer with the lowest total, and the earliest of equals, unless that is above `ceiling`.
  package func cheapest(upTo ceiling: Money?, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
    -> PricedStay?
  {
    guard let checkIns = checkIns(within: clock) else { return nil }
    var availability = Availability(grids, nights: nights(from: checkIns), for: criteria, clock: clock)
    var best: PricedStay?
    var ceiling = ceiling
    for checkIn in checkIns where arrivalDays.contains(checkIn) {
      guard let offer = availability.cheapest(for: Stay(checkIn: checkIn, length: length), upTo: ceiling) else {
        continue
      }
      best = offer
      // A later stay must be cheaper to take its place.
      ceiling = offer.total - 1
    }
    return best
  }

  /// A figure that the total of `cheapest` is not below, or `nil` if there is sure to be no offer. It reads the loaded
  /// prices and no rule, so it takes a small part of the time.
  package func floor(for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock) -> Double? {
    guard let checkIns = checkIns(within: clock) else { return nil }
    let property = grids.property
    let party = criteria.party
    let stretches = grids.stretches(of: nights(from: checkIns))
    var arrivals = DayMask()
    for checkIn in checkIns where arrivalDays.contains(checkIn) { arrivals.insert(checkIn - checkIns.lowerBound) }

    // By plan, the least that its cheapest stay can cost on average for a night.
    var averages = [Double](repeating: .infinity, count: property.plans.count)
    var window = CheapestWindow(length: length, arrivals: arrivals)
    for index in property.loadedProducts where property.products[index].fits(party) {
      let product = property.products[index]
      window.startAgain()
      for stretch in stretches { stretch.forEachPrice(of: product, for: party, at: property) { window.add($0) } }
      guard let sum = window.lowestSum else { continue }
      averages[product.plan] = min(averages[product.plan], Double(sum) / Double(length))
    }
    for (plan, parent) in property.derivedPlans where averages[parent].isFinite {
      var floor: LinearFloor?
      for stretch in stretches {
        let rate = PartyRate(plan: plan, standardGuests: 1, of: property, for: party, season: stretch.season)
        floor = DerivedRate(rate).floor.lowest(with: floor)
      }
      averages[plan] = max(0, LinearFloor.identity.then(floor ?? .identity)(averages[parent]))
    }

    guard let average = averages.min(), average.isFinite else { return nil }
    let open = property.promotions.open(on: clock.today, promoCode: criteria.promoCode)
    let floor = property.totalFloor(
      nights: length, arriving: checkIns, party: party, promotions: open, today: clock.today)
    return floor(average) * Double(length)
  }

  private func checkIns(within clock: PropertyClock) -> ClosedRange<Day>? {
    let first = max(arrivals.lowerBound, clock.firstDay)
    let last = min(arrivals.upperBound - 1, clock.lastDay - length)
    return first <= last ? first...last : nil
  }

  private func nights(from checkIns: ClosedRange<Day>) -> Range<Day> {
    checkIns.lowerBound..<checkIns.upperBound + length
  }
}

/// Takes the prices of up to 60 nights in turn, and finds the lowest sum of so many in a row.
private struct CheapestWindow {
  /// Stands for a night with no price. It is more than any whole stay costs, and 60 of it still fit the sums.
  private static var unpriced: Price { 1 << 50 }

  private let length: Int
  /// The nights that a stay may start on, by their indices.
  private let arrivals: DayMask
  /// The sum of the prices before each night.
  private var sums = InlineArray<61, Price>(repeating: 0)
  private var count = 0
  private var lowest = Self.unpriced

  @inline(__always)
  init(length: Int, arrivals: DayMask) {
    self.length = length
    self.arrivals = arrivals
  }

  var lowestSum: Price? { lowest < Self.unpriced ? lowest : nil }

  @inline(__always)
  mutating func startAgain() {
    count = 0
    lowest = Self.unpriced
  }

  @inline(__always)
  mutating func add(_ price: Price) {
    var sums = sums.mutableSpan
    let sum = sums[count] &+ (price == 0 ? Self.unpriced : price)
    count &+= 1
    sums[count] = sum
    let arrival = count &- length
    if arrival >= 0, arrivals.contains(arrival) { lowest = min(lowest, sum &- sums[arrival]) }
  }
}
