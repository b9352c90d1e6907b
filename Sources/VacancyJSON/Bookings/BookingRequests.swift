import VacancyDomain

/// The bodies of the booking routes. A malformed one throws `JSONRefusal`; an impossible stay, `Refusal`.
package enum BookingRequest {
  package static func order(_ body: [UInt8]) throws -> Order {
    let keys = ["check_in", "check_out", "rooms", "guest", "promo_code", "expected_total", "hold"]
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(keys) else { return nil }
      let (checkIn, checkOut) = (request.required("check_in")?.day(), request.required("check_out")?.day())
      let rooms = request.required("rooms").flatMap(rooms)
      let (guest, promoCode) = (request["guest"].flatMap(guest), request["promo_code"]?.text())
      let (expected, isHold) = (request["expected_total"]?.decimal(), request["hold"]?.bool())
      guard node.faultCount == 0, let checkIn, let checkOut, let rooms else { return nil }
      var order = Order(stay: try Stay(checkIn: checkIn, checkOut: checkOut), rooms: rooms)
      (order.guest, order.promoCode, order.expectedTotal, order.isHold) = (guest, promoCode, expected, isHold ?? false)
      return order
    }
  }

  package static func amendment(_ body: [UInt8]) throws -> Amendment {
    try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["check_in", "check_out", "rooms", "guest", "reprice", "expected_total"]) else {
        return nil
      }
      var amendment = Amendment()
      amendment.checkIn = request["check_in"]?.day()
      amendment.checkOut = request["check_out"]?.day()
      amendment.rooms = request["rooms"].flatMap(rooms)
      amendment.guest = request["guest"].flatMap(guest)
      amendment.reprice = request["reprice"]?.bool() ?? false
      amendment.expectedTotal = request["expected_total"]?.decimal()
      return amendment
    }
  }

  /// The guest that a confirmation may carry. Other steps carry nothing.
  package static func step(_ body: [UInt8], takesGuest: Bool) throws -> Guest? {
    guard !body.isEmpty else { return nil }
    return try JSONNode.read(body, as: .strict) { node in
      node.object(takesGuest ? ["guest"] : []).map { $0["guest"].flatMap(guest) }
    }
  }

  /// Bytes that are equal for two bodies exactly when they ask for the same, however they were spaced and ordered.
  package static func fingerprint(of order: Order) -> [UInt8] {
    JSONWriter.object { json in
      json.put("stay", [order.stay.checkIn, order.stay.checkOut])
      json.put("rooms", each: order.rooms) { json, room in
        json.put("product", [room.room.key, room.plan.key])
        json.put("party", [room.party.adults] + room.party.childAges)
      }
      json.put("guest") { $0.put(order.guest ?? Guest()) }
      json.put("promo_code", order.promoCode?.lowercased())
      json.put("expected_total", order.expectedTotal?.trimmed.description)
      json.put("hold", order.isHold)
    }
  }

  private static func rooms(_ list: JSONNode) -> [RoomOrder]? {
    list.items(1...Limits.roomsInBooking)?.compactMap { item in
      guard let entry = item.object(["room", "plan", "adults", "child_ages"]) else { return nil }
      let (room, plan) = (entry.required("room")?.code(), entry.required("plan")?.code())
      let adults = entry["adults"]?.integer(1...Limits.guestsInRoom) ?? Party.usualAdults
      let ages = entry["child_ages"]?.items(0...Limits.childrenInParty)?.compactMap { $0.integer(Limits.childAges) }
      guard let room, let plan else { return nil }
      return RoomOrder(room: room, plan: plan, party: Party(adults: adults, childAges: ages ?? []))
    }
  }

  private static func guest(_ node: JSONNode) -> Guest? {
    guard let entry = node.object(["name", "email", "phone", "note"]) else { return nil }
    let field = { (name: String, limit: Int) in
      entry[name]?.text(limit: limit).flatMap { $0.allSatisfy(\.isWhitespace) ? nil : $0 }
    }
    return Guest(
      name: field("name", 200), email: field("email", 254), phone: field("phone", 64), note: field("note", 4000))
  }
}
