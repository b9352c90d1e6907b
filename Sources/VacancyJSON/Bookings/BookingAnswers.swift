import VacancyDomain

/// Whom a booking is shown to, and when.
package struct BookingAudience: Sendable {
  let occasion: Occasion
  let language: Language?
  /// Whether the booking is shown as it would be, and was not kept.
  package var isOfDryRun = false

  /// Takes the clock of the rules.
  package init(
    _ clerk: Clerk, at property: Property, takesCards: Bool, now: Instant, language: Language? = nil
  ) {
    var occasion = Occasion(by: clerk, at: property, BookingClocks(rules: now, real: now))
    occasion.takesCards = takesCards
    self.occasion = occasion
    self.language = language
  }

  var isStaff: Bool { occasion.clerk.isDesk }
}

extension Answer {
  package static func booking(
    _ booking: Booking, for audience: BookingAudience, token: String? = nil
  ) -> [UInt8] {
    JSONWriter.object(capacity: 2048) { json in
      json.put(booking, for: audience)
      json.put("token", ifSet: token)
    }
  }

  package static func bookings(
    _ bookings: [Booking], for audience: BookingAudience, next: String?, revision: Int
  )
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
    put("id", booking.id)
    put("reference", booking.reference)
    put("revision", booking.revision)
    put("status", booking.status.rawValue)
    put("expires_at", booking.expiresAt)
    put("check_in", booking.checkIn)
    put("check_out", booking.checkOut)
    put("nights", booking.checkOut - booking.checkIn)
    put("left_on", booking.leftOn)
    put("cancelled_on", booking.cancelledOn)
    put("source", booking.source)
    put("lang", booking.language?.tag)
    put(guestOf: booking, for: audience)
    put(accepted: booking.acceptedTerms)
    let stays = audience.isStaff ? booking.shownStays(on: audience.occasion) : nil
    put("rooms", each: booking.rooms) { json, room in
      json.put(room, booking.currency, language: audience.language)
      json.put(placeOf: room, in: booking, for: audience)
      guard let stays else { return }
      json.put(units: booking.units(of: room, among: stays), today: audience.occasion.today)
    }
    put(amountsOf: booking, at: audience.occasion.clocks.rules)
    put(accountOf: booking, on: audience.occasion)
    put("forced", booking.forced)
    put("actions", booking.actions(on: audience.occasion))
    put(historyOf: booking, isForStaff: audience.isStaff)
    put("mails", each: booking.mails) { json, mail in
      json.put("kind", mail.kind)
      json.put("state", mail.state.rawValue)
      json.put("at", mail.at)
    }
    guard audience.isStaff else { return }
    put("staff_note", booking.staffNote)
    put("conflicts", booking.outside.conflicts)
    put("numbers", each: booking.outside.numbers.filter { !$0.system.isEmpty }) { json, number in
      json.put("system", number.system)
      json.put("number", number.number)
    }
  }

  mutating func put(_ guest: Guest) {
    put("name", ifSet: guest.name)
    put("email", ifSet: guest.email)
    put("phone", ifSet: guest.phone)
    put("note", ifSet: guest.note)
    put("country", ifSet: guest.country)
    put("address", ifSet: guest.address)
  }

  private mutating func put(accepted terms: AcceptedTerms?) {
    guard let terms else { return putNull("accepted_terms") }
    put("accepted_terms") { json in
      json.put("terms_url", terms.termsURL)
      json.put("privacy_url", terms.privacyURL)
      json.put("at", terms.at)
    }
  }

  private mutating func put(guestOf booking: Booking, for audience: BookingAudience) {
    var guest = booking.guest ?? Guest()
    // The desk may have written in the note what it would not say to the guest.
    if audience.occasion.clerk.role == .guest { guest.note = nil }
    guard let guest = guest.nonEmpty else { return putNull("guest") }
    put("guest") { $0.put(guest) }
  }

  private mutating func put(_ room: BookedRoom, _ currency: Currency, language: Language?) {
    put("id", room.id)
    put("room", room.room)
    put("plan", room.plan)
    put("adults", room.party.adults)
    put("child_ages", Array(room.party.childAges.reversed()))
    put("check_in", room.nights.lowerBound)
    put("check_out", room.nights.upperBound)
    put("count", room.count)
    put("rooms_left", room.roomsLeft)
    put("extras", each: room.extras) { json, extra in
      json.put("code", extra.code)
      json.put("count", extra.count)
    }
    put("continues", room.continuesStay)
    put(room.billByNight, from: room.nights.lowerBound, currency, language: language)
  }

  private mutating func put(amountsOf booking: Booking, at now: Instant) {
    let amount = { (money: Money) in Amount(money, booking.currency) }
    put("currency", booking.currency.code)
    put("total", amount(booking.total))
    put("priced", booking.isPriced)
    put("penalty", booking.penalty.map(amount))
    put("minimum_penalty", booking.minimumPenalty.map(amount))
    put("owed", amount(booking.owed))
    put("cancellation_fee", booking.cancellationFee(at: now).map(amount))
  }

  private mutating func put(historyOf booking: Booking, isForStaff: Bool) {
    let history = booking.history
    // Others are not even told that the staff have a note, or have chosen a unit.
    let hidden: [HistoryEntry.Field] = isForStaff ? [] : [.staffNote, .unit]
    let shown = history.indices.filter { index in
      let changed = history[index].changed
      let isStep = index == 0 || history[index - 1].status != history[index].status
      return isStep || changed.isEmpty || !changed.allSatisfy(hidden.contains)
    }
    put("history", each: shown) { json, index in
      let entry = history[index]
      let changed = entry.changed.filter { !hidden.contains($0) }
      json.put("status", entry.status.rawValue)
      json.put("at", entry.at)
      json.put("total", ifSet: entry.total?.description)
      json.put("origin", ifSet: entry.origin?.rawValue)
      if !changed.isEmpty { json.put("changed", changed.map(\.rawValue)) }
      if !entry.forced.isEmpty { json.put("forced", entry.forced) }
      guard isForStaff else { return }
      json.put("by", ifSet: entry.by)
      json.put("text", booking.story(ofEntry: index))
    }
  }
}
