import VacancyDomain

extension BookingRequest {
  /// Bytes that are equal for two bodies exactly when they ask for the same, however they were
  /// spaced and ordered.
  ///
  /// Stored idempotency keys hold their hash. So a new part of an order is written only where it is
  /// given.
  package static func fingerprint(of order: Order) -> [UInt8] {
    JSONWriter.object { json in
      json.put("stay", [order.stay.checkIn, order.stay.checkOut])
      json.put("rooms", each: order.rooms) { json, room in json.put(fingerprintOf: room) }
      json.put("guest") { $0.put(order.guest ?? Guest()) }
      json.put("promo_code", order.promoCode?.lowercased())
      json.put("expected_total", order.expectedTotal?.trimmed.description)
      json.put("hold", order.isHold)
      if order.acceptsTerms { json.put("accept_terms", true) }
      json.put("force", ifSet: order.desk.force?.named.sorted())
      json.put("reference", ifSet: order.desk.reference)
      json.put("source", ifSet: order.desk.source)
      json.put("staff_note", ifSet: order.desk.staffNote)
      if !order.desk.notifies { json.put("notify", false) }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(fingerprintOf room: RoomOrder) {
    put("product", [room.room.key, room.plan?.key])
    put("party", [room.party.adults] + room.party.childAges)
    if !room.extras.isEmpty {
      put("extras", room.extras.map { "\($0.code.lowercased()):\($0.count)" }.sorted())
    }
    put("check_in", ifSet: room.checkIn)
    put("check_out", ifSet: room.checkOut)
    switch room.agreedPrices {
    case nil: break
    case .everyNight(let price): put("price", price.trimmed.description)
    case .inTurn(let prices): put("prices", prices.map(\.trimmed.description))
    }
  }
}
