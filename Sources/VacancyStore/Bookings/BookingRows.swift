import Postgres
import VacancyDomain
import VacancyJSON

/// How a booking is read from a row of `bookings`.
enum BookingColumns {
  static let list = "id, reference, status, expires_at, revision, guest, record"
  static let listWithoutGuest = "id, reference, status, expires_at, revision, NULL::json, record"
  static let count = 7

  /// Reads a row that starts with `list`.
  static func read(_ row: Row) throws -> Booking {
    try booking(
      id: row.value(0),
      reference: row.value(1),
      status: row.value(2),
      expiresAt: row.value(3),
      revision: row.value(4),
      guest: row.value(5),
      record: row.value(6))
  }

  static func booking(
    id: String, reference: String, status: String, expiresAt: Instant?, revision: Int,
    guest: String?, record: Bytea
  ) throws -> Booking {
    guard let status = Booking.Status(rawValue: status) else { throw CorruptData() }
    var booking = try BookingFormat.unpack(
      record.bytes, id: id, reference: reference, status: status)
    booking.expiresAt = expiresAt
    booking.revision = revision
    if let guest { try GuestDocument.read(guest, into: &booking) }
    return booking
  }

  /// The column `record`: all of a booking that has no column of its own.
  static func record(of booking: Booking) -> Bytea { Bytea(BookingFormat.pack(booking)) }

  /// The column `plans`, as an array's text. No code has a quote or a backslash.
  static func plans(of booking: Booking) -> String {
    let keys = Set(booking.rooms.compactMap(\.plan?.key))
    return "{" + keys.map { "\"\($0)\"" }.joined(separator: ",") + "}"
  }

  /// Stands for another system's number in the column `aliases`. Two numbers may share one.
  static func alias(_ number: String, at key: String) -> Int {
    let hash = Secrets.hash(Array("\(key) \(number)".utf8), length: 16)
    // Seven bytes always make a positive `bigint`.
    return hash.prefix(7).reduce(0) { alias, byte in alias << 8 | Int(byte) }
  }
}

extension Session {
  /// A booking as it is stored. With a token, only if that opens it.
  func booking(_ id: String, of property: String, token: String? = nil) -> Deferred<Booking?> {
    let opens: Query = token.map { self.opens($0, bookingID: id, at: property) } ?? "true"
    return ask(
      """
      SELECT \(sql: BookingColumns.list), \(sql: MailColumns.list)
      FROM bookings, \(MailColumns.ofBooking(id, at: property))
      WHERE property = \(property) AND id = \(id) AND \(opens)
      """
    ) { rows in
      guard let row = rows.first else { return nil }
      var booking = try BookingColumns.read(row)
      booking.mails = try MailColumns.read(row, from: BookingColumns.count)
      return booking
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

  /// The bookings that may have one of these numbers as an alias.
  ///
  /// The property is tested only afterwards, so that the planner can take no index but that of
  /// aliases.
  func select(_ columns: String, withAliases numbers: [String], of key: String) -> Query {
    let aliases = numbers.map { BookingColumns.alias($0, at: key) }
    return """
      SELECT \(sql: columns) FROM (
        SELECT * FROM bookings
        WHERE aliases && \(aliases) AND aliases IS NOT NULL \(lookingUp([key]))
      ) AS found WHERE property = \(key)
      """
  }

  static func hash(ofSecret secret: String) -> Bytea { Bytea(Secrets.hash(Array(secret.utf8))) }
}
