/// Tests one stay against every rule, and says which it breaks. It looks up the stay's grids once
/// for all products.
struct StayReview {
  let stay: Stay
  private let grids: Grids
  private let today: Day
  /// For each night, then for the day of departure.
  private let days: [(grid: MonthGrid, day: Int)]

  /// Takes grids that hold `Property.daysRead(around: stay.days)`. The stay may be longer than a
  /// guest can shop for.
  init(_ stay: Stay, in grids: Grids, today: Day) {
    self.today = today
    self.stay = stay
    self.grids = grids
    var days: [(grid: MonthGrid, day: Int)] = []
    days.reserveCapacity(stay.length + 1)
    for month in stay.days.months {
      let grid = grids[month]
      let first = month.firstDay
      for day in month.days.clamped(to: stay.days) { days.append((grid, day - first)) }
    }
    self.days = days
  }

  /// The fewest rooms free on any night, turnover nights included.
  func roomsLeft(_ product: Product) -> Int {
    var least = Int.max
    for index in 0..<stay.length + product.turnoverNights {
      least = min(least, free(product, index))
    }
    return least
  }

  /// The fewest of an extra left on any night.
  func stockLeft(ofExtra extra: Int) -> Int {
    (0..<stay.length).map { stockLeft(extra, $0) }.min() ?? 0
  }

  /// Whether no room is free on the night before the stay, nor on the first after it and its
  /// turnover. It is never so for a room type without `gap_min_nights`.
  func fillsGap(_ product: Product) -> Bool {
    guard product.gapMinNights != nil else { return false }
    let nightBefore = -1
    let nightAfter = stay.length + product.turnoverNights
    return free(product, nightBefore) == 0 && free(product, nightAfter) == 0
  }

  /// Every reason that holds for a guest who is shopping, in order.
  func reasons(against product: Product, in availability: borrowing Availability) -> [Reason] {
    let extras = availability.criteria.extras
    return reasons(
      against: product, party: availability.criteria.party, extras: extras.chosen,
      clock: availability.clock,
      price: { night in availability.price(of: product.index, on: night) },
      roomsWanted: { _ in availability.criteria.rooms },
      extrasWanted: { extra, _ in extras.count(of: extra) })
  }

  /// Every reason that holds for one room of a sale, in order. A sale that tests only some rules
  /// filters them by `kind`.
  ///
  /// - Parameters:
  ///   - party: The whole party, with its infants.
  ///   - roomsWanted: How many rooms must be free on a night, or on a turnover night.
  ///   - extrasWanted: How many of one of `extras` must be left on a night.
  func reasons(
    against product: Product, party: Party, extras: ExtraCounts = .none, clock: PropertyClock,
    roomsWanted: (Day) -> Int = { _ in 1 },
    extrasWanted: ((_ extra: Int, _ night: Day) -> Int)? = nil
  ) -> [Reason] {
    reasons(
      against: product, party: grids.property.representative(of: party), extras: extras.chosen,
      clock: clock,
      price: { night in grids.price(of: product, on: night, for: party) },
      roomsWanted: roomsWanted,
      extrasWanted: { extra, night in extrasWanted?(extra, night) ?? extras.count(of: extra) })
  }

