extension BookedRoom {
  /// Works out the penalties and instalments of its bill. `checkIn` is the arrival of the stay that
  /// it is part of.
  mutating func applyTerms(arriving checkIn: Day, today: Day, in zone: ZoneRules) {
    bill.cancellation = []
    bill.payments = nil
    guard let terms, !terms.cancellation.steps.isEmpty || terms.payments != nil else { return }
    let basis = billForTerms(arriving: checkIn)
    bill.cancellation = terms.cancellation.penalties(on: basis, checkIn: checkIn, zone: zone)
    bill.payments = terms.payments?.instalments(of: basis, checkIn: checkIn, today: today)
  }

  /// The bill that penalties and instalments are worked out on. The stay's nights in earlier rooms
  /// are put first, at no price, since a step for "the first two nights" means the stay's. A total
  /// below zero, which other systems do send, counts as none.
  func billForTerms(arriving checkIn: Day) -> Bill {
    let free = Bill.Night(price: 0, discount: 0)
    var basis = bill
    basis.roomTotal = max(0, bill.roomTotal)
    basis.nights = Array(repeating: free, count: max(0, nights.lowerBound - checkIn))
    basis.nights += pricedNights.map { $0.discounted > 0 ? $0 : free }
    return basis
  }

  /// Its bill with a price for each night, also where another system gave only a total.
  package var billByNight: Bill {
    var bill = bill
    bill.nights = pricedNights
    return bill
  }

  /// The part of its bill that falls on some of its nights, without terms.
  func bill(for days: Range<Day>) -> Bill {
    billByNight.slice((days.lowerBound - nights.lowerBound)..<(days.upperBound - nights.lowerBound))
  }

  /// The room up to a day within its nights. The nights that remain keep their prices, discounts
  /// and charges.
  func ending(on day: Day, arriving checkIn: Day, today: Day, in zone: ZoneRules) -> BookedRoom {
    guard day < nights.upperBound else { return self }
    let count = day - nights.lowerBound
    var room = self
    room.nights = nights.lowerBound..<day
    room.priceKinds = (0..<count).map(priceKind(ofNight:))
    room.rates = Array(rates.prefix(count))
    room.bill = bill(for: room.nights)
    room.applyTerms(arriving: checkIn, today: today, in: zone)
    return room
  }
}
