import Postgres
import VacancyDomain

/// A row of `bookings` as an import finds it, which it can copy for an undo without decoding it.
package struct BookingRecord: Sendable {
  /// The columns that are the booking itself, and then the two that say which import wrote it.
  static let ownColumns = [
    "reference", "id", "status", "check_in", "check_out", "expires_at", "revision", "guest",
    "record", "token_hash",
  ]
  static let columns = ownColumns + ["writer", "written_revision"]

  package let reference: String
  package let id: String
  private let status: String
  private let checkIn: Day
  private let checkOut: Day
  private let expiresAt: Instant?
  let revision: Int
  private var guest: String?
  private var record: Bytea?
  let tokenHash: Bytea?
  package let writer: Int
  private let writtenRevision: Int?

  /// Reads a row that starts with `columns`.
  init(_ row: Row) throws {
    reference = try row.value(0)
    id = try row.value(1)
    status = try row.value(2)
    checkIn = try row.value(3)
    checkOut = try row.value(4)
    expiresAt = try row.value(5)
    revision = try row.value(6)
    guest = try row.value(7)
    record = try row.value(8)
    tokenHash = try row.value(9)
    writer = try row.value(10)
    writtenRevision = try row.value(11)
  }

  /// Whether nothing has changed it since its writer wrote it.
  package var isAsWritten: Bool { writtenRevision == revision }

  package func booking() throws -> Booking {
    guard let record else { throw CorruptData() }
    return try BookingColumns.booking(
      id: id, reference: reference, status: status, expiresAt: expiresAt, revision: revision,
      guest: guest,
      record: record)
  }

  /// The row without its guest and record, which is all that an undo needs if only the writer
  /// changed.
  var outline: BookingRecord {
    var outline = self
    outline.guest = nil
    outline.record = nil
    return outline
  }

  /// Writes the fields of `columns` that follow the reference.
  func write(to wire: inout WireWriter) {
    wire.field(id)
    wire.field(status)
    wire.field(checkIn)
    wire.field(checkOut)
    wire.field(expiresAt)
    wire.field(revision)
    wire.field(guest)
    wire.field(record)
    wire.field(tokenHash)
    wire.field(writer)
    wire.field(writtenRevision)
  }
}

/// A write by an import or an undo, with the row that it replaces.
package struct JournaledWrite: Sendable {
  package private(set) var write: BookingWrite
  let reference: String
  let before: BookingRecord?

  /// `restoring` is the row that an undo brings back, whose token opens the booking again.
  package init(
    _ write: BookingWrite, marked mark: ImportMark, replacing before: BookingRecord?,
    restoring: BookingRecord? = nil
  ) {
    self.write = write
    self.write.mark = mark
    self.write.tokenHash = restoring?.tokenHash
    self.write.bringsBack = restoring != nil && before == nil
    self.before = before
    reference = (write.new ?? write.old)?.reference ?? ""
  }
}

/// A booking that an import states again without changing it, and so becomes the writer of.
package struct BookingClaim: Sendable {
  let record: BookingRecord
  let mark: ImportMark

  package init(_ record: BookingRecord, marked mark: ImportMark) {
    self.record = record
    self.mark = mark
  }
}

/// What an import did to one booking.
package struct ReplacedBooking: Sendable {
  package let reference: String
  package let before: BookingRecord?
  package let writerLeft: Int
}
