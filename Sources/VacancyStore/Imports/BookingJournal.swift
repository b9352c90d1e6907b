import Postgres
import VacancyDomain

/// What an import did to bookings, kept in `undo_bookings` and `booking_claims` for its undo.
extension Session {
  /// Gives bookings a new writer, and keeps the old one for an undo. It needs only the lock of
  /// imports.
  package func claim(_ claims: [BookingClaim], of property: String, asImport id: Int) throws {
    guard !claims.isEmpty else { return }
    let given: ArrayTable = [
      "reference": claims.map(\.record.reference),
      "writer": claims.map(\.mark.writer),
      "written_revision": claims.map { $0.mark.isAsWritten ? $0.record.revision : nil },
    ]
    connection.send(
      """
      INSERT INTO booking_claims (property, reference, writer, written_revision)
      SELECT \(property), * FROM \(given, as: "given")
      ON CONFLICT (property, reference) DO UPDATE
      SET (writer, written_revision) = (excluded.writer, excluded.written_revision)
      """)
    let entries = claims.map {
      ReplacedBooking(
        reference: $0.record.reference, before: $0.record.outline, writerLeft: $0.mark.writer)
    }
    try journal(entries, areAltered: false, of: property, asImport: id)
  }

  private func journal(
    _ entries: [ReplacedBooking], areAltered: Bool, of property: String, asImport id: Int
  ) throws {
    let columns = ["property", "import", "writer_left", "is_altered"] + BookingRecord.columns
    try connection.copy(into: "undo_bookings", columns: columns) { copy in
      for entry in entries {
        try copy.row { wire in
          wire.field(property)
          wire.field(id)
          wire.field(entry.writerLeft)
          wire.field(areAltered)
          wire.field(entry.reference)
          if let before = entry.before {
            before.write(to: &wire)
          } else {
            for _ in BookingRecord.columns.dropFirst() { wire.null() }
          }
        }
      }
    }
  }

  /// Some of the bookings that an import altered, or else that it only claimed, in order from just
  /// after a reference.
  package func bookingsReplaced(
    byImport id: Int, of property: String, altered: Bool, after: String, limit: Int
  ) throws -> [ReplacedBooking] {
    let rows = try connection.run(
      """
      SELECT \(sql: BookingRecord.columns.joined(separator: ", ")), writer_left FROM undo_bookings
      WHERE property = \(property) AND import = \(id) AND is_altered = \(altered)
        AND reference > \(after)
      ORDER BY reference LIMIT \(limit)
      """)
    return try rows.map { row in
      try ReplacedBooking(
        reference: row.value(0), before: row.isNull(1) ? nil : BookingRecord(row),
        writerLeft: row.value(BookingRecord.columns.count))
    }
  }

  fileprivate func dropClaims(on references: [String], at key: String) {
    guard !references.isEmpty else { return }
    connection.send(
      "DELETE FROM booking_claims WHERE property = \(key) AND reference = ANY (\(references))")
  }

  /// Keeps what some writes replace, for their undo. They override any claims.
  func journal(_ writes: [JournaledWrite], at key: String, asImport id: Int) throws {
    dropClaims(on: writes.compactMap(\.before?.reference), at: key)
    let entries = writes.map { journaled in
      let writer = journaled.write.new == nil ? nil : journaled.write.mark?.writer
      return ReplacedBooking(
        reference: journaled.reference, before: journaled.before,
        writerLeft: writer ?? Provenance.nobody)
    }
    try journal(entries, areAltered: true, of: key, asImport: id)
  }
}

extension PropertyWrite {
  /// Saves bookings whose marks take the place of any claims on them.
  package func save(marked writes: [BookingWrite], at key: String) {
    for write in writes { save(write, at: key) }
    sendBookings()
    session.dropClaims(on: writes.compactMap(\.old?.reference), at: key)
  }

  /// Saves bookings for an import, and keeps what they were for its undo.
  package func save(_ writes: [JournaledWrite], at key: String, asImport id: Int) throws {
    for journaled in writes { save(journaled.write, at: key) }
    sendBookings()
    try session.journal(writes, at: key, asImport: id)
  }
}
