import VacancyDomain

extension Letter {
  /// A mail to a booking's guest. `link` opens the booking.
  ///
  /// Anybody can book with a stranger's address. So it has no text that a guest can choose, not
  /// even their name.
  package static func toGuest(
    _ notice: Notice, of booking: Booking, at property: Property, now: Instant, site: Site,
    link: String, takesCards: Bool
  ) -> Letter {
    let tongue = Tongue(booking.language, at: property)
    let parts = BookingParts(booking: booking, property: property, tongue: tongue, now: now)
    let head = Letterhead(property, in: tongue, site: site)
    let words = tongue.words
    let (title, sentences) = parts.news(of: notice)
    var letter = Letter(
      letterhead: head, language: tongue.language,
      subject: "\(title) – \(head.name) (\(booking.reference))", title: title)

    var facts = parts.stay(
      arrivingFrom: property.policy.checkInTime, leavingBy: property.face.checkOutTime)
    facts += parts.ownAddresses.map { Row(words.stay.address, $0) }
    letter.blocks = [
      .paragraph(sentences.joined(separator: " ")),
      .facts(facts),
      .button(Link(label: words.stay.open, url: link)),
      .smallPrint(words.stay.linkWarning),
    ]
    letter.blocks += parts.price + parts.payment(takesCards: takesCards)
    if booking.balance > 0, let instructions = property.face.paymentInstructions {
      letter.blocks.append(.paragraph(instructions.text(in: tongue.language)))
    }
    letter.blocks += parts.cancellation
    if notice.kind == .requested { letter.blocks.append(.smallPrint(words.stay.notYou)) }
    letter.calendar = StayCalendar.text(of: parts, from: head)
    return letter
  }
}

extension BookingParts {
  fileprivate func news(of notice: Notice) -> (title: String, sentences: [String]) {
    let news = words.news
    switch notice.kind {
    case .confirmed:
      let isAhead = booking.status == .confirmed && booking.checkIn >= today
      let welcome = news.welcome(tongue.text(booking.checkIn))
      return (news.confirmed, [isAhead ? welcome : news.asItStands])
    case .requested:
      return (news.requested, [news.heldUntil(tongue.text(booking.expiresAt ?? now))])
    case .changed, .refundFailed:
      return (news.changed, [news.asItStands])
    case .cancelled:
      let fee = booking.owedForRooms
      return (news.cancelled, [fee > 0 ? news.fee(text(fee)) : news.noFee])
    case .paid:
      return (news.paid, [news.received(sum(of: notice))])
    case .refunded:
      return (news.refunded, [news.sentBack(sum(of: notice))])
    case .returned:
      let wasCancelled = transaction(of: notice)?.returnCause == .cancelled
      let cause = wasCancelled ? news.wasCancelled : news.roomsGone
      return (news.refunded, [cause, news.sentBack(sum(of: notice))])
    case .reminder:
      let next = booking.instalmentDays.first { $0 >= today }
      let day = booking.instalmentToRecall(on: today) ?? next ?? today
      return (news.reminder, [news.pleasePay(text(booking.due(on: day)), tongue.text(day))])
    }
  }
}
