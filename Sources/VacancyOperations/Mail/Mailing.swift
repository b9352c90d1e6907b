import VacancyChannels
import VacancyDomain
import VacancyMail
import VacancyStore

/// Which mail to show.
package struct MailPreview: Sendable {
  package let notice: Notice
  /// The guest's. The hotel is written to in its own.
  package var language: Language?
  /// The id of a booking, in place of a made-up one.
  package var bookingID: String?

  package init(_ notice: Notice) { self.notice = notice }
}

extension Operations {
  /// The links that were given before go on working.
  package static let makeLink = Operation(for: .granted(.desk)) { (context, _: Void) in
    let site = try context.backend.connectionPolicy().site()
    let booking = try context.booking()
    let token = LinkToken.random()
    try context.database.session { session in
      try session.addLink(token, to: booking.id, at: context.key, isMailed: false)
    }
    return site.link(to: booking, at: try context.property(), token: token.text)
  }

  package static let mailAgain = Operation(for: .granted(.desk)) {
    (context, language: Language?) in
    let receipt = try await context.backend.write(at: context.key, isDryRun: false) { desk in
      try desk.mailAgain(context.bookingID)
    }
    var options = WriteOptions()
    options.language = language
    return context.show(receipt, options)
  }

  /// It needs no connection, and its link opens nothing.
  package static let previewMail = Operation(for: .granted(.desk)) {
    (context, preview: MailPreview) -> Letter in
    let (property, notice, now) = (try context.property(), preview.notice, context.now)
    let stored = try preview.bookingID.map { try context.desk.read($0.lowercased(), token: nil) }
    guard var booking = stored ?? Booking.sample(for: notice.kind, at: property, now: now) else {
      throw MailingRefusal.nothingToSend
    }
    booking.language = preview.language ?? booking.language
    let site = Site(try context.backend.connectionPolicy().publicURL ?? "")
    guard notice.reader == .guest else {
      return Letter.toHotel(notice, of: booking, at: property, now: now, site: site)
    }
    let link = site.link(to: booking, at: property, token: "preview")
    let takesCards = try context.database.session { try $0.takesCards(at: context.key).get() }
    return Letter.toGuest(
      notice, of: booking, at: property, now: now, site: site, link: link, takesCards: takesCards)
  }

  /// Returns the address that it went to.
  package static let sendTestMail = Operation(for: .granted(.administer)) {
    (context, mail: TestMail) in
    try await mail.send(
      from: context.property(), in: context.database, policy: context.backend.connectionPolicy())
  }
}
