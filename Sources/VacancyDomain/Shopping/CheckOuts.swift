/// One of the 30 days on which a stay from a given check-in could end.
package struct CheckOut: Sendable {
  package let stay: Stay
  /// The cheapest.
  package let offer: PricedStay?
  /// Where there is no offer, those of the product with the fewest.
  package let reasons: [Reason]

  /// The days that the check-outs from a day read.
  package static func days(from checkIn: Day) -> Range<Day> { Stay(checkIn: checkIn, length: Stay.maxNights).days }

  package static func all(from checkIn: Day, for selection: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
    -> [CheckOut]
  {
    var availability = Availability(grids, nights: days(from: checkIn), for: selection, clock: clock)
    return Stay.allowedNights.map { length in
      let stay = Stay(checkIn: checkIn, length: length)
      if let offer = availability.cheapest(for: stay) { return CheckOut(stay: stay, offer: offer, reasons: []) }
      let review = StayReview(stay, in: grids)
      var fewest: [Reason] = []
      for product in availability.products where fewest.count != 1 {
        let reasons = review.reasons(against: product, in: availability)
        if fewest.isEmpty || reasons.count < fewest.count { fewest = reasons }
      }
      return CheckOut(stay: stay, offer: nil, reasons: fewest)
    }
  }
}
