extension Booking {
  /// Decides an order, on grids that hold the `daysRead` around its stay.
  package init(
    _ order: Order, id: String, reference: String, in grids: Grids, at clocks: BookingClocks,
    takesCards: Bool = false
  ) throws {
    let property = grids.property
    guard order.isHold || order.guest?.name != nil else { throw Refusal.guestNameMissing }
    if let code = order.promoCode, !property.knows(promoCode: code) {
      throw Refusal.unknownPromoCode
    }

    var overrules = order.desk.force ?? Overrules()
    try overrules.admit(length: order.stay.length)
    var sale = Sale(
      in: grids, at: clocks.rules, by: order.clerk, promoCode: order.promoCode, overrules: overrules
    )
    self.init(
      id: id, reference: order.desk.reference ?? reference, currency: property.currency,
      rooms: try sale.rooms(for: order.itineraries()), status: order.isHold ? .held : .confirmed,
      bookedOn: property.zone.day(at: clocks.rules))
    account.isKeptFromStart = true
    guest = order.guest
    language = order.language
    promoCode = order.promoCode
    if order.acceptsTerms { acceptTerms(of: property, at: clocks.real) }
    source = order.desk.source ?? source
    setStaffNote(order.desk.staffNote)
    if order.isHold {
      let policy = property.policy
      let isAsked = order.clerk.role == .guest && policy.takesRequests && guest?.name != nil
      let awaitsCard = takesCards && due(on: bookedOn) > 0
      let isRequest = isAsked && !awaitsCard
      expiresAt = clocks.real.adding(
        seconds: isRequest ? policy.requestSeconds : policy.holdSeconds)
    }
    try expect(order.expectedTotal)
    record(by: order.clerk, at: clocks.real, forced: sale.overrules.needed)
  }

  /// `nil` leaves it alone, and blank text clears it.
  mutating func setStaffNote(_ text: String?) {
    guard let text else { return }
    staffNote = text.trimmed.isEmpty ? nil : text
  }

  func expect(_ expected: ExactDecimal?) throws(Refusal) {
    guard let expected, expected.scaled(toDecimals: currency.digits) != (total, true) else {
      return
    }
    throw .priceChanged(total: total, currency: currency)
  }
}
