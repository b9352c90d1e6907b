import Postgres
import VacancyDomain
import VacancyJSON

/// A request for a booking: its order, who sends it, and what makes a repeat of it the same
/// request.
package struct IdempotentOrder: Sendable {
  package enum Sender: Sendable {
    case key(secret: String)
    /// By what tells it from other anonymous clients.
    case anonymous(client: String)
  }

  package static let tokenPrefix = "vt_"

  let order: Order
  let sender: Sender
  /// The idempotency key with the API key. It is never stored, so no copy of the database yields a
  /// token.
  private let secret: [UInt8]
  fileprivate let keyHash: Bytea
  fileprivate let requestHash: Bytea

  package init(_ order: Order, idempotencyKey: String, from sender: Sender) {
    self.order = order
    self.sender = sender
    let apiKey = if case .key(let secret) = sender { secret } else { "" }
    secret = Secrets.hash(parts: Array(apiKey.utf8), Array(idempotencyKey.utf8))
    keyHash = Bytea(Secrets.hash(parts: Array("key".utf8), secret))
    requestHash = Bytea(
      Secrets.hash(parts: Array("request".utf8), secret, BookingRequest.fingerprint(of: order)))
  }

  package var roomNights: Int { order.rooms.count * order.stay.length }

  package func sharesKey(with other: IdempotentOrder) -> Bool { keyHash == other.keyHash }

  func token(salt: Bytea) -> String {
    Self.tokenPrefix
      + Secrets.hex(Array(Secrets.hash(parts: Array("token".utf8), secret, salt.bytes).prefix(24)))
  }

  fileprivate var clientHash: Bytea? {
    if case .anonymous(let client) = sender { Session.hash(ofSecret: client) } else { nil }
  }
}

package struct IdempotencyKeyReused: Error {}

/// A request, and the booking that it made.
struct Attempt {
  let request: IdempotentOrder
  let booking: String
  let salt: Bytea
  let roomNights: Int
}

extension Session {
  static let attemptLifetime = "interval '24 hours'"

  /// The booking that this request has made before, if it has. It throws if the key was used for
  /// another request.
  func outcome(of request: IdempotentOrder, at property: String) -> Deferred<
    (booking: String, token: String)?
  > {
    ask(
      """
      SELECT booking, salt, request_hash FROM idempotency_keys
      WHERE property = \(property) AND key_hash = \(request.keyHash) AND made_at > now() - \(sql: Self.attemptLifetime)
      """
    ) { rows in
      guard let (booking, salt, requestHash) = try rows.first?.decode((String, Bytea, Bytea).self)
      else { return nil }
      guard requestHash == request.requestHash else { throw IdempotencyKeyReused() }
      return (booking, request.token(salt: salt))
    }
  }

  func remember(_ attempts: [Attempt], at property: String) {
    let requests = attempts.map(\.request)
    connection.send(
      """
      INSERT INTO idempotency_keys (property, key_hash, request_hash, salt, booking, client_hash, room_nights, made_at)
      SELECT \(property), key_hash, request_hash, salt, booking, client_hash, room_nights, now()
      FROM unnest(\(requests.map(\.keyHash)), \(requests.map(\.requestHash)), \(attempts.map(\.salt)),
        \(attempts.map(\.booking)), \(requests.map(\.clientHash)), \(attempts.map(\.roomNights)))
        AS given (key_hash, request_hash, salt, booking, client_hash, room_nights)
      ON CONFLICT (property, key_hash) DO UPDATE SET (request_hash, salt, booking, client_hash, room_nights, made_at) =
        (excluded.request_hash, excluded.salt, excluded.booking, excluded.client_hash, excluded.room_nights, excluded.made_at)
      """)
  }

  /// The room-nights that anonymous callers took in the last day and that nobody has vouched for:
  /// running holds and, where guests confirm for themselves, confirmed bookings too.
  func anonymousRoomNights(at property: Property, besides request: IdempotentOrder, now: Instant)
    throws -> (
      own: Int, all: Int
    )
  {
    let key = property.code.key
    return try connection.run(
      """
      SELECT coalesce(sum(room_nights) FILTER (WHERE client_hash = \(request.clientHash)), 0)::bigint,
        coalesce(sum(room_nights), 0)::bigint
      FROM idempotency_keys
      WHERE property = \(key) AND client_hash IS NOT NULL AND made_at > now() - \(sql: Self.attemptLifetime) AND (
        SELECT status = 'held' AND expires_at > \(now) OR status = 'confirmed' AND \(property.policy.publicBooking == .confirm)
        FROM bookings WHERE property = \(key) AND id = booking)
      """
    )[0].decode((Int, Int).self)
  }

  package func forgetOldAttempts() throws {
    for table in ["idempotency_keys", "edit_attempts"] {
      try connection.run(
        "DELETE FROM \(sql: table) WHERE made_at < now() - \(sql: Self.attemptLifetime)")
    }
  }
}
