import VacancyDomain

/// Mails to the hotel, in its own language.
extension Letter {
  private static let maxOversoldRows = 40

  package static func toHotel(
    _ notice: Notice, of booking: Booking, at property: Property, now: Instant, site: Site
  ) -> Letter {
    let tongue = Tongue(nil, at: property)
    let parts = BookingParts(booking: booking, property: property, tongue: tongue, now: now)
    let (title, sentence) = parts.news(of: notice)
    let words = tongue.words.desk
    let guest = booking.guest
    let details = [
      (words.guest, guest?.name), (words.email, guest?.email), (words.phone, guest?.phone),
      (words.note, guest?.note), (words.source, booking.source),
    ]
    let facts = parts.stay() + details.compactMap { label, value in value.map { Row(label, $0) } }
    let opening = sentence.map { [Block.paragraph($0)] } ?? []
    return toHotel(
      title, about: "\(booking.reference), \(tongue.text(booking.checkIn))",
      opening + [.facts(facts)] + parts.price + parts.sums, at: property, site: site)
  }

  package static func oversold(_ nights: [OversoldNight], at property: Property, site: Site)
    -> Letter
  {
    let tongue = Tongue(nil, at: property)
    var rows = nights.prefix(maxOversoldRows).map { night in
      let room = Code(night.room).flatMap(property.roomIndex).map { property.rooms[$0].name }
      return Row(room ?? night.room, tongue.text(night.day))
    }
    if nights.count > rows.count { rows.append(Row("…", "+\(nights.count - rows.count)")) }
    let words = tongue.words.desk
    return toHotel(
      words.oversold, about: nights.first.map { tongue.text($0.day) },
      [.paragraph(words.oversoldAdvice), .facts(rows)], at: property, site: site)
  }

  /// The far end's own words could hold anything, so the cause is left to the console.
  package static func failing(
    connection name: String, since: Instant, at property: Property, site: Site
  ) -> Letter {
    let tongue = Tongue(nil, at: property)
    let words = tongue.words.desk
    let sentence = words.failingSince(name, tongue.text(since))
    return toHotel(words.failing, about: name, [.paragraph(sentence)], at: property, site: site)
  }

  package static func test(in language: Language?, at property: Property, site: Site) -> Letter {
    let tongue = Tongue(language, at: property)
    let head = Letterhead(property, in: tongue, site: site)
    let words = tongue.words.desk
    return Letter(
      letterhead: head, language: tongue.language, subject: "\(words.test) – \(head.name)",
      title: words.test, blocks: [.paragraph(words.testWorks)])
  }

  private static func toHotel(
    _ title: String, about matter: String?, _ blocks: [Block], at property: Property, site: Site
  ) -> Letter {
    let tongue = Tongue(nil, at: property)
    let console = Link(label: tongue.words.desk.openConsole, url: site.console)
    return Letter(
      letterhead: Letterhead(nameOf: property, in: tongue), language: tongue.language,
      subject: matter.map { "\(title): \($0)" } ?? title, title: title,
      blocks: blocks + [.button(console)])
  }
}

extension BookingParts {
  fileprivate func news(of notice: Notice) -> (title: String, sentence: String?) {
    let desk = words.desk
    return switch notice.kind {
    case .confirmed: (desk.booked, nil)
    case .requested: (desk.requested, desk.confirmBy(tongue.text(booking.expiresAt ?? now)))
    case .changed, .paid, .refunded, .reminder: (desk.changed, nil)
    case .cancelled:
      (desk.cancelled, booking.owedForRooms > 0 ? words.news.fee(text(booking.owedForRooms)) : nil)
    case .returned: (desk.returned, desk.wentBack(sum(of: notice)))
    case .refundFailed: (desk.refundFailed, desk.stillToReturn(sum(of: notice)))
    }
  }
}
