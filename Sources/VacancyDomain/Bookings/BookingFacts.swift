/// A booking as another system states it: the rows of a sheet, or a channel's message. No rule of sale applies to it.
///
/// What is `nil` was not stated, and stays as it is in a booking that is already stored. Empty text clears.
package struct BookingFacts: Sendable {
  package struct Room: Sendable {
    package var room: Code
    package var nights: Range<Day>
    package var plan: Code?
    package var adults: Int?
    package var childAges: [Int]?
    /// How many rooms of this kind there are. They share the total.
    package var count = 1
    /// With all charges.
    package var total: Price?

    package init(room: Code, nights: Range<Day>) {
      self.room = room
      self.nights = nights
    }
  }

  package var reference: String
  /// It may be empty for a booking that is already stored, whose rooms then stay.
  package var rooms: [Room]
  package var status: Booking.Status?
  /// Each detail is stated or not on its own.
  package var guest = Guest()
  /// A note for a booking that has none, which never replaces the desk's own.
  package var noteIfNone: String?
  package var source: String?
  package var bookedOn: Day?
  /// `.some(nil)` states that the guest did not leave early.
  package var leftOn: Day??

  package init(reference: String, rooms: [Room]) {
    self.reference = reference
    self.rooms = rooms
  }

  /// Why these facts cannot all be true, if they cannot.
  package var contradiction: String? {
    guard let leftOn = leftOn ?? nil else { return nil }
    if let status, status != .checkedOut {
      return "left_on is the day of an early check-out, but the status is \(status.rawValue). Correct one of them."
    }
    if let checkIn = rooms.map(\.nights.lowerBound).min(), leftOn < checkIn {
      return "left_on is before the check-in, \(checkIn). Correct one of them."
    }
    return nil
  }
}

extension Booking {
  /// A new booking from facts, or `nil` if they have no room. `now` is the clock of the rules.
  package init?(_ facts: BookingFacts, id: String, at property: Property, now: Instant) {
    let bookedOn = facts.bookedOn ?? property.zone.day(at: now)
    let rooms = facts.singleRooms.map { BookedRoom($0, at: property, bookedOn: bookedOn) }
    guard !rooms.isEmpty else { return nil }
    self.init(
      id: id, reference: facts.reference, currency: property.currency, rooms: rooms,
      status: facts.status(after: nil), at: now)
    statedBookingDay = facts.bookedOn
    takeDetails(of: facts, in: property.zone)
  }

  /// This booking with only what the facts state differently changed. It equals `self` if they tell nothing new.
  package func restated(by facts: BookingFacts, at property: Property, now: Instant) -> Booking {
    var booking = self
    if currency != property.currency, var fresh = Booking(facts, id: id, at: property, now: now) {
      // The stated totals are in today's currency, so none of the old amounts can be kept.
      fresh.history = history
      fresh.status = status
      fresh.guest = guest
      fresh.revision = revision
      booking = fresh
    } else if !facts.rooms.isEmpty {
      booking.rooms = rooms(restatedBy: facts, at: property)
    }

    let stated = facts.status(after: status)
    if stated != status {
      booking.status = stated
      booking.history.append(Event(status: stated, at: now))
      booking.expiresAt = nil
      if stated.takesRooms { booking.penalty = nil }
    }
    booking.takeDetails(of: facts, in: property.zone)
    return booking
  }

  private mutating func takeDetails(of facts: BookingFacts, in zone: ZoneRules) {
    var details = (guest ?? Guest()).restated(by: facts.guest)
    details.note = details.note ?? facts.noteIfNone
    guest = details.nonEmpty
    if let stated = facts.source { source = stated.isEmpty ? Self.directSource : stated }
    if let stated = facts.bookedOn, stated != bookedOn(in: zone) { statedBookingDay = stated }
    if let stated = facts.leftOn { leftOn = stated }
    let leftEarly = status == .checkedOut && (leftOn ?? checkOut) < checkOut
    if !leftEarly { leftOn = nil }
  }

  /// Each stated room carries on the stored one that is most like it.
  private func rooms(restatedBy facts: BookingFacts, at property: Property) -> [BookedRoom] {
    let stated = facts.singleRooms
    let likenesses: [(BookingFacts.Room, BookedRoom) -> Bool] = [
      { new, old in new.room == old.room && new.nights == old.nights && Money(new.total ?? 0) == old.bill.total },
      { new, old in new.room == old.room },
      { _, _ in true },
    ]
    var restated = zip(stated, stated.pairedWith(rooms, by: likenesses)).map { room, old in
      guard let old else { return BookedRoom(room, at: property, bookedOn: bookedOn(in: property.zone)) }
      var room = room
      // A sheet without left_on gives the day of an early departure as the check-out.
      if facts.leftOn == nil, room.nights == nightsKept(of: old) { room.nights = old.nights }
      return old.restated(by: room, at: property, bookedOn: bookedOn(in: property.zone))
    }
    // Rows that were moved or redated may have broken a stay in two.
    for index in restated.indices {
      let followsOn = index > 0 && restated[index - 1].nights.upperBound == restated[index].nights.lowerBound
      if !followsOn { restated[index].continuesStay = false }
    }
    return restated
  }
}

extension BookingFacts {
  /// Without a stated status, the booking is one that is sold.
  fileprivate func status(after old: Booking.Status?) -> Booking.Status {
    if let status { return status }
    if case .some(.some) = leftOn { return .checkedOut }
    if let old, old.isSold { return old }
    return .confirmed
  }

  /// A few rooms on one row become a room each, which can be changed on its own.
  fileprivate var singleRooms: [Room] {
    rooms.flatMap { row -> [Room] in
      guard row.count > 1, row.count <= Limits.roomsInBooking else { return [row] }
      let shares = row.total?.spread(over: row.count)
      return (0..<row.count).map { index in
        var room = row
        room.count = 1
        room.total = shares?[index]
        return room
      }
    }
  }
}
