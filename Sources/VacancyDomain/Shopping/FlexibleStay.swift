/// A stay of one length, which may start on any of several days.
package struct FlexibleStay: Hashable, Sendable {
  /// How many days either way a guest may let a stay move.
  package static let allowedFlex = 0...7

  private let arrivals: Range<Day>
  let arrivalDays: Weekdays
  package let length: Int

  /// A stay that may move by up to `flex` days either way.
  package init(_ stay: Stay, flex: Int = 0) {
    arrivals = stay.checkIn - flex..<stay.checkIn + (flex + 1)
    arrivalDays = .all
    length = stay.length
  }

  /// A stay that starts in a month, and may end in the next. `nights` must be among
  /// `Stay.allowedNights`.
  package init(month: Month, nights: Int, arrivalDays: Weekdays = .all) {
    self.init(arrivals: month.days, nights: nights, arrivalDays: arrivalDays)
  }

  private init(arrivals: Range<Day>, nights: Int, arrivalDays: Weekdays) {
    self.arrivals = arrivals
    self.arrivalDays = arrivalDays
    length = nights
  }

  /// The months that it may start in.
  package var months: Range<Month> { arrivals.months }

  /// The days whose grids `offers` reads for all of `months`, or `nil` if none is within the
  /// horizon.
  package func daysReadForOffers(by clock: PropertyClock) -> Range<Day>? {
    let days = months.lowerBound.firstDay..<months.upperBound.firstDay
    return FlexibleStay(arrivals: days, nights: length, arrivalDays: .all).daysRead(by: clock)
  }

  /// The days whose grids it reads, or `nil` if none of its stays is within the horizon.
  package func daysRead(by clock: PropertyClock) -> Range<Day>? {
    guard let checkIns = checkIns(within: clock) else { return nil }
    return clock.daysRead(around: nights(from: checkIns))
  }

  /// The offer with the lowest total, and the earliest of equals, unless that is above `ceiling`.
  package func cheapest(
    upTo ceiling: Money?, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> PricedStay? {
    guard let checkIns = checkIns(within: clock) else { return nil }
    var availability = Availability(
      grids, nights: nights(from: checkIns), for: criteria, clock: clock)
    var best: PricedStay?
    var ceiling = ceiling
    for checkIn in checkIns where arrivalDays.contains(checkIn) {
      let stay = Stay(checkIn: checkIn, length: length)
      guard let offer = availability.cheapest(for: stay, upTo: ceiling) else { continue }
      best = offer
      // A later stay must be cheaper to take its place.
      ceiling = offer.total - 1
    }
    return best
  }

  /// What `cheapest` gives for the room types of each choice, leaving out those that have no offer.
  /// The grids are read once for them all.
  package func cheapest(
    ofEach choices: [Wishes.Choice], upTo ceiling: Money?, for criteria: ResolvedCriteria,
    in grids: Grids, clock: PropertyClock
  ) -> [PricedStay] {
    guard !choices.isEmpty, let checkIns = checkIns(within: clock) else { return [] }
    var availability = Availability(
      grids, nights: nights(from: checkIns), for: criteria, clock: clock)
    let productsOfRoom = availability.products.ranges(ofRooms: grids.property.rooms.count)
    var best = [PricedStay?](repeating: nil, count: choices.count)
    for checkIn in checkIns where arrivalDays.contains(checkIn) {
      let stay = Stay(checkIn: checkIn, length: length)
      for index in choices.indices {
        for room in choices[index].rooms {
          // A later stay or room type must be cheaper to take the place.
          let toBeat = best[index].map { $0.total - 1 } ?? ceiling
          let offer = availability.cheapest(of: productsOfRoom[room], for: stay, upTo: toBeat)
          if let offer { best[index] = offer }
        }
      }
    }
    return best.compactMap(\.self)
  }

  /// The cheapest offer of this length from every day of a month, or `nil` if a total is too large
  /// to keep.
  package func offers(
    in month: Month, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> MonthOffers? {
    var offers = [PricedStay?](repeating: nil, count: month.dayCount)
    if let checkIns = FlexibleStay(month: month, nights: length).checkIns(within: clock) {
      var availability = Availability(
        grids, nights: nights(from: checkIns), for: criteria, clock: clock)
      let firstDay = month.firstDay
      for checkIn in checkIns {
        let stay = Stay(checkIn: checkIn, length: length)
        offers[checkIn - firstDay] = availability.cheapest(for: stay)
      }
    }
    return MonthOffers(offers)
  }

  /// Of a month's `offers`, the one that `cheapest` would choose if that were its only month.
  package func cheapest(among offers: MonthOffers, of month: Month) -> PricedStay? {
    let days = month.days
    var best: PricedStay?
    for checkIn in arrivals.clamped(to: days) where arrivalDays.contains(checkIn) {
      let stay = Stay(checkIn: checkIn, length: length)
      guard let offer = offers.offer(for: stay, day: checkIn - days.lowerBound) else { continue }
      if offer.total < best?.total ?? .max { best = offer }
    }
    return best
  }

  /// The days of arrival that are on sale, and whose stays end within the horizon.
  func checkIns(within clock: PropertyClock) -> ClosedRange<Day>? {
    let first = max(arrivals.lowerBound, clock.firstDay)
    let last = min(arrivals.upperBound - 1, clock.lastDay - length)
    return first <= last ? first...last : nil
  }

  func nights(from checkIns: ClosedRange<Day>) -> Range<Day> {
    checkIns.lowerBound..<checkIns.upperBound + length
  }
}
