import Postgres
import VacancyDomain

package struct IdempotencyKeyReused: Error {}

/// A request, and the booking that it made.
struct Attempt {
  /// What a repeat of the request is answered with.
  struct Outcome {
    let booking: String
    let token: String
  }

  let request: IdempotentOrder
  let booking: String
  let salt: Bytea
  let roomNights: Int
}

extension Session {
  static let attemptLifetime = "interval '24 hours'"

  private static let isRecent: Query = "made_at > now() - \(sql: attemptLifetime)"

  /// The booking that this request has made before, if it has. It throws if the key was used for
  /// another request.
  func outcome(of request: IdempotentOrder, at key: String) -> Deferred<Attempt.Outcome?> {
    ask(
      """
      SELECT booking, salt, request_hash FROM idempotency_keys
      WHERE property = \(key) AND key_hash = \(request.keyHash) AND \(Self.isRecent)
      """
    ) { rows in
      guard let row = rows.first else { return nil }
      let (booking, salt, requestHash) = try row.decode((String, Bytea, Bytea).self)
      guard requestHash == request.requestHash else { throw IdempotencyKeyReused() }
      return Attempt.Outcome(booking: booking, token: request.token(salt: salt))
    }
  }

  func remember(_ attempts: [Attempt], at key: String) {
    let given: ArrayTable = [
      "key_hash": attempts.map(\.request.keyHash),
      "request_hash": attempts.map(\.request.requestHash),
      "salt": attempts.map(\.salt),
      "booking": attempts.map(\.booking),
      "client_hash": attempts.map(\.request.clientHash),
      "room_nights": attempts.map(\.roomNights),
    ]
    // A row that is in the way has outlived its day, and has yet to be forgotten.
    connection.send(
      """
      INSERT INTO idempotency_keys
        (property, key_hash, request_hash, salt, booking, client_hash, room_nights, made_at)
      SELECT \(key), key_hash, request_hash, salt, booking, client_hash, room_nights, now()
      FROM \(given, as: "given")
      ON CONFLICT (property, key_hash) DO UPDATE SET
        request_hash = excluded.request_hash,
        salt = excluded.salt,
        booking = excluded.booking,
        client_hash = excluded.client_hash,
        room_nights = excluded.room_nights,
        made_at = excluded.made_at
      """)
  }

  /// The room-nights that anonymous callers took in the last day and that nobody has vouched for:
  /// running holds and, where guests confirm for themselves, confirmed bookings that have paid
  /// nothing.
  func anonymousRoomNights(
    at property: Property, besides request: IdempotentOrder, now: Instant
  ) throws -> (own: Int, all: Int) {
    let key = property.code.key
    let guestsConfirm = property.policy.publicBooking == .confirm
    let isUnvouched: Query = """
      SELECT (status = 'held' AND expires_at > \(now))
        OR (status = 'confirmed' AND \(guestsConfirm) AND takings IS NULL)
      FROM bookings WHERE property = \(key) AND id = booking
      """
    let sums = try connection.run(
      """
      SELECT
        coalesce(sum(room_nights) FILTER (WHERE client_hash = \(request.clientHash)), 0)::bigint,
        coalesce(sum(room_nights), 0)::bigint
      FROM idempotency_keys
      WHERE property = \(key) AND client_hash IS NOT NULL AND \(Self.isRecent) AND (\(isUnvouched))
      """)
    return try sums[0].decode((Int, Int).self)
  }

  package func forgetOldAttempts() throws {
    for table in ["idempotency_keys", "edit_attempts"] {
      try connection.run(
        "DELETE FROM \(sql: table) WHERE made_at < now() - \(sql: Self.attemptLifetime)")
    }
  }
}
