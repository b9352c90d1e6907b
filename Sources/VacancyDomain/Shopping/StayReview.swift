/// The grids of the days of one stay, looked up once for all products.
struct StayReview {
  let stay: Stay
  /// For each night, then for the day of departure.
  private let days: [(grid: MonthGrid, day: Int)]

  init(_ stay: Stay, in grids: Grids) {
    self.stay = stay
    var days: [(grid: MonthGrid, day: Int)] = []
    days.reserveCapacity(stay.length + 1)
    for month in stay.days.months {
      let (grid, first) = (grids[month], month.firstDay)
      for day in month.days.clamped(to: stay.days) { days.append((grid, day - first)) }
    }
    self.days = days
  }

  private func restrictions(of product: Product, _ index: Int) -> Restrictions {
    days[index].grid.rates.restrictions(of: product.index, day: days[index].day)
  }

  private func free(_ product: Product, _ index: Int) -> Int {
    days[index].grid.rooms.free(room: product.room, day: days[index].day)
  }

  /// The fewest rooms free on any night.
  func roomsLeft(_ product: Product) -> Int {
    var least = Int.max
    for index in 0..<stay.length { least = min(least, free(product, index)) }
    return least
  }

  /// Every reason that holds, in order. `wanted` gives the rooms that must be free on a night.
  func reasons(against product: Product, in availability: borrowing Availability, wanted: (Day) -> Int) -> [Reason] {
    let (clock, party, conditions) = (availability.clock, availability.selection.party, product.conditions)
    var reasons: [Reason] = []
    func check(_ reason: ([Day]) -> Reason, holdsOn holds: (Int) -> Bool) {
      var nights: [Day] = []
      for index in 0..<stay.length where holds(index) { nights.append(stay.checkIn + index) }
      if !nights.isEmpty { reasons.append(reason(nights)) }
    }

    if stay.checkIn < clock.firstDay { reasons.append(.past(firstDay: clock.firstDay)) }
    if stay.checkOut > clock.lastDay { reasons.append(.beyondHorizon(lastDay: clock.lastDay)) }
    let advance = clock.advance(of: stay.checkIn)
    if advance < conditions.minAdvanceDays { reasons.append(.minAdvance(conditions.minAdvanceDays)) }
    if advance > conditions.maxAdvanceDays { reasons.append(.maxAdvance(conditions.maxAdvanceDays)) }
    let fits = product.fits(party)
    if !fits { reasons.append(.partyTooLarge(maxAdults: product.maxAdults, maxGuests: product.maxGuests)) }

    check(Reason.soldOut) { free(product, $0) < wanted(stay.checkIn + $0) }
    if fits { check(Reason.noPrice) { availability.price(of: product.index, on: stay.checkIn + $0) == 0 } }
    check(Reason.stopSell) { restrictions(of: product, $0).stopSell }

    let arrival = restrictions(of: product, 0)
    if arrival.closedToArrival { reasons.append(.closedToArrival(stay.checkIn)) }
    if restrictions(of: product, stay.length).closedToDeparture { reasons.append(.closedToDeparture(stay.checkOut)) }

    var bounds = LengthBounds(arrival: arrival, within: conditions)
    for index in 0..<stay.length { bounds.include(restrictions(of: product, index)) }
    if stay.length < bounds.shortest { reasons.append(.minStay(bounds.shortest)) }
    if stay.length > bounds.longest { reasons.append(.maxStay(bounds.longest)) }
    if !arrival.stayLengths.contains(stay.length) { reasons.append(.stayLength(arrival.stayLengths)) }
    return reasons
  }

  func reasons(against product: Product, in availability: borrowing Availability) -> [Reason] {
    let rooms = availability.selection.rooms
    return reasons(against: product, in: availability) { _ in rooms }
  }
}
