import Postgres
import VacancyDomain

/// A page at Stripe on which a guest can pay, until it has ended.
package struct CardSession: Sendable {
  package enum State: String, Sendable {
    /// Stripe has not been heard to open it, so nobody has its address.
    case opening
    case open
    /// The guest has chosen a way to pay whose outcome comes later.
    case processing
  }

  package let id: String
  package let booking: String
  package let ask: CardAsk
  /// The parameters that open it.
  package let form: String
  package let madeAt: Instant
  package let expiresAt: Instant
  package var state = State.opening
  package var stripeID: String?
  package var url: String?
  var asks = 1
}

extension CardSession {
  fileprivate static let columns: Query = """
    id, booking, amount, currency, booking_total, booking_status, form, made_at, expires_at,
    state, stripe_id, url, asks
    """

  fileprivate init(_ row: Row) throws {
    guard let currency = Currency(try row.value(3, as: String.self)),
      let total = Money(try row.value(4, as: String.self)),
      let status = Booking.Status(rawValue: try row.value(5)),
      let state = State(rawValue: try row.value(9))
    else { throw CorruptData() }
    let amount = Money(try row.value(2, as: Int.self))
    try self.init(
      id: row.value(0), booking: row.value(1),
      ask: CardAsk(amount, currency, total: total, status: status),
      form: row.value(6), madeAt: row.value(7), expiresAt: row.value(8),
      state: state, stripeID: row.value(10), url: row.value(11), asks: row.value(12))
  }

  fileprivate func row(at key: String) -> Query {
    "property = \(key) AND booking = \(booking) AND id = \(id)"
  }
}

extension Session {
  /// The one session of a booking that has not ended.
  package func cardSession(of booking: String, at key: String) throws -> CardSession? {
    try connection.run(
      """
      SELECT \(CardSession.columns) FROM card_sessions
      WHERE property = \(key) AND booking = \(booking) AND state <> 'ended'
      """
    ).first.map(CardSession.init)
  }

  func cardSessionCount(of booking: String, at key: String, since start: Instant) throws -> Int {
    try connection.run(
      """
      SELECT count(*) FROM card_sessions
      WHERE property = \(key) AND booking = \(booking) AND made_at > \(start)
      """
    ).value()
  }

  /// Stores a new session, with the job that reads it.
  func add(_ card: CardSession, at key: String) {
    let ask = card.ask
    connection.send(
      """
      INSERT INTO card_sessions (property, booking, id, state, form, amount, currency,
        booking_total, booking_status, made_at, expires_at)
      VALUES (\(key), \(card.booking), \(card.id), \(card.state.rawValue), \(card.form),
        \(Int(clamping: ask.amount)), \(ask.currency.code), \(String(ask.total)),
        \(ask.status.rawValue), \(card.madeAt), \(card.expiresAt))
      """)
    keepCardKey(for: card.id, at: key)
    let job = CardSessionJob(booking: card.booking, session: card.id)
    queue(job, at: key, due: .after(seconds: CardSessionJob.secondsToFirstRead))
  }

  func noteAsk(for card: CardSession, at key: String) {
    connection.send("UPDATE card_sessions SET asks = asks + 1 WHERE \(card.row(at: key))")
  }

  /// Stores a later state of a session. Returns false if it has ended, which it can do without the
  /// property's lock.
  package func update(_ card: CardSession, at key: String) throws -> Bool {
    let updated = try connection.run(
      """
      UPDATE card_sessions
      SET state = \(card.state.rawValue), stripe_id = \(card.stripeID), url = \(card.url)
      WHERE \(card.row(at: key)) AND state <> 'ended' RETURNING 1
      """)
    return !updated.isEmpty
  }

  /// Ends a session, unless somebody else has opened it since it was read. It must be called in a
  /// transaction.
  package func end(_ card: CardSession, at key: String) throws {
    let ended = try connection.run(
      """
      UPDATE card_sessions SET state = 'ended', url = NULL
      WHERE \(card.row(at: key)) AND (state = 'opening' OR \(card.state != .opening)) RETURNING 1
      """)
    if !ended.isEmpty { forgetCardKey(of: card.id, at: key) }
  }

  /// They count towards a day's limit, and are of no use after that.
  package func forgetOldCardSessions() throws {
    try connection.run(
      "DELETE FROM card_sessions WHERE state = 'ended' AND made_at < now() - interval '2 days'")
  }
}
