extension BookedRoom {
  /// Works out the penalties and instalments of its bill. `checkIn` is the arrival of the stay that it is part of.
  mutating func applyTerms(arriving checkIn: Day, today: Day, in zone: ZoneRules) {
    bill.cancellation = []
    bill.payments = nil
    guard let terms, !terms.cancellation.steps.isEmpty || terms.payments != nil else { return }
    let basis = billForTerms(arriving: checkIn)
    bill.cancellation = terms.cancellation.penalties(on: basis, checkIn: checkIn, zone: zone)
    bill.payments = terms.payments?.instalments(of: basis, checkIn: checkIn, today: today)
  }

  /// The bill that penalties and instalments are worked out on. The stay's nights in earlier rooms are put first, at no
  /// price, since a step for "the first two nights" means the stay's. A total below zero, which other systems do send,
  /// counts as none.
  func billForTerms(arriving checkIn: Day) -> Bill {
    let free = Bill.Night(price: 0, discount: 0)
    var basis = bill
    basis.roomTotal = max(0, bill.roomTotal)
    basis.nights = Array(repeating: free, count: max(0, nights.lowerBound - checkIn))
    basis.nights += pricedNights.map { $0.discounted > 0 ? $0 : free }
    return basis
  }

  /// The room up to a day within its nights. The nights that remain keep their prices, discounts and charges.
  func ending(on day: Day, arriving checkIn: Day, today: Day, at property: Property) -> BookedRoom {
    guard day < nights.upperBound else { return self }
    let count = day - nights.lowerBound
    var room = self
    room.nights = nights.lowerBound..<day
    room.priceKinds = (0..<count).map(priceKind(ofNight:))
    room.bill.nights = Array(pricedNights.prefix(count))
    room.bill.roomTotal = Money(room.bill.nights.map(\.discounted).reduce(0, +))
    room.bill.promotions = bill.promotions.compactMap { line in
      var line = line
      let byNight = parts(of: line.amount, known: line.byNight, weights: bill.nights.map(\.discount))
      line.byNight = Array(byNight.prefix(count))
      line.amount = line.byNight.reduce(0, +)
      return line.amount == 0 ? nil : line
    }
    room.bill.charges = bill.charges.compactMap { line in
      var line = line
      let byNight = parts(of: line.amount, known: line.byNight, weights: weights(of: line, at: property))
      line.byNight = Array(byNight.prefix(count))
      line.amount = line.byNight.reduce(0, +)
      return line.amount == 0 ? nil : line
    }
    room.applyTerms(arriving: checkIn, today: today, in: property.zone)
    return room
  }

  /// A line's part on each night. The first release stored only the sum, which is then shared out by weight.
  private func parts(of amount: Money, known: [Money], weights: @autoclosure () -> [Price]) -> [Money] {
    guard known.count != nights.count else { return known }
    var weights = weights().map { Money(max(0, $0)) }
    if weights.count != nights.count || weights.allSatisfy({ $0 == 0 }) { weights = nights.map { _ in 1 } }
    var amountLeft = amount
    var weightLeft = weights.reduce(0, +)
    return weights.map { weight in
      // Dividing first keeps the product of a large amount and a large price within range.
      let (whole, rest) = amountLeft.quotientAndRemainder(dividingBy: max(1, weightLeft))
      let part = whole * weight + rest * weight / max(1, weightLeft)
      amountLeft -= part
      weightLeft -= weight
      return part
    }
  }

  /// How a charge falls on the room's nights, as far as today's settings tell.
  private func weights(of line: Bill.ChargeLine, at property: Property) -> [Price] {
    guard let charge = Code(line.code).flatMap(property.chargeIndex).map({ property.charges[$0].terms }),
      let stay = try? Stay(checkIn: nights.lowerBound, checkOut: nights.upperBound, upTo: .max)
    else { return [] }
    let charged = charge.nights(of: stay)
    return pricedNights.enumerated().map { index, night in
      guard charged.contains(index) else { return 0 }
      if case .amount = charge.rate { return 1 }
      return night.discounted
    }
  }
}
