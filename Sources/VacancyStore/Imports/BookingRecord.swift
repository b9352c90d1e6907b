import Postgres
import VacancyDomain
import VacancyJSON

/// A whole row of `bookings`, which an import can copy without decoding it.
package struct BookingRecord: Sendable {
  /// The columns that are the booking itself, and then the two that say which import wrote it.
  static let ownColumns = [
    "reference", "id", "status", "check_in", "check_out", "expires_at", "revision", "guest", "document", "token_hash",
  ]
  static let columns = ownColumns + ["writer", "written_revision"]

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
  private(set) var writtenRevision: Int?

  /// It keeps the token of the record that it replaces.
  package init(_ booking: Booking, replacing old: BookingRecord?) {
    reference = booking.reference
    id = booking.id
    status = booking.status.rawValue
    checkIn = booking.checkIn
    checkOut = booking.checkOut
    expiresAt = booking.expiresAt
    revision = booking.revision
    guest = booking.guest.map(BookingDocument.write)
    document = BookingDocument.write(booking)
    tokenHash = old?.tokenHash
  }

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
    document = try row.value(8)
    tokenHash = try row.value(9)
    writer = try row.value(10)
    writtenRevision = try row.value(11)
  }

  /// Whether nothing has changed it since its writer wrote it.
  package var isAsWritten: Bool { writtenRevision == revision }

  package func written(by writer: Int, isAsWritten: Bool = true) -> BookingRecord {
    var record = self
    record.writer = writer
    record.writtenRevision = isAsWritten ? revision : nil
    return record
  }

  package func booking() throws -> Booking {
    guard let status = Booking.Status(rawValue: status) else { throw CorruptData() }
    var booking = try BookingDocument.read(document, id: id, reference: reference, status: status)
    booking.expiresAt = expiresAt
    booking.revision = revision
    booking.guest = try guest.map(BookingDocument.readGuest)
    return booking
  }

  /// The record without its guest and document, which is all that an undo needs if only the writer changed.
  var outline: BookingRecord {
    var record = self
    record.guest = nil
    record.document = "null"
    return record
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
    wire.field(document)
    wire.field(tokenHash)
    wire.field(writer)
    wire.field(writtenRevision)
  }
}

/// What an import does to the booking with one reference. `nil` is no booking.
package struct BookingWrite: Sendable {
  let reference: String
  let before: BookingRecord?
  let after: BookingRecord?

  package init(_ reference: String, before: BookingRecord?, after: BookingRecord?) {
    self.reference = reference
    self.before = before
    self.after = after
  }
}

/// What an import did to one booking.
package struct ReplacedBooking: Sendable {
  package let reference: String
  package let before: BookingRecord?
  package let writerLeft: Int
}
