import VacancyDomain

/// The bodies of the booking routes. A malformed one throws `JSONRefusal`; an impossible stay, `Refusal`.
package enum BookingRequest {
  /// What the body of a step in a booking's life may say.
  package struct Step: Sendable {
    package enum Key: String { case guest, penalty, force }

    package var guest: Guest?
    package var penalty: ExactDecimal?
    package var force: Overrules?
  }

  private static let sharedKeys = ["check_in", "check_out", "rooms", "guest", "expected_total"]
  private static let deskKeys = ["force", "reference", "source"]

  package static func order(_ body: [UInt8]) throws -> Order {
    try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(sharedKeys + ["promo_code", "hold"] + deskKeys) else { return nil }
      let checkIn = request.required("check_in")?.day()
      let checkOut = request.required("check_out")?.day()
      let rooms = request.required("rooms").flatMap(rooms)
      let guest = request["guest"].flatMap(guest)
      let promoCode = request["promo_code"]?.text()
      let expectedTotal = request["expected_total"]?.decimal()
      let isHold = request["hold"]?.bool()
      let desk = deskOptions(request)
      guard node.faultCount == 0, let checkIn, let checkOut, let rooms else { return nil }

      var order = try Order(checkIn: checkIn, checkOut: checkOut, rooms: rooms, desk: desk)
      order.guest = guest
      order.promoCode = promoCode
      order.expectedTotal = expectedTotal
      order.isHold = isHold ?? false
      return order
    }
  }

  package static func amendment(_ body: [UInt8]) throws -> Amendment {
    try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(sharedKeys + ["from", "reprice"] + deskKeys) else { return nil }
      var amendment = Amendment()
      amendment.checkIn = request["check_in"]?.day()
      amendment.checkOut = request["check_out"]?.day()
      amendment.rooms = request["rooms"].flatMap(rooms)
      amendment.from = request["from"]?.day()
      amendment.guest = request["guest"].flatMap(guest)
      amendment.reprice = request["reprice"]?.bool() ?? false
      amendment.expectedTotal = request["expected_total"]?.decimal()
      amendment.desk = deskOptions(request)
      return amendment
    }
  }

  /// The body of a step, which may be empty and may have only these keys.
  package static func step(_ body: [UInt8], taking keys: [Step.Key]) throws -> Step {
    guard !body.isEmpty else { return Step() }
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(keys.map(\.rawValue)) else { return nil }
      let member = { (key: Step.Key) in keys.contains(key) ? request[key.rawValue] : nil }
      return Step(
        guest: member(.guest).flatMap(guest), penalty: member(.penalty)?.decimal(), force: member(.force).map(overrules)
      )
    }
  }

  private static func deskOptions(_ request: JSONObject) -> DeskOptions {
    var desk = DeskOptions()
    desk.force = request["force"].map(overrules)
    desk.reference = request["reference"].flatMap(label)
    desk.source = request["source"].flatMap(label)
    return desk
  }

  private static func label(_ node: JSONNode) -> String? {
    node.parsed(Booking.label, expected: Booking.labelForm)
  }

  private static func overrules(_ list: JSONNode) -> Overrules {
    let codes = Overrules.codes
    let named = list.items(0...2 * codes.count)?.compactMap { item in
      item.parsed({ codes.contains($0) ? $0 : nil }, expected: "one of: \(codes.joined(separator: ", "))")
    }
    return Overrules(named ?? [])
  }

  private static func rooms(_ list: JSONNode) -> [RoomOrder]? {
    list.items(1...Limits.roomsInBooking)?.compactMap(room)
  }

  private static func room(_ node: JSONNode) -> RoomOrder? {
    let keys = ["room", "plan", "adults", "child_ages", "extras", "price", "prices", "check_in", "check_out"]
    guard let entry = node.object(keys) else { return nil }
    let room = entry.required("room")?.code()
    let plan = entry.required("plan")?.code()
    let adults = entry["adults"]?.integer(1...Limits.guestsInRoom) ?? Party.usualAdults
    let ages = entry["child_ages"]?.items(0...Limits.childrenInParty)?.compactMap { $0.integer(Limits.childAges) }
    guard let room, let plan else { return nil }

    var order = RoomOrder(room: room, plan: plan, party: Party(adults: adults, childAges: ages ?? []))
    order.extras = entry["extras"]?.chosenExtras() ?? []
    order.agreedPrices = agreedPrices(entry)
    order.checkIn = entry["check_in"]?.day()
    order.checkOut = entry["check_out"]?.day()
    return order
  }

  private static func agreedPrices(_ entry: JSONObject) -> RoomOrder.AgreedPrices? {
    guard let list = entry["prices"] else { return entry["price"]?.decimal().map { .everyNight($0) } }
    if entry["price"] != nil { entry.node.fault("takes price or prices, not both.") }
    return list.items(1...Stay.maxForcedNights).map { items in .inTurn(items.compactMap { $0.decimal() }) }
  }

  private static func guest(_ node: JSONNode) -> Guest? {
    guard let entry = node.object(Guest.Detail.allCases.map(\.rawValue)) else { return nil }
    var guest = Guest()
    for detail in Guest.Detail.allCases { guest[detail] = entry[detail.rawValue]?.text(limit: detail.maxLength) }
    // This leaves out the details that are blank.
    return Guest().restated(by: guest)
  }
}

extension JSONNode {
  /// A room's list of extras. Whether the property has them, and so many, is for the sale to say.
  fileprivate func chosenExtras() -> [ChosenExtra] {
    (items(0...Limits.charges) ?? []).compactMap { item in
      guard let entry = item.object(["code", "count"]), let code = entry.required("code")?.text() else { return nil }
      return ChosenExtra(code: code, count: entry["count"]?.integer(0...Int.max) ?? 1)
    }
  }
}
