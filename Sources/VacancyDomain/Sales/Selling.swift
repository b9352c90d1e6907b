/// Gives grids that hold some days, with the rooms that are sold at this moment.
package typealias GridSource = (_ days: Range<Day>) throws -> Grids

extension Booking {
  /// Decides an order, on grids that hold the `daysRead` around its stay.
  package init(_ order: Order, id: String, reference: String, in grids: Grids, at clocks: BookingClocks) throws {
    let property = grids.property
    guard order.isHold || order.guest?.name != nil else { throw Refusal.guestNameMissing }
    if let code = order.promoCode, !property.knows(promoCode: code) { throw Refusal.unknownPromoCode }

    var overrules = order.desk.force ?? Overrules()
    try overrules.admit(length: order.stay.length)
    var sale = Sale(in: grids, at: clocks.rules, by: order.clerk, promoCode: order.promoCode, overrules: overrules)
    self.init(
      id: id, reference: order.desk.reference ?? reference, currency: property.currency,
      rooms: try sale.rooms(for: order.itineraries()), status: order.isHold ? .held : .confirmed, at: clocks.real)
    history[0].forced = sale.overrules.needed
    guest = order.guest
    promoCode = order.promoCode
    source = order.desk.source ?? source
    if order.isHold { expiresAt = clocks.real.adding(seconds: property.policy.holdSeconds) }
    try expect(order.expectedTotal)
  }

  /// Applies an amendment. The grids must count this booking as it was.
  package mutating func amend(
    _ amendment: Amendment, by clerk: Clerk, at property: Property, _ clocks: BookingClocks, grids: GridSource
  )
    throws
  {
    let today = property.zone.day(at: clocks.rules)
    if let change = try Rearrangement(of: self, by: amendment, at: property, today: today) {
      var overrules = amendment.desk.force ?? Overrules()
      if change.datesChange { try overrules.admit(length: change.nights.count) }
      let itineraries = try change.itineraries()
      let days = property.daysRead(around: change.nights.lowerBound..<change.nights.upperBound + 1)
      var sale = Sale(
        in: try grids(days), at: clocks.rules, by: clerk, promoCode: promoCode,
        overrules: overrules)
      sale.replace(self, reprice: amendment.reprice)

      let started = penaltyStarted(at: clocks.rules)
      let madeOn = bookedOn(in: property.zone)
      rooms = try sale.rooms(for: itineraries)
      // New rooms have today's date in their terms, and the pick-up must not count the booking again.
      if bookedOn(in: property.zone) != madeOn { statedBookingDay = madeOn }
      if started > 0 { minimumPenalty = started }
      if !sale.overrules.needed.isEmpty { move(to: status, at: clocks.real, forced: sale.overrules.needed) }
    }
    if let changed = amendment.guest {
      guard status == .held || changed.name != nil else { throw Refusal.guestNameMissing }
      guest = changed
    }
    reference = amendment.desk.reference ?? reference
    source = amendment.desk.source ?? source
    try expect(amendment.expectedTotal)
  }

  /// Confirms a booking that has ended without a stay, at its old prices. Only what is free from today on is tested.
  package mutating func reinstate(force: Overrules?, at property: Property, _ clocks: BookingClocks, grids: GridSource)
    throws
  {
    try require([.cancelled, .expired, .noShow], toBe: "reinstated")
    var overrules = force ?? Overrules()
    let today = property.zone.day(at: clocks.rules)
    let end = checkOut + Limits.turnoverNights
    let nightsTested = min(max(today, checkIn), end)..<end
    var stock = try grids(nightsTested)

    status = .confirmed
    for (index, room) in rooms.enumerated() {
      guard property.roomIndex(room.room) != nil else {
        throw Refusal.unknownRoom(room.room.text, known: property.rooms.map(\.code))
      }
      let claims = claims(ofRoom: index)
      stock.take(claims)
      let reasons = zip(claims, [nil] + room.extras.map(\.code)).compactMap { claim, extra -> Reason? in
        let short = stock.overdrawnNights(of: claim, among: nightsTested)
        if short.isEmpty { return nil }
        return extra.map { .extraUnavailable(extra: $0, dates: short) } ?? .soldOut(short)
      }
      try overrules.pass(reasons, roomIndex: index)
    }
    penalty = nil
    expiresAt = nil
    move(to: .confirmed, at: clocks.real, forced: overrules.needed)
  }

  private func expect(_ expected: ExactDecimal?) throws(Refusal) {
    guard let expected, expected.scaled(toDecimals: currency.digits) != (total, true) else { return }
    throw .priceChanged(total: total, currency: currency)
  }
}
