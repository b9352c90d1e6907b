import Postgres
import VacancyDomain

/// A booking's mail cannot be sent again.
package enum MailingRefusal: WordedError {
  case noConnection, noEmail, madeElsewhere, nothingToSend

  package var message: Message {
    switch self {
    case .noConnection: "This property has no connection to a mail server."
    case .noEmail: "There is no e-mail address to write to."
    case .madeElsewhere: "Another system made this booking, and writes to its guest."
    case .nothingToSend: "Only a booking that stands, is requested or is cancelled has a mail."
    }
  }
}

extension OpenDesk {
  private var sendsMail: Bool { state.connectionKinds.contains(BookingMail.via) }

  /// Queues the mails that a write calls for, and lists the guest's on the booking.
  func post(about booking: inout Booking, was old: Booking?, by clerk: Clerk, notifies: Bool) {
    guard sendsMail, let write else { return }
    let isUnvouched = clerk.role == .guest && booking.account.transactions.isEmpty
    for notice in booking.notices(since: old, by: clerk, at: property) {
      guard notifies || notice.reader == .hotel else { continue }
      post(BookingMail(notice, of: booking, isUnvouched: isUnvouched), listingOn: &booking)
    }
    if notifies, booking.instalmentToRecall(on: property.zone.day(at: clocks.rules)) != nil {
      write.queue(ReminderRound(), at: key, due: .byRules(clocks.rules))
    }
    if booking.history.last?.forced.isEmpty == false { write.noteRiskOfOverselling(at: key) }
  }

  fileprivate func postAgain(about booking: inout Booking) throws(MailingRefusal) {
    guard sendsMail else { throw .noConnection }
    guard booking.isMadeHere else { throw .madeElsewhere }
    guard booking.guestTakesMail else { throw .noEmail }
    guard let notice = booking.standingNotice(at: property) else { throw .nothingToSend }
    write?.session.hastenMail(toGuestOf: booking.id, at: key)
    post(BookingMail(notice, of: booking), listingOn: &booking)
  }

  private func post(_ mail: BookingMail, listingOn booking: inout Booking) {
    // A microsecond apart, so that the list keeps its order.
    let queuedAt = Instant(microseconds: clocks.real.microseconds + booking.mails.count)
    write?.session.post(mail, at: key, queuedAt: queuedAt)
    guard mail.notice.reader == .guest else { return }
    booking.mails.append(GuestMail(kind: mail.notice.kind.rawValue, state: .waiting, at: queuedAt))
  }
}

extension BookingDesk {
  /// Sends the guest the mail that tells how their booking stands.
  package mutating func mailAgain(_ id: String) throws -> Receipt {
    try sit(at: id) { desk, stored in
      var booking = stored
      booking.lapse(at: desk.clocks.real)
      try desk.postAgain(about: &booking)
      return desk.receipt(for: booking)
    }
  }
}

extension Session {
  func post(_ mail: BookingMail, at key: String, queuedAt: Instant) {
    queue(mail, at: [key])
    guard mail.notice.reader == .guest else { return }
    connection.send(
      """
      INSERT INTO mails (property, booking, id, kind, queued_at)
      VALUES (\(key), \(mail.bookingID), \(mail.id), \(mail.notice.kind.rawValue), \(queuedAt))
      ON CONFLICT DO NOTHING
      """)
  }

  /// What mail needs of every write of a booking, whoever makes it.
  func followForMail(_ writes: [BookingWrite], at key: String) {
    for write in writes {
      guard let booking = write.new else { continue }
      for notice in write.channelNotices { queue(BookingMail(notice, of: booking), at: [key]) }
      guard let former = write.old?.guest?.email, former != booking.guest?.email,
        booking.isMadeHere
      else { continue }
      endMailedLinks(to: booking.id, at: key)
      hastenMail(toGuestOf: booking.id, at: key)
    }
  }

  fileprivate func hastenMail(toGuestOf bookingID: String, at key: String) {
    hastenJobs(inLine: BookingMail.line(to: .guest, of: bookingID), of: key)
  }
}
