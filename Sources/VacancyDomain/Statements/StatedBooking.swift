extension Booking {
  /// A new booking from facts, or `nil` if they have no room. One that arrives already ended owes
  /// nothing.
  package init?(_ facts: BookingFacts, id: String, on occasion: Occasion) {
    let property = occasion.property
    let bookedOn = facts.bookedOn ?? occasion.today
    let stated = facts.singleRooms
    guard !stated.isEmpty else { return nil }
    self.init(
      id: id, reference: facts.reference, currency: facts.currency ?? property.currency,
      rooms: stated.map { BookedRoom($0, at: property, bookedOn: bookedOn) },
      status: facts.impliedStatus ?? .confirmed, bookedOn: bookedOn)
    var details = facts.guest
    details.note = facts.note
    guest = Guest().restated(by: details).nonEmpty
    source = facts.statedSource ?? source
    if status.isCalledOff { cancelledOn = facts.cancelledOn }
    if status == .checkedOut, let day = facts.leftOn ?? nil {
      leave(on: day, waiving: false, at: property)
    }
    for (index, room) in stated.enumerated() where status.takesRooms {
      if let text = room.unit { take(units: text, forRooms: index..<index + 1, on: occasion) }
    }
    outside.learn(facts.allNumbers)
    record(by: occasion.clerk, at: occasion.clocks.real)

    // A statement that the booking does not show in full must not seem to be news when it comes
    // again.
    let shown = Statement(describing: self)
    let said = shown.overlaid(with: Statement(facts, roomIDs: rooms.map(\.id), in: currency))
    if said != shown { outside[facts.writer.key] = said }
  }
}

extension BookedRoom {
  /// A room that another system sold. It takes its plan's terms, on its total.
  init(_ facts: BookingFacts.Room, at property: Property, bookedOn: Day) {
    self.init(
      room: facts.room, plan: facts.plan,
      party: Party(adults: facts.adults ?? Party.usualAdults, childAges: facts.childAges ?? []),
      nights: facts.nights,
      bill: Bill(roomTotal: Money(facts.total ?? 0)))
    count = facts.count
    childrenWithoutAge = facts.childrenWithoutAge ?? 0
    isPriced = facts.total != nil
    // A plan that is not sold in the room type has no terms for it.
    let product = plan.flatMap { try? property.product(room: room, plan: $0, for: .admin) }
    terms = product.map {
      Terms(of: $0, arriving: nights.lowerBound, bookedOn: bookedOn, at: property)
    }
    // What has been paid to the other system is not known, so no instalments are asked for.
    terms?.payments = nil
    applyTerms(arriving: nights.lowerBound, today: bookedOn, in: property.zone)
  }
}

extension BookingFacts {
  var statedSource: String? { source.map { $0.isEmpty ? Booking.directSource : $0 } }
}
