import Postgres
import VacancyDomain
import VacancyJSON

/// A whole row of `bookings`, which an import can copy without decoding it.
package struct BookingRecord: Sendable {
  static let columns = [
    "reference", "id", "status", "check_in", "check_out", "expires_at", "revision", "guest", "document", "token_hash",
    "writer", "written_revision",
  ]

  package let reference: String
  package let id: String
  private let status: String
  private let checkIn: Day
  private let checkOut: Day
  private let expiresAt: Instant?
  package var revision: Int
  private var guest: String?
  private var document: String
  private let tokenHash: Bytea?
  package private(set) var writer = Provenance.nobody
  private var writtenRevision: Int?

  /// It keeps the token of the record that it replaces.
  package init(_ booking: Booking, replacing old: BookingRecord?) {
    (reference, id, status) = (booking.reference, booking.id, booking.status.rawValue)
    (checkIn, checkOut, expiresAt, revision) = (booking.checkIn, booking.checkOut, booking.expiresAt, booking.revision)
    guest = booking.guest.map(BookingDocument.write)
    document = BookingDocument.write(booking)
    tokenHash = old?.tokenHash
  }

  /// Reads a row that starts with `columns`.
  fileprivate init(_ row: Row) throws {
    (
      reference, id, status, checkIn, checkOut, expiresAt, revision, guest, document, tokenHash, writer, writtenRevision
    ) =
      try row.decode((String, String, String, Day, Day, Instant?, Int, String?, String, Bytea?, Int, Int?).self)
  }

  /// Whether nothing but its writer has changed it since that wrote it.
  package var isAsWritten: Bool { writtenRevision == revision }

  package func written(by writer: Int, isAsWritten: Bool = true) -> BookingRecord {
    var record = self
    (record.writer, record.writtenRevision) = (writer, isAsWritten ? revision : nil)
    return record
  }

  package func booking() throws -> Booking {
    guard let status = Booking.Status(rawValue: status) else { throw CorruptData() }
    var booking = try BookingDocument.read(document, id: id, reference: reference, status: status)
    (booking.expiresAt, booking.revision) = (expiresAt, revision)
    booking.guest = try guest.map(BookingDocument.readGuest)
    return booking
  }

  /// Without what only an undo that alters it would need.
  fileprivate var outline: BookingRecord {
    var record = self
    (record.guest, record.document) = (nil, "null")
    return record
  }

  /// Writes the fields of `columns` that follow the reference.
  fileprivate func write(to wire: inout WireWriter) {
    wire.field(id)
    wire.field(status)
    wire.field(checkIn)
    wire.field(checkOut)
    wire.field(expiresAt)
    wire.field(revision)
    wire.field(guest)
    wire.field(document)
    wire.field(tokenHash)
    wire.field(writer)
    wire.field(writtenRevision)
  }
}

/// What an import does to the booking with one reference. `nil` is no booking.
package struct BookingWrite: Sendable {
  let reference: String
  package let before: BookingRecord?
  let after: BookingRecord?
  /// False where only its writer changes.
  package let isAltered: Bool

  package init(_ reference: String, before: BookingRecord?, after: BookingRecord?, isAltered: Bool) {
    self.reference = reference
    self.before = before
    self.after = after
    self.isAltered = isAltered
  }
}

/// What an import did to one booking.
package struct ReplacedBooking: Sendable {
  package let reference: String
  package let before: BookingRecord?
  package let writerLeft: Int
  package let isAltered: Bool
}

extension Session {
  private static let recordList = BookingRecord.columns.joined(separator: ", ")

  /// Asks for the next booking in the order of references, which only their own index gives. Asked for an equal one,
  /// a planner that has seen the table empty may take any index that starts with the property, and scan all of it.
  private static func select(_ columns: String, ofBookings references: [String], of property: String) -> Query {
    """
    SELECT \(sql: columns) FROM unnest(\(references)) AS wanted, LATERAL (
      SELECT ctid AS place, * FROM bookings WHERE (property, reference) >= (\(property), wanted)
      AND reference IS NOT NULL ORDER BY property, reference LIMIT 1
    ) AS found WHERE property = \(property) AND reference = wanted
    """
  }

