import HTTPClient
import VacancyDomain
import VacancyStore

/// Why a guest cannot be sent to pay, though the booking allows it.
package enum CardFailure: WordedError {
  case paymentPending
  /// With Stripe's code. Its limits depend on the account's own currency, so it alone knows them.
  case amountRefused(String)
  /// The cause is for the log.
  case unavailable(cause: String)

  package var message: Message {
    switch self {
    case .paymentPending: "An earlier payment is still on its way. Wait for its outcome."
    case .amountRefused(let code): "Stripe cannot charge this amount (\(code))."
    case .unavailable: "Cards cannot be taken just now. Nothing was charged. Try again shortly."
    }
  }
}

/// A request to pay calls Stripe itself, since the guest is waiting. The session's job carries on
/// from wherever the request stops.
extension Cards {
  /// Enough to end an old session, and to repeat a call whose answer was lost.
  private static let maxRounds = 5
  private static let longestTrying = Duration.seconds(15)

  package init(at key: String, host: any CardHost, policy: ConnectionPolicy) {
    self.init(key: key, host: host, policy: policy, client: policy.client, isPersistent: false)
  }

  /// The open session for a booking. In a dry run it is the one that would be opened.
  package func session(for order: PaymentOrder, on target: BookingTarget, isDryRun: Bool)
    async throws -> CardSession
  {
    let deadline = ContinuousClock.now + Self.longestTrying
    var cause = "Other requests kept replacing the session."
    for round in 1...Self.maxRounds where ContinuousClock.now < deadline {
      let start = try await start(order, on: target)
      if isDryRun, case .new(let card) = start { return card }
      do {
        if let card = try await openSession(after: start) { return card }
      } catch let error as StripeError where error.code.hasPrefix("amount_too_") {
        throw CardFailure.amountRefused(error.code)
      } catch let error
        where error is StripeError || error is CallFailure || error is RemoteFault
        || error is ConnectionRefusal || error is NoConnection
      {
        cause = "\(error)"
        if try await isLasting(error, after: start) { break }
        try await Task.sleep(for: .milliseconds(100 * round))
      }
    }
    throw CardFailure.unavailable(cause: cause)
  }

  private func start(_ order: PaymentOrder, on target: BookingTarget) async throws -> CardStart {
    try await host.atDesk { desk in
      try desk.startToPay(order, on: target) { ask, booking, property, expiresAt in
        try SessionForm(
          ask: ask, booking: booking, property: property, expiresAt: expiresAt,
          publicURL: policy.requirePublicURL()
        ).text
      }
    }
  }

  /// `nil` if the booking has to be looked at again, as when its session turns out to be paid.
  private func openSession(after start: CardStart) async throws -> CardSession? {
    let (card, isWanted) =
      switch start {
      case .new(let card), .same(let card): (card, true)
      case .inTheWay(let card): (card, false)
      }
    let advanced = try await advance(card, isWanted: isWanted)
    if advanced?.state == .processing { throw CardFailure.paymentPending }
    return isWanted ? advanced : nil
  }

  /// Whether trying again is of no use. If Stripe refuses a new session, as for a currency that it
  /// does not take, the admin has to hear of it. An old one may just have run out of time.
  private func isLasting(_ error: any Error, after start: CardStart) async throws -> Bool {
    guard let answer = error as? StripeError else { return error is ConnectionRefusal }
    guard answer.isRefusal, case .new(let card) = start else { return answer.deniesKey }
    let connections = try await host.transact { try $0.cardConnections(for: card.id, at: key) }
    if let current = connections.current {
      try await noteHealth(of: current, failure: answer.trouble)
    }
    return true
  }
}
