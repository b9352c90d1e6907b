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

    var extras: [ChosenExtra] {
      switch self {
      case .settled(let room): room.extras.map { ChosenExtra(code: $0.code.text, count: $0.count) }
      case .open(let leg): leg.order.extras
      }
    }
  }

  /// At least one.
  var legs: [Leg]
  /// The nights that the stay had before this change, if it is not a new one.
  var formerNights: Range<Day>?

  var nights: Range<Day> { legs[0].nights.lowerBound..<legs[legs.count - 1].nights.upperBound }

  /// The extras of the legs that start before a night.
  func extras(before night: Day) -> [ChosenExtra] {
    legs.filter { $0.nights.lowerBound < night }.flatMap(\.extras)
  }
}

extension Stay {
  /// A stay that may be as long as the desk can force.
  init(forced nights: Range<Day>) throws(Refusal) {
    try self.init(checkIn: nights.lowerBound, checkOut: nights.upperBound, upTo: Self.maxForcedNights)
  }
}

/// A run of nights that has yet to be tested and priced.
struct OpenLeg {
  let order: RoomOrder
  let nights: Range<Day>
  /// The room of the same product that it carries on, whose prices and terms it keeps.
  var former: BookedRoom?
  /// Its index among the rooms of the request, which a refusal names.
  let roomIndex: Int
  /// Whether this change splits it from the nights before it, so that all its nights count as newly sold.
  var isSplitOff = false
  /// Other parts of the stay of `former`, in the same product, that it replaces. Their nights keep their prices too.
  var absorbed: [BookedRoom] = []
}

extension Order {
  func itineraries() throws -> [Itinerary] {
    try rooms.enumerated().map { index, room in
      Itinerary(legs: [.open(OpenLeg(order: room, nights: try room.nights(within: stay.nights), roomIndex: index))])
    }
  }
}

extension BookedRoom {
  /// A room that another system sold under no plan is of any plan.
  func isOfProduct(of order: RoomOrder) -> Bool { room == order.room && (plan == nil || plan == order.plan) }

  /// Whether an order asks for nothing else than this room has, dates aside.
  func satisfies(_ order: RoomOrder) -> Bool {
    let ownExtras = extras.map { ChosenExtra(code: $0.code.key, count: $0.count) }
    let askedExtras = order.extras.map { ChosenExtra(code: $0.code.lowercased(), count: $0.count) }
    return isOfProduct(of: order) && count == 1 && party == order.party && order.agreedPrices == nil
      && ownExtras.count == askedExtras.count && Set(ownExtras) == Set(askedExtras)
  }

  /// The order that would ask for this room again. It throws if another system left out what that needs.
  func order(at property: Property, planIfNone: Code? = nil) throws(Refusal) -> RoomOrder {
    guard count == 1, party.adults > 0, party.size <= Limits.guestsInRoom + Limits.childrenInParty else {
      throw .invalidTransition("This booking came from another system. Give its rooms in full to change it.")
    }
    let basePlans = property.plans.filter { $0.derivation == nil && $0.rooms.contains(room) }
    let onlyPlan = basePlans.count == 1 ? basePlans[0].code : nil
    guard let plan = plan ?? planIfNone ?? onlyPlan else {
      throw .invalidTransition(
        "This booking came from another system with no plan. Give its rooms a plan to change it.")
    }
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
    let departure = amendment.checkOut ?? checkOut
    let staysTonight = arrival <= today && today < departure
    return amendment.from ?? (staysTonight ? today : nil)
  }

  /// The `rooms` of an amendment that would leave each room as it is, for a caller who means to edit one of them.
  package func roomOrders(for amendment: Amendment, at property: Property, today: Day, planIfNone: Code?)
    throws(Refusal) -> [RoomOrder]
  {
    if let night = firstNewNight(of: amendment, today: today) {
      let lasting = stays.filter { $0.nights.upperBound > night || $0.nights.upperBound == checkOut }
      return try lasting.map { stay throws(Refusal) in
        try stay[stay.count - 1].order(at: property, planIfNone: planIfNone)
      }
    }
    return try rooms.map { room throws(Refusal) in
      var order = try room.order(at: property, planIfNone: planIfNone)
      if room.nights.lowerBound != checkIn { order.checkIn = room.nights.lowerBound }
      if room.nights.upperBound != checkOut { order.checkOut = room.nights.upperBound }
      return order
    }
  }
}
