extension Booking {
  /// A made-up booking of the property's first product, for showing what a notice looks like.
  package static func sample(for kind: Notice.Kind, at property: Property, now: Instant) -> Booking?
  {
    guard let product = property.products.first else { return nil }
    let today = property.zone.day(at: now)
    let checkIn = today + 60
    let hundred = ExactDecimal(units: 100, decimals: 0)
    let price = Price(hundred.scaled(toDecimals: property.currency.digits).units)
    var bill = Bill(roomTotal: Money(3 * price))
    bill.nights = Array(repeating: Bill.Night(price: price, discount: 0), count: 3)
    var room = BookedRoom(
      room: property.rooms[product.room].code, plan: property.plans[product.plan].code,
      party: Party(adults: Party.usualAdults), nights: checkIn..<checkIn + 3, bill: bill)
    room.terms = BookedRoom.Terms(of: product, arriving: checkIn, bookedOn: today, at: property)
    room.applyTerms(arriving: checkIn, today: today, in: property.zone)

    var booking = Booking(
      id: "sample", reference: "SAMPLE23", currency: property.currency, rooms: [room],
      status: .confirmed, bookedOn: today)
    booking.guest = Guest(name: "Sample Guest", email: "guest@example.com")
    booking.account.isKeptFromStart = true
    booking.makeExample(of: kind, paying: Money(price), today: today, now: now)
    return booking
  }

  private mutating func makeExample(
    of kind: Notice.Kind, paying sum: Money, today: Day, now: Instant
  ) {
    func enter(_ amount: Money) {
      let entry = Entry(
        id: account.transactions.count + 1, at: now, day: today, by: nil, amount: amount,
        currency: currency, attempt: nil)
      account.transactions.append(Transaction(entry: entry, method: .card))
    }
    switch kind {
    case .confirmed, .changed, .reminder:
      break
    case .requested:
      status = .held
      expiresAt = now.adding(seconds: Instant.secondsInDay)
    case .cancelled:
      status = .cancelled
    case .paid, .refundFailed:
      enter(sum)
    case .refunded, .returned:
      status = kind == .returned ? .expired : .cancelled
      enter(sum)
      enter(-sum)
    }
  }
}