  @inline(__always)
  private func reasons(
    against product: Product, party: Party, extras: IndexMask, clock: PropertyClock,
    price: (Day) -> Price, roomsWanted: (Day) -> Int, extrasWanted: (Int, Day) -> Int
  ) -> [Reason] {
    var reasons: [Reason] = []
    /// Adds a reason with the nights, among the first `count`, that it holds on.
    func check(
      _ reason: ([Day]) -> Reason, nights count: Int, holdsOn holds: (_ index: Int) -> Bool
    ) {
      var nights: [Day] = []
      for index in 0..<count where holds(index) { nights.append(stay.checkIn + index) }
      if !nights.isEmpty { reasons.append(reason(nights)) }
    }

    addReasons(ofTiming: product.conditions, by: clock, to: &reasons)
    let fits = product.fits(party)
    if !fits { reasons.append(product.capacity.reasonAgainst(tooLarge: party)) }

    check(Reason.soldOut, nights: stay.length + product.turnoverNights) { index in
      free(product, index) < roomsWanted(stay.checkIn + index)
    }
    if fits {
      check(Reason.noPrice, nights: stay.length) { index in price(stay.checkIn + index) == 0 }
    }
    check(Reason.stopSell, nights: stay.length) { index in
      restrictions(of: product, index).stopSell
    }
    addReasons(ofEndsAndLength: product, to: &reasons)

    for extra in extras {
      let code = grids.property.charges[extra].code
      let reason = { (dates: [Day]) in Reason.extraUnavailable(extra: code, dates: dates) }
      check(reason, nights: stay.length) { index in
        guard product.extras.contains(extra) else { return true }
        return stockLeft(extra, index) < extrasWanted(extra, stay.checkIn + index)
      }
    }
    return reasons
  }

  /// The stay is booked too late or too early.
  @inline(__always)
  private func addReasons(
    ofTiming conditions: StayConditions, by clock: PropertyClock, to reasons: inout [Reason]
  ) {
    if stay.checkIn < clock.firstDay { reasons.append(.past(firstDay: clock.firstDay)) }
    if stay.checkOut > clock.lastDay { reasons.append(.beyondHorizon(lastDay: clock.lastDay)) }
    let advance = clock.advance(of: stay.checkIn)
    if advance < conditions.minAdvanceDays {
      reasons.append(.minAdvance(conditions.minAdvanceDays))
    }
    if advance > conditions.maxAdvanceDays {
      reasons.append(.maxAdvance(conditions.maxAdvanceDays))
    }
  }

  /// The stay starts or ends on a day that is closed to that, or has the wrong length.
  @inline(__always)
  private func addReasons(ofEndsAndLength product: Product, to reasons: inout [Reason]) {
    let arrival = restrictions(of: product, 0)
    let departure = restrictions(of: product, stay.length)
    if arrival.closedToArrival { reasons.append(.closedToArrival(stay.checkIn)) }
    if departure.closedToDeparture { reasons.append(.closedToDeparture(stay.checkOut)) }

    let bounds = lengthBounds(of: product)
    if stay.length < bounds.shortest { reasons.append(.minStay(bounds.shortest)) }
    if stay.length > bounds.longest { reasons.append(.maxStay(bounds.longest)) }
    if arrival.stayLengths != .all, !arrival.stayLengths.contains(stay.length) {
      reasons.append(.stayLength(arrival.stayLengths))
    }
  }

  private func lengthBounds(of product: Product) -> LengthBounds {
    var bounds = LengthBounds(arrival: restrictions(of: product, 0), within: product.conditions)
    for index in 0..<stay.length { bounds.include(restrictions(of: product, index)) }
    if let gapMinNights = product.gapMinNights, fillsGap(product) {
      let planMinNights = grids.property.plans[product.plan].conditions.minNights
      bounds.lowerMinimum(to: max(gapMinNights, planMinNights))
    }
    return bounds
  }

  private func restrictions(of product: Product, _ index: Int) -> Restrictions {
    days[index].grid.rates.restrictions(of: product.index, day: days[index].day)
  }

  /// The index counts from check-in, and may lie outside the stay.
  private func free(_ product: Product, _ index: Int) -> Int {
    guard days.indices.contains(index) else {
      return grids.free(for: product, on: stay.checkIn + index, today: today)
    }
    let rooms = RoomsOnSale(days[index].grid.rooms, at: grids.property, on: today)
    return rooms.free(for: product, day: days[index].day)
  }

  private func stockLeft(_ extra: Int, _ index: Int) -> Int {
    days[index].grid.rooms.stockLeft(extra: extra, day: days[index].day)
  }
}
