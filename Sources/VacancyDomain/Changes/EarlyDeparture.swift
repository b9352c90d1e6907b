extension Booking {
  /// Gives up the nights from a day on, if any are left. They lose the charges that go by the night
  /// and, where they are waived, their price too.
  mutating func leave(on day: Day, waiving: Bool, at property: Property) {
    guard day < checkOut else { return }
    leftOn = day
    isWaived = waiving
    for index in rooms.indices where rooms[index].nights.upperBound > day {
      guard let bill = bill(ofRoom: index, leavingOn: day, at: property) else { continue }
      rooms[index].billAsBooked = rooms[index].bill
      rooms[index].bill = bill
    }
  }

  mutating func takeBackDeparture() {
    leftOn = nil
    isWaived = false
    for index in rooms.indices {
      if let bill = rooms[index].billAsBooked.take() { rooms[index].bill = bill }
    }
    for index in rooms.indices where rooms[index].bill.nights.isEmpty {
      rooms[index].priceKinds = []
    }
  }

  /// `nil` if nothing comes off it.
  private mutating func bill(ofRoom index: Int, leavingOn day: Day, at property: Property) -> Bill?
  {
    let room = rooms[index]
    guard isWaived || !room.rates.isEmpty,
      let (charging, sold) = charging(ofRoom: index, at: property)
    else {
      return nil
    }
    var nights = sold
    let start = room.nights.lowerBound
    let firstGivenUp = max(day, start)
    let hasBegun = start <= day
    for night in nights.indices {
      guard start + night >= firstGivenUp else {
        nights[night].rates = NightRates()
        continue
      }
      if isWaived { nights[night].price = 0 }
      nights[night].rates = nights[night].rates.filter { agreed in
        agreed.charge.isPaidOnce ? hasBegun || !isWaived : !agreed.isAmount
      }
    }

    var givenUp = room.bill(for: firstGivenUp..<room.nights.upperBound)
    givenUp.charges = []
    if isWaived {
      givenUp = Bill(nights: givenUp.nights.map { _ in Bill.Night(price: 0, discount: 0) })
    }
    var bill = Bill(joining: [room.bill(for: start..<firstGivenUp), givenUp])
    bill.charges.add(charging.lines(for: nights), at: 0, of: nights.count)
    bill.orderCharges(at: property)
    bill.cancellation = room.bill.cancellation
    bill.payments = room.bill.payments?.limited(to: bill.prepayable)
    // The new bill has a price for each night, so their kind must now be spelled out.
    rooms[index].priceKinds = nights.indices.map(room.priceKind(ofNight:))
    return bill
  }
}

extension [Instalment] {
  /// The same instalments, cut from the last so that they come to no more than an amount.
  fileprivate func limited(to amount: Money) -> [Instalment] {
    var left = amount
    return compactMap { instalment in
      let part = Swift.min(instalment.amount, left)
      left -= part
      return part > 0 ? Instalment(due: instalment.due, amount: part) : nil
    }
  }
}
