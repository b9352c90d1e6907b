import VacancyDomain

/// Reads a card session at Stripe until it has ended.
package struct CardSessionJob: OutboxJob {
  package static let kind = "card_session"
  package static let via = cardConnectionKind
  package static let needsConnection = false
  static let secondsToFirstRead = 3

  package let booking: String
  package let session: String

  package var identity: JobIdentity { .once(session) }
}

/// Has Stripe make a refund, and then watches whether it fails.
package struct CardRefundJob: OutboxJob {
  package static let kind = "card_refund"
  package static let via = cardConnectionKind
  package static let needsConnection = false

  package let booking: String
  /// Its id on the booking's account.
  package let entry: Int

  /// Names this refund and no other, at Stripe too.
  package var name: String { "\(booking)-refund-\(entry)" }
  package var identity: JobIdentity { .once(name) }
}

extension OpenDesk {
  /// Queues a job for each refund that a change has left pending. One that returns a session's
  /// payment at once goes through that session's connection.
  func queueRefunds(of new: Booking, since old: Booking, after card: CardSession? = nil) {
    guard !isDryRun else { return }
    for refund in new.account.pendingRefunds where !old.account.pendingRefunds.has(refund) {
      let job = CardRefundJob(booking: new.id, entry: refund.entry.id)
      session.keepCardKey(for: job.name, at: key, from: card?.id)
      session.queue(job, at: key)
    }
  }
}
