import Postgres
import VacancyDomain
import VacancyJSON

/// How a booking lies in a row of `bookings`.
enum BookingColumns {
  static let list = "id, reference, status, expires_at, revision, guest, document"
  static let count = 7

  /// Reads a row that starts with `list`.
  static func read(_ row: Row) throws -> Booking {
    let (id, reference, status, expiresAt, revision, guest, document) = try row.decode(
      (String, String, String, Instant?, Int, String?, String).self)
    guard let status = Booking.Status(rawValue: status) else { throw CorruptData() }
    var booking = try BookingDocument.read(document, id: id, reference: reference, status: status)
    booking.expiresAt = expiresAt
    booking.revision = revision
    booking.guest = try guest.map(BookingDocument.readGuest)
    return booking
  }
}

extension Booking {
  /// A version 7 UUID. The time in it, to a quarter of a microsecond, orders a property's bookings.
  package static func newID(at now: Instant) -> String {
    let (milliseconds, rest) = now.microseconds.quotientAndRemainder(dividingBy: 1000)
    let time = UInt64(milliseconds) << 16 | 0x7000 | UInt64(rest * 4096 / 1000)
    var random = Secrets.random(count: 8)
    random[0] = random[0] & 0x3F | 0x80
    var digits = Secrets.hex((0..<8).map { UInt8(truncatingIfNeeded: time >> (56 - 8 * $0)) } + random)[...]
    return [8, 4, 4, 4, 12].map { length in
      defer { digits = digits.dropFirst(length) }
      return digits.prefix(length)
    }.joined(separator: "-")
  }

  /// Eight characters, none of which is easily taken for another.
  static func newReference() -> String {
    let alphabet = Array("23456789ABCDEFGHJKLMNPQRSTUVWXYZ".utf8)
    return String(decoding: Secrets.random(count: 8).map { alphabet[Int($0) % alphabet.count] }, as: UTF8.self)
  }
}

extension Session {
  /// Writes bookings of a locked property, new or not. The rooms sold are the caller's to adjust.
  func save(_ rows: [(booking: Booking, tokenHash: Bytea?)], of property: String) {
    let bookings = rows.map(\.booking)
    connection.send(
      """
      INSERT INTO bookings (property, check_in, check_out, token_hash, \(sql: BookingColumns.list))
      SELECT \(property), check_in, check_out, token_hash, id, reference, status, expires_at, revision, guest::json,
        document::json
      FROM unnest(\(bookings.map(\.checkIn)), \(bookings.map(\.checkOut)), \(rows.map(\.tokenHash)),
        \(bookings.map(\.id)), \(bookings.map(\.reference)), \(bookings.map(\.status.rawValue)),
        \(bookings.map(\.expiresAt)), \(bookings.map(\.revision)),
        \(bookings.map { $0.guest.map(BookingDocument.write) }), \(bookings.map(BookingDocument.write)))
        AS given (check_in, check_out, token_hash, \(sql: BookingColumns.list))
      ON CONFLICT (property, id) DO UPDATE SET
        (reference, check_in, check_out, status, expires_at, revision, guest, document) = (excluded.reference,
          excluded.check_in, excluded.check_out, excluded.status, excluded.expires_at, excluded.revision,
          excluded.guest, excluded.document)
      """)
  }

  /// A booking as it is stored. With a token, only if that opens it.
  func booking(_ id: String, of property: String, token: String? = nil) -> Deferred<Booking?> {
    let opens: Query = token.map { "token_hash = \(Self.hash(ofSecret: $0))" } ?? "true"
    return ask(
      "SELECT \(sql: BookingColumns.list) FROM bookings WHERE property = \(property) AND id = \(id) AND \(opens)"
    ) {
      try $0.first.map(BookingColumns.read)
    }
  }

  /// The holds that have lapsed by the time this statement runs, and have yet to be released.
  func lapsedHolds(of property: String) -> Deferred<[Booking]> {
    ask(
      """
      SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(property) AND status = 'held' AND expires_at <= (SELECT clock_timestamp())
      """
    ) { try $0.map(BookingColumns.read) }
  }

  static func hash(ofSecret secret: String) -> Bytea { Bytea(Secrets.hash(Array(secret.utf8))) }
}