  /// By reference.
  package func bookingRecords(_ references: [String], of property: String) throws -> [String: BookingRecord] {
    let rows = try connection.run(Self.select(Self.recordList, ofBookings: references, of: property))
    return Dictionary(try rows.map(BookingRecord.init).map { ($0.reference, $0) }) { $1 }
  }

  /// Writes bookings of a locked property, and keeps those before for an undo. The rooms sold are the caller's to adjust.
  package func write(_ writes: [BookingWrite], of property: String, asImport id: Int) throws {
    guard !writes.isEmpty else { return }
    let replaced = writes.compactMap(\.before?.reference)
    if !replaced.isEmpty {
      let indices = Self.select("place", ofBookings: replaced, of: property)
      connection.send("DELETE FROM bookings WHERE ctid = ANY (ARRAY(\(indices)))")
    }
    try connection.copy(into: "bookings", columns: ["property"] + BookingRecord.columns) { copy in
      for record in writes.lazy.compactMap(\.after) {
        try copy.row { wire in
          wire.field(property)
          wire.field(record.reference)
          record.write(to: &wire)
        }
      }
    }
    let columns = ["property", "import", "writer_left", "is_altered"] + BookingRecord.columns
    try connection.copy(into: "undo_bookings", columns: columns) { copy in
      for write in writes {
        try copy.row { wire in
          wire.field(property)
          wire.field(id)
          wire.field(write.after?.writer ?? Provenance.nobody)
          wire.field(write.isAltered)
          wire.field(write.reference)
          if let before = write.before { return (write.isAltered ? before : before.outline).write(to: &wire) }
          for _ in BookingRecord.columns.dropFirst() { wire.null() }
        }
      }
    }
  }

  /// Some of what an import did to a property's bookings, in order from just after a reference.
  package func bookingsReplaced(byImport id: Int, of property: String, after: String, limit: Int) throws
    -> [ReplacedBooking]
  {
    let count = BookingRecord.columns.count
    return try connection.run(
      """
      SELECT \(sql: Self.recordList), writer_left, is_altered FROM undo_bookings
      WHERE property = \(property) AND import = \(id) AND reference > \(after) ORDER BY reference LIMIT \(limit)
      """
    ).map { row in
      try ReplacedBooking(
        reference: row.value(0), before: row.isNull(1) ? nil : BookingRecord(row), writerLeft: row.value(count),
        isAltered: row.value(count + 1))
    }
  }

  /// Those among some properties whose bookings an import wrote to.
  package func propertiesBooked(byImport id: Int, among keys: [String]) throws -> Set<String> {
    let rows = try connection.run(
      """
      SELECT key FROM unnest(\(keys)) AS key,
        LATERAL (SELECT FROM undo_bookings WHERE property = key AND import = \(id) LIMIT 1) AS found
      """)
    return Set(try rows.map { try $0.value(0) })
  }

  package func bookingCount(of property: String) throws -> Int {
    try connection.run("SELECT count(*) FROM bookings WHERE property = \(property)").value()
  }

  /// By property, the holds that have lapsed and have yet to be released.
  package func lapsedHolds(among keys: [String]) throws -> [String: [Booking]] {
    let rows = try connection.run(
      """
      SELECT \(sql: BookingColumns.list), property FROM bookings
      WHERE property = ANY (\(keys)) AND status = 'held' AND expires_at <= (SELECT clock_timestamp())
      """)
    return Dictionary(
      try rows.map { (try $0.value(BookingColumns.count), [try BookingColumns.read($0)]) }, uniquingKeysWith: +)
  }
}
