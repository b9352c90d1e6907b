/// One party's stay as it is to be: some runs of nights, each in one product, that follow on from each other.
struct Itinerary {
  /// One run of nights, which becomes one room of the booking.
  enum Leg {
    /// Sold already. It is neither tested nor priced again.
    case settled(BookedRoom)
    case open(OpenLeg)

    var nights: Range<Day> {
      switch self {
      case .settled(let room): room.nights
      case .open(let leg): leg.nights
      }
    }

    var room: Code {
      switch self {
      case .settled(let room): room.room
      case .open(let leg): leg.order.room
      }
    }
  }

  /// At least one.
  var legs: [Leg]
  /// The nights that the stay had before this change, if it is not a new one.
  var formerNights: Range<Day>?

  var nights: Range<Day> { legs[0].nights.lowerBound..<legs[legs.count - 1].nights.upperBound }
}

/// A run of nights that has yet to be tested and priced.
struct OpenLeg {
  let order: RoomOrder
  let nights: Range<Day>
  /// The room of the same product that it carries on, whose prices and terms it keeps.
  var former: BookedRoom?
  /// Its place among the rooms of the request, which a refusal names.
  let roomIndex: Int
}

extension Order {
  func itineraries() throws -> [Itinerary] {
    try rooms.enumerated().map { index, room in
      Itinerary(legs: [.open(OpenLeg(order: room, nights: try room.nights(within: stay.nights), roomIndex: index))])
    }
  }
}

extension BookedRoom {
  func isOfProduct(of order: RoomOrder) -> Bool { room == order.room && plan ?? order.plan == order.plan }

  /// Whether an order asks for nothing else than this room has, dates aside.
  func satisfies(_ order: RoomOrder) -> Bool {
    let ownExtras = extras.map { ChosenExtra(code: $0.code.key, count: $0.count) }
    let askedExtras = order.extras.map { ChosenExtra(code: $0.code.lowercased(), count: $0.count) }
    return isOfProduct(of: order) && count == 1 && party == order.party && order.agreedPrices == nil
      && ownExtras.count == askedExtras.count && Set(ownExtras) == Set(askedExtras)
  }

  /// The order that would ask for this room again. It throws if another system left out what that needs.
  func order(at property: Property) throws(Refusal) -> RoomOrder {
    let basePlans = property.plans.filter { $0.derivation == nil && $0.rooms.contains(room) }
    guard let plan = plan ?? (basePlans.count == 1 ? basePlans[0].code : nil), count == 1, party.adults > 0,
      party.size <= Limits.guestsInRoom + Limits.childrenInParty
    else { throw .invalidTransition("This booking came from another system. Give its rooms in full to change it.") }
    var order = RoomOrder(room: room, plan: plan, party: party)
    // An extra that has been taken out of the settings has no price any more, nor has a count above its limit.
    order.extras = extras.compactMap { extra in
      guard let offered = property.chargeIndex(extra.code).flatMap({ property.charges[$0].extra }) else { return nil }
      return ChosenExtra(code: extra.code.text, count: min(extra.count, offered.maxCount))
    }
    return order
  }
}

extension Booking {
  /// The night from which an amendment's rooms apply, if the nights before it are to be left alone.
  func firstNewNight(of amendment: Amendment, today: Day) -> Day? {
    let arrival = amendment.checkIn ?? checkIn
    guard status == .checkedIn else {
      // Before the guest has come, a change from the first night is one of the whole stay, and is tested as one.
      return amendment.from == arrival ? nil : amendment.from
    }
    return amendment.from ?? (arrival <= today && today < amendment.checkOut ?? checkOut ? today : nil)
  }

  /// The `rooms` of an amendment that would leave each room as it is, for a caller who means to edit one of them.
  package func roomOrders(for amendment: Amendment, at property: Property, today: Day) throws(Refusal) -> [RoomOrder] {
    if let night = firstNewNight(of: amendment, today: today) {
      let lasting = stays.filter { $0.nights.upperBound > night || $0.nights.upperBound == checkOut }
      return try lasting.map { stay throws(Refusal) in try stay[stay.count - 1].order(at: property) }
    }
    return try rooms.map { room throws(Refusal) in
      var order = try room.order(at: property)
      if room.nights.lowerBound != checkIn { order.checkIn = room.nights.lowerBound }
      if room.nights.upperBound != checkOut { order.checkOut = room.nights.upperBound }
      return order
    }
  }
}
