/// One of the 30 days on which a stay from a given check-in could end.
package struct CheckOut: Sendable {
  package let stay: Stay
  /// The cheapest.
  package let offer: PricedStay?
  /// Where there is no offer, those of the product with the fewest.
  package let reasons: [Reason]

  /// The days that the check-outs from a day lie in. The grids must hold
  /// `Property.daysRead(around:)` them.
  package static func days(from checkIn: Day) -> Range<Day> {
    Stay(checkIn: checkIn, length: Stay.maxNights).days
  }

  package static func all(
    from checkIn: Day, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> [CheckOut] {
    let nights = days(from: checkIn)
    if criteria.parties.isEmpty {
      let finder = Availability(grids, nights: nights, for: criteria, clock: clock)
      return all(from: checkIn, in: consume finder)
    }
    let finder = CombinationFinder(grids, nights: nights, for: criteria, clock: clock)
    return all(from: checkIn, in: consume finder)
  }

  private static func all(from checkIn: Day, in finder: consuming some StayFinder) -> [CheckOut] {
    var checkOuts: [CheckOut] = []
    checkOuts.reserveCapacity(Stay.maxNights)
    for length in Stay.allowedNights {
      let stay = Stay(checkIn: checkIn, length: length)
      let offer = finder.cheapest(for: stay)
      let reasons = offer == nil ? finder.reasons(against: stay) : []
      checkOuts.append(CheckOut(stay: stay, offer: offer, reasons: reasons))
    }
    return checkOuts
  }
}
