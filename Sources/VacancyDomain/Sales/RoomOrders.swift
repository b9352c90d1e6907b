/// A booked room beside the order that would ask for it.
extension BookedRoom {
  /// A room that another system sold under no plan is of any plan.
  func isOfProduct(of order: RoomOrder) -> Bool {
    room == order.room && (plan == nil || plan == order.plan)
  }

  /// Whether an order for so many rooms asks for nothing else than this room has, dates aside.
  func satisfies(_ order: RoomOrder, count: Int = 1) -> Bool {
    let ownExtras = extras.map { ChosenExtra(code: $0.code.key, count: $0.count) }
    let askedExtras = order.extras.filter { $0.count > 0 }.map {
      ChosenExtra(code: $0.code.lowercased(), count: $0.count)
    }
    return isOfProduct(of: order) && self.count == count && party == order.party
      && order.agreedPrices == nil
      && ownExtras.count == askedExtras.count && Set(ownExtras) == Set(askedExtras)
  }

  /// The order for exactly this room.
  var sameOrder: RoomOrder {
    var order = RoomOrder(room: room, plan: plan, party: party)
    order.id = id
    order.extras = extras.map { ChosenExtra(code: $0.code.text, count: $0.count) }
    return order
  }

  /// The order with which the desk would ask for this room again. It throws if another system left
  /// out what that needs.
  func order(at property: Property, planIfNone: Code? = nil) throws(Refusal) -> RoomOrder {
    guard count == 1, party.canBePriced else {
      throw .invalidTransition(
        "This booking came from another system. Give its rooms in full to change it.")
    }
    guard let plan = plan ?? planIfNone ?? property.onlyPlan(of: room) else {
      throw .invalidTransition(
        "This booking came from another system with no plan. Give its rooms a plan to change it.")
    }
    var order = sameOrder
    order.plan = plan
    return order
  }
}

extension Property {
  /// The plan of a room type that has just one with prices of its own.
  func onlyPlan(of room: Code) -> Code? {
    let basePlans = plans.filter { $0.derivation == nil && $0.rooms.contains(room) }
    return basePlans.count == 1 ? basePlans[0].code : nil
  }
}

extension Booking {
  /// The night from which a change's rooms apply, if the nights before it are to be left alone.
  func firstNewNight(of change: BookingChange, today: Day) -> Day? {
    let arrival = change.checkIn ?? checkIn
    guard status == .checkedIn else {
      // Before the guest has come, a change from the first night is one of the whole stay, and is
      // tested as one.
      return change.from == arrival ? nil : change.from
    }
    let departure = change.checkOut ?? checkOut
    let staysTonight = arrival <= today && today < departure
    return change.from ?? (staysTonight ? today : nil)
  }

  /// The `rooms` of a change that would leave each room as it is, for a caller who means to edit
  /// one of them.
  package func roomOrders(
    for change: BookingChange, at property: Property, today: Day, planIfNone: Code?
  )
    throws(Refusal) -> [RoomOrder]
  {
    if let night = firstNewNight(of: change, today: today) {
      let lasting = stays.filter {
        $0.nights.upperBound > night || $0.nights.upperBound == checkOut
      }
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
