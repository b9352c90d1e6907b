import HTTPClient
import Telemetry
import VacancyDomain
import VacancyStore

/// A session's life. Only what Stripe says when it is read counts, and never what a browser does.
extension Cards {
  /// Takes a session one step on. Gives it as it then is, or `nil` once it has ended.
  func advance(_ card: CardSession, isWanted: Bool) async throws -> CardSession? {
    do {
      guard let stripeID = card.stripeID else { return try await open(card) }
      let remote = try await call(for: card.id) { stripe in
        let found = try await stripe.session(stripeID)
        guard found.status == "open", !isWanted else { return found }
        return try await stripe.expire(session: stripeID)
      }
      return try await follow(remote, in: card)
    } catch is UnknownToStripe {
      Log.error("card_session_lost", ["property": key, "booking": card.booking])
      return try await end(card)
    }
  }

  func end(_ card: CardSession) async throws -> CardSession? {
    try await host.transact { try $0.end(card, at: key) }
    return nil
  }

  private func open(_ card: CardSession) async throws -> CardSession? {
    let remote: CheckoutSession
    do {
      remote = try await call(for: card.id) { try await $0.open(card) }
    } catch let error as StripeError where error.isRefusal || error.deniesKey || error.isInternal {
      // If Stripe has made a session all the same, nobody has its address.
      _ = try await end(card)
      throw error
    }
    // A browser is sent there, so it must be a web page and no script.
    guard let url = remote.url, WebAddress(url) != nil else {
      _ = try await end(card)
      throw RemoteFault(.other, "Stripe's session has no web address.")
    }
    return try await host.atDesk { try $0.noteOpening(of: card, as: remote.id, at: url) }
  }

  private func follow(_ remote: CheckoutSession, in card: CardSession) async throws -> CardSession?
  {
    if remote.paymentStatus == "paid" {
      let payment = try remote.payment(askedWhile: card.ask.status)
      try await host.atDesk { try $0.take(payment, in: card) }
      return nil
    }
    if remote.status == "expired" { return try await end(card) }
    guard remote.status == "complete" else { return card }

    var processing = card
    processing.state = .processing
    if card.state != .processing {
      _ = try await host.transact { [processing] in try $0.update(processing, at: key) }
    }
    // The session stays complete and unpaid for ever if the payment fails. Only that itself tells.
    guard let id = remote.paymentIntent else { return processing }
    do {
      let payment = try await call(for: card.id) { try await $0.payment(id) }
      return payment.hasFailed ? try await end(card) : processing
    } catch is UnknownToStripe {
      return processing
    }
  }
}

extension CheckoutSession {
  fileprivate func payment(askedWhile status: Booking.Status) throws -> CardPayment {
    guard let paymentIntent, let amountTotal, amountTotal > 0,
      let currency = currency.flatMap({ Currency($0) })
    else { throw RemoteFault(.other, "Stripe says that a session is paid, and not what was paid.") }
    return CardPayment(
      paymentIntent, amount: currency.fromStripe(amountTotal), currency: currency,
      askedWhile: status)
  }
}
