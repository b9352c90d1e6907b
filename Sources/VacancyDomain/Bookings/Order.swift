/// One room that a guest asks for.
package struct RoomOrder: Hashable, Sendable {
  package let room: Code
  package let plan: Code
  package let party: Party

  package init(room: Code, plan: Code, party: Party) {
    self.room = room
    self.plan = plan
    self.party = party
  }
}

/// A request for a new booking.
package struct Order: Hashable, Sendable {
  package let stay: Stay
  package let rooms: [RoomOrder]
  package var guest: Guest?
  package var promoCode: String?
  package var expectedTotal: ExactDecimal?
  package var isHold = false

  package init(stay: Stay, rooms: [RoomOrder]) {
    self.stay = stay
    self.rooms = rooms
  }

  package var roomNights: Int { rooms.count * stay.length }
}

/// A request to change a booking. What is `nil` stays as it is.
package struct Amendment: Sendable {
  package var checkIn: Day?
  package var checkOut: Day?
  package var rooms: [RoomOrder]?
  package var guest: Guest?
  /// Whether the nights that stay are also priced afresh.
  package var reprice = false
  package var expectedTotal: ExactDecimal?

  package init() {}
}

extension Booking {
  /// Decides an order on grids built from the stored rates and counts of its stay's `days`.
  package init(_ order: Order, id: String, reference: String, in grids: Grids, at moment: BookingClocks) throws(Refusal)
  {
    let property = grids.property
    guard order.isHold || order.guest?.name != nil else { throw .guestNameMissing }
    let sale = Sale(order.stay, in: grids, clock: property.clock(at: moment.rules), promoCode: order.promoCode)
    self.init(
      id: id, reference: reference, currency: property.currency, rooms: try sale.rooms(order.rooms),
      status: order.isHold ? .held : .confirmed, at: moment.real)
    guest = order.guest
    promoCode = order.promoCode
    if order.isHold { expiresAt = moment.real.adding(seconds: property.policy.holdSeconds) }
    try expect(order.expectedTotal)
  }

  /// The stay that an amendment asks for, if it touches dates, rooms or prices.
  package func stay(after amendment: Amendment) throws(Refusal) -> Stay? {
    try require([.held, .confirmed, .checkedIn], toBe: "changed")
    let dates = (amendment.checkIn ?? checkIn, amendment.checkOut ?? checkOut)
    guard dates != (checkIn, checkOut) || amendment.rooms != nil || amendment.reprice else { return nil }
    if status == .checkedIn, dates.0 != checkIn {
      throw .invalidTransition("The guest has checked in, so check_in cannot change.")
    }
    return try Stay(checkIn: dates.0, checkOut: dates.1)
  }

  /// Applies an amendment, on grids that hold the days of `stay(after:)` and that count this booking as it was.
  package mutating func amend(_ amendment: Amendment, in grids: Grids, at moment: BookingClocks) throws(Refusal) {
    let property = grids.property
    if let stay = try stay(after: amendment) {
      guard currency == property.currency else {
        throw .invalidTransition("This booking is in \(currency.code), and the property no longer is. Make a new one.")
      }
      let code = promoCode.flatMap { property.knows(promoCode: $0) ? $0 : nil }
      let sale = Sale(
        stay, in: grids, clock: property.clock(at: moment.rules), promoCode: code, replacing: rooms,
        reprice: amendment.reprice)
      let orders = if let asked = amendment.rooms { asked } else { try roomOrders(at: property) }
      let started = penaltyStarted(at: moment.rules)
      rooms = try sale.rooms(orders)
      if started > 0 { minimumPenalty = started }
    }
    if let changed = amendment.guest {
      guard status == .held || changed.name != nil else { throw .guestNameMissing }
      guest = changed
    }
    try expect(amendment.expectedTotal)
  }

  private func roomOrders(at property: Property) throws(Refusal) -> [RoomOrder] {
    var orders: [RoomOrder] = []
    for room in rooms {
      let plans = property.plans.filter { $0.derivation == nil && $0.rooms.contains(room.room) }
      guard let plan = room.plan ?? (plans.count == 1 ? plans[0].code : nil), room.party.adults > 0,
        room.party.size <= Limits.guestsInRoom + Limits.childrenInParty, room.nights == checkIn..<checkOut,
        orders.count + room.count <= Limits.roomsInBooking
      else { throw .invalidTransition("This booking came from another system. Give its rooms in full to change it.") }
      orders += repeatElement(RoomOrder(room: room.room, plan: plan, party: room.party), count: room.count)
    }
    return orders
  }

  private func expect(_ expected: ExactDecimal?) throws(Refusal) {
    guard let expected, expected.scaled(toDecimals: currency.digits) != (total, true) else { return }
    throw .priceChanged(total: total, currency: currency)
  }
}
