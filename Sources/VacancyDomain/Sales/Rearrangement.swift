/// Works out which stays a booking is to have after a change, and which of its nights are settled.
struct Rearrangement {
  let booking: Booking
  let change: BookingChange
  let property: Property
  let today: Day
  /// The booking's nights after the change.
  let nights: Range<Day>

  /// `nil` for a change that touches neither dates, rooms nor prices.
  init?(of booking: Booking, by change: BookingChange, at property: Property, today: Day) throws {
    let checkIn = change.checkIn ?? booking.checkIn
    let checkOut = change.checkOut ?? booking.checkOut
    let datesChange = checkIn != booking.checkIn || checkOut != booking.checkOut
    if change.from != nil, change.rooms == nil {
      throw InvalidOrder("from needs the rooms that apply from then.")
    }
    guard datesChange || change.rooms != nil || change.reprice else { return nil }

    try booking.require(Booking.Status.changeable, toBe: "changed")
    if booking.status == .checkedIn, checkIn != booking.checkIn {
      throw Refusal.invalidTransition("The guest has checked in, so check_in cannot change.")
    }
    self.booking = booking
    self.change = change
    self.property = property
    self.today = today
    nights = try Stay(checkIn: checkIn, checkOut: checkOut, upTo: Stay.maxForcedNights).nights

    if let from = change.from, !nights.contains(from) {
      throw InvalidOrder("from must be a night of the stay: \(checkIn) to \(checkOut - 1).")
    }
    try checkRoomIDs()
  }

  var datesChange: Bool {
    nights.lowerBound != booking.checkIn || nights.upperBound != booking.checkOut
  }

  func itineraries() throws -> [Itinerary] {
    guard let orders = change.rooms else {
      return try booking.stays.enumerated().map { index, stay in
        let parts = try redated(stay)
        return Itinerary(
          legs: try legs(keeping: parts, of: stay, roomIndex: index), formerNights: stay.nights)
      }
    }
    guard let night = booking.firstNewNight(of: change, today: today) else {
      return try replacingRooms(with: orders)
    }
    return try applying(orders, from: night)
  }

  /// A stay's rooms under the booking's new dates. An end that the stay shared with the booking
  /// moves with it.
  func redated(_ stay: [BookedRoom]) throws -> [StayPart] {
    guard datesChange else { return stay.map { ($0, $0.nights) } }
    let old = stay.nights
    let start =
      old.lowerBound == booking.checkIn ? nights.lowerBound : max(old.lowerBound, nights.lowerBound)
    let end =
      old.upperBound == booking.checkOut
      ? nights.upperBound : min(old.upperBound, nights.upperBound)
    guard start < end else {
      throw Refusal.invalidTransition(
        "A room with dates of its own would have no night left. Give the rooms in full.")
    }
    return stay.parts(within: start..<end)
  }

  /// Legs for rooms that keep their product and party. Only those whose nights or prices change are
  /// open.
  func legs(keeping parts: [StayPart], of stay: [BookedRoom], roomIndex: Int) throws -> [Itinerary
    .Leg]
  {
    let arrivalMoves = parts.first?.nights.lowerBound != stay.nights.lowerBound
    let lengthChanges = parts.last?.nights.upperBound != stay.nights.upperBound
    return try parts.map { room, nights in
      let isSlept = booking.status == .checkedIn && nights.upperBound <= today
      // The length of the whole stay bears on the promotions and charges of each of its rooms.
      let isAffected = arrivalMoves || change.reprice || lengthChanges && room.followsLength
      if nights == room.nights, isSlept || !isAffected { return .settled(room) }
      return .open(
        OpenLeg(
          try room.order(at: property), nights: nights, carryingOn: [room], roomIndex: roomIndex))
    }
  }

  private func checkRoomIDs() throws(InvalidOrder) {
    var unnamed = Set(booking.rooms.map(\.id))
    for id in change.rooms?.compactMap(\.id) ?? [] where unnamed.remove(id) == nil {
      let known = booking.rooms.map { String($0.id) }.joined(separator: ", ")
      throw InvalidOrder(
        "The room id \(id) is unknown, or given twice. This booking's rooms are: \(known).")
    }
  }
}

extension BookedRoom {
  /// Whether one of its promotions or charges depends on how long the stay is.
  fileprivate var followsLength: Bool {
    let hasExemption = rates.contains {
      $0.charges.contains { $0.charge.terms.exemptFromNights != .max }
    }
    let hasBounds = terms?.promotions.contains {
      $0.terms.conditions.minNights > 1 || $0.terms.conditions.maxNights != .max
    }
    return hasExemption || hasBounds == true
  }
}
