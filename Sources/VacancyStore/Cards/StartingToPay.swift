import VacancyDomain

/// A booking has asked for more card sessions, or more often, than any guest would. Stripe limits
/// the calls of a whole account, and tokens are handed to anyone.
package struct TooManyCardSessions: Error {}

package enum CardStart: Sendable {
  case new(CardSession)
  /// One that is there already, and asks for the same.
  case same(CardSession)
  /// It must end before another can start.
  case inTheWay(CardSession)
}

extension BookingDesk {
  /// Stripe takes no less than 30 minutes from when the call arrives. The rest is for the call's
  /// repeats, and for clocks that differ.
  private static let cardSessionSeconds = 32 * 60
  /// A guest is not sent to a session that has less time left.
  private static let secondsToPay = 5 * 60
  private static let maxCardSessionsInDay = 20
  private static let maxAsksForCardSession = 50

  /// Takes the guest's details, and finds or stores the session in which they are to pay. `form`
  /// writes the parameters that open a new one.
  package mutating func startToPay(
    _ order: PaymentOrder, on target: BookingTarget,
    form: (CardAsk, Booking, Property, _ expiresAt: Instant) throws -> String
  ) throws -> CardStart {
    try sit(at: target.id) { desk, stored in
      let now = desk.clocks.real
      var lapsed = stored
      lapsed.lapse(at: now)
      // A refusal below takes this back with the transaction.
      let booking = try desk.apply(order.details(for: lapsed), to: stored, by: target.clerk)
      let ask = try booking.cardAsk(for: order.amount, on: desk.occasion(for: target.clerk))
      let session = desk.session

      if !desk.isDryRun, let live = try session.cardSession(of: booking.id, at: desk.key) {
        guard live.asks < Self.maxAsksForCardSession else { throw TooManyCardSessions() }
        session.noteAsk(for: live, at: desk.key)
        let isSame = live.ask.amount == ask.amount && live.ask.stands(for: booking)
        let hasTime = live.expiresAt > now.adding(seconds: Self.secondsToPay)
        let isCurrent = try session.cardConnections(for: live.id, at: desk.key).former == nil
        return isSame && hasTime && isCurrent ? .same(live) : .inTheWay(live)
      }
      let dayAgo = now.adding(seconds: -86_400)
      let earlier = try session.cardSessionCount(of: booking.id, at: desk.key, since: dayAgo)
      guard earlier < Self.maxCardSessionsInDay else { throw TooManyCardSessions() }

      let expiresAt = Instant(seconds: now.seconds + Self.cardSessionSeconds)
      let card = CardSession(
        id: Booking.newID(at: now), booking: booking.id, ask: ask,
        form: try form(ask, booking, desk.property, expiresAt), madeAt: now, expiresAt: expiresAt)
      if !desk.isDryRun { session.add(card, at: desk.key) }
      return .new(card)
    }
  }
}
