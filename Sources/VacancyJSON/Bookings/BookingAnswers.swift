import VacancyDomain

/// Whom a booking is shown to, and when.
package struct BookingAudience: Sendable {
  /// The clock of the rules, which the cancellation fee goes by.
  let now: Instant
  /// Staff also see which key took each step.
  let isStaff: Bool
  package let language: Language?

  package init(now: Instant, isStaff: Bool, language: Language? = nil) {
    self.now = now
    self.isStaff = isStaff
    self.language = language
  }
}

extension Answer {
  package static func booking(_ booking: Booking, for audience: BookingAudience, token: String? = nil) -> [UInt8] {
    JSONWriter.object(capacity: 2048) { json in
      json.put(booking, for: audience)
      json.put("token", ifSet: token)
    }
  }

  package static func bookings(_ bookings: [Booking], for audience: BookingAudience, next: String?, revision: Int)
    -> [UInt8]
  {
    JSONWriter.object { json in
      json.put("bookings", each: bookings) { json, booking in json.put(booking, for: audience) }
      json.put("next", next)
      json.put("revision", revision)
    }
  }
}

extension JSONWriter {
  package mutating func put(_ booking: Booking, for audience: BookingAudience) {
    let currency = booking.currency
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
    put("rooms", each: booking.rooms) { json, room in
      json.put(factsOf: room)
      json.put(extras: room.extras)
      json.put("continues", room.continuesStay)
      var bill = room.bill
      bill.nights = room.pricedNights
      json.put(bill, from: room.nights.lowerBound, currency, language: audience.language)
    }
    put(amountsOf: booking)
    put("owed", Amount(booking.owed, currency))
    put("cancellation_fee", booking.cancellationFee(at: audience.now).map { Amount($0, currency) })
    put("forced", booking.forced)
    put(history: booking.history, withNames: audience.isStaff)
  }

  // The stored form of a booking shares the rest.

  mutating func put(amountsOf booking: Booking) {
    put("currency", booking.currency.code)
    put("total", Amount(booking.total, booking.currency))
    put("penalty", booking.penalty.map { Amount($0, booking.currency) })
    put("minimum_penalty", booking.minimumPenalty.map { Amount($0, booking.currency) })
  }

  mutating func put(history: [Booking.Event], withNames: Bool) {
    put("history", each: history) { json, event in
      json.put("status", event.status.rawValue)
      json.put("at", event.at)
      if withNames { json.put("by", ifSet: event.by) }
      if !event.forced.isEmpty { json.put("forced", event.forced) }
    }
  }

  mutating func put(_ guest: Guest) {
    put("name", ifSet: guest.name)
    put("email", ifSet: guest.email)
    put("phone", ifSet: guest.phone)
    put("note", ifSet: guest.note)
  }

  mutating func put(factsOf room: BookedRoom) {
    put("room", room.room)
    put("plan", room.plan)
    put("adults", room.party.adults)
    put("child_ages", Array(room.party.childAges.reversed()))
    put("check_in", room.nights.lowerBound)
    put("check_out", room.nights.upperBound)
    put("count", room.count)
    put("rooms_left", room.roomsLeft)
  }

  mutating func put(extras: [BookedExtra]) {
    put("extras", each: extras) { json, extra in
      json.put("code", extra.code)
      json.put("count", extra.count)
    }
  }
}
