import VacancyDomain

extension Answer {
  package static func booking(_ booking: Booking, token: String? = nil) -> [UInt8] {
    JSONWriter.object(capacity: 2048) { json in
      json.put(booking)
      json.put("token", ifSet: token)
    }
  }

  package static func bookings(_ bookings: [Booking], next: String?, revision: Int) -> [UInt8] {
    JSONWriter.object { json in
      json.put("bookings", each: bookings) { $0.put($1) }
      json.put("next", next)
      json.put("revision", revision)
    }
  }
}

extension JSONWriter {
  package mutating func put(_ booking: Booking) {
    put("id", booking.id)
    put("reference", booking.reference)
    put("revision", booking.revision)
    put("status", booking.status.rawValue)
    put("expires_at", booking.expiresAt)
    put("check_in", booking.checkIn)
    put("check_out", booking.checkOut)
    put("nights", booking.checkOut - booking.checkIn)
    put("left_on", booking.leftOn)
    put("source", booking.source)
    if let guest = booking.guest { put("guest") { $0.put(guest) } } else { putNull("guest") }
    put("rooms", each: booking.rooms) { $0.put($1, booking.currency) }
    put(outcomeOf: booking)
  }

  mutating func put(outcomeOf booking: Booking) {
    put("currency", booking.currency.code)
    put("total", Amount(booking.total, booking.currency))
    put("penalty", booking.penalty.map { Amount($0, booking.currency) })
    put("minimum_penalty", booking.minimumPenalty.map { Amount($0, booking.currency) })
    put("history", each: booking.history) { json, event in
      json.put("status", event.status.rawValue)
      json.put("at", event.at)
    }
  }

  mutating func put(_ guest: Guest) {
    put("name", ifSet: guest.name)
    put("email", ifSet: guest.email)
    put("phone", ifSet: guest.phone)
    put("note", ifSet: guest.note)
  }

  mutating func put(_ room: BookedRoom, _ currency: Currency) {
    put("room", room.room)
    put("plan", room.plan)
    put("adults", room.party.adults)
    put("child_ages", Array(room.party.childAges.reversed()))
    put("check_in", room.nights.lowerBound)
    put("check_out", room.nights.upperBound)
    put("count", room.count)
    put("rooms_left", room.roomsLeft)
    put(room.bill, from: room.nights.lowerBound, currency)
  }
}
