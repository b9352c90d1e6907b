import VacancyDomain

/// What Stripe has said, as it is stored. A server and a worker may both have heard it, so each of
/// these can be repeated.
extension BookingDesk {
  private static let stripeName = "Stripe"
  private static let guestAtStripe = Clerk(.guest, name: stripeName)

  /// Gives the session as it then is, or `nil` if it has ended meanwhile.
  package mutating func noteOpening(of card: CardSession, as stripeID: String, at url: String)
    throws -> CardSession?
  {
    try sit(at: card.booking) { desk, stored in
      guard var live = try desk.session.cardSession(of: card.booking, at: desk.key),
        live.id == card.id
      else { return nil }
      guard live.state == .opening else { return live }
      live.state = .open
      live.stripeID = stripeID
      live.url = url
      guard try desk.session.update(live, at: desk.key) else { return nil }
      let opening = AccountChange.cardSession(amount: card.ask.charge, until: card.expiresAt)
      _ = try desk.apply(BookingChange(account: opening), to: stored, by: Self.guestAtStripe)
      return live
    }
  }

  /// Puts a session's payment on its booking, and ends the session.
  package mutating func take(_ payment: CardPayment, in card: CardSession) throws {
    try sit(at: card.booking) { desk, stored in
      let change = BookingChange(account: .cardPayment(payment))
      let paid = try desk.apply(change, to: stored, by: Self.guestAtStripe)
      desk.queueRefunds(of: paid, since: stored, after: card)
      try desk.session.end(card, at: desk.key)
    }
  }

  package mutating func take(_ outcome: RefundOutcome, of job: CardRefundJob) throws {
    try sit(at: job.booking) { desk, stored in
      let change = BookingChange(account: .cardRefund(job.entry, outcome))
      _ = try desk.apply(change, to: stored, by: Clerk(.desk, name: Self.stripeName))
    }
  }
}
