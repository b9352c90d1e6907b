import VacancyDomain

/// The stored form of all in a booking that no query looks at. The guest is kept apart, so that it can be erased.
///
/// As with stored settings, a reader passes over keys that it does not know, and `version` is the earliest that can
/// safely change the booking. It rises with a new key that must not be lost.
package enum BookingDocument {
  static let version = 2

  package static func write(_ booking: Booking) -> String {
    let bytes = JSONWriter.object(capacity: 2048) { json in
      json.put("version", version)
      json.put(amountsOf: booking)
      json.put(history: booking.history, withNames: true)
      json.put("promo_code", ifSet: booking.promoCode)
      json.put("left_on", ifSet: booking.leftOn)
      if booking.source != Booking.directSource { json.put("source", booking.source) }
      json.put("booked_on", ifSet: booking.statedBookingDay)
      json.put("rooms", each: booking.rooms) { json, room in json.put(stored: room, booking.currency) }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  package static func write(_ guest: Guest) -> String {
    String(decoding: JSONWriter.object { $0.put(guest) }, as: UTF8.self)
  }

  package static func readGuest(_ text: String) throws -> Guest {
    try JSONNode.read(text.utf8, as: .stored) { node in
      guard let entry = node.object(nil) else { return nil }
      var guest = Guest()
      for detail in Guest.Detail.allCases { guest[detail] = entry[detail.rawValue]?.text(limit: .max) }
      return guest
    }
  }

  package static func read(_ text: String, id: String, reference: String, status: Booking.Status) throws -> Booking {
    try JSONNode.read(text.utf8, as: .stored) { node in
      guard let document = node.object(nil) else { return nil }
      let found = document["version"]?.raw(Int.self) ?? 1
      guard found <= version else { throw BookingTooNew(version: found) }
      guard let currency = document.required("currency")?.parsed(Currency.init, expected: "a currency") else {
        return nil
      }
      return StoredBookingReader(currency: currency).booking(document, id: id, reference: reference, status: status)
    }
  }
}

/// A stored booking that only a later release can read.
package struct BookingTooNew: Error, CustomStringConvertible {
  let version: Int

  package var description: String {
    "This booking was saved by a later release of Vacancy (its version is \(version), and this release reads up to "
      + "\(BookingDocument.version)). Upgrade this server."
  }
}

extension JSONWriter {
  fileprivate mutating func put(stored room: BookedRoom, _ currency: Currency) {
    put(factsOf: room)
    put(room.bill, from: room.nights.lowerBound, currency, keepingTranslations: true)
    if !room.extras.isEmpty { put(extras: room.extras) }
    if room.continuesStay { put("continues", true) }
    if !room.priceKinds.isEmpty { put("price_kinds", room.priceKinds.map(\.rawValue)) }
    // For each line of the bill, its part on each night, so that the bill can be cut when the guest moves.
    let lines = room.bill.promotions.map(\.byNight) + room.bill.charges.map(\.byNight)
    if !lines.allSatisfy(\.isEmpty) { put("by_night", lines.map { parts in parts.map { Amount($0, currency) } }) }

    guard let terms = room.terms else { return }
    put("terms") { json in
      json.put("booked_on", terms.bookedOn)
      json.put("promotions", each: terms.promotions) { json, promotion in json.put(termsOf: promotion, currency) }
      json.put("check_in_time", terms.cancellation.time.description)
      json.put("cancellation", steps: terms.cancellation.steps)
      if let cost = terms.noShow { json.put("no_show") { $0.put(cost: cost) } }
      if let payments = terms.payments { json.put("payments", steps: payments.steps) }
    }
  }
}
