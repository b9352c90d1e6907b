import Postgres
import VacancyDomain
import VacancyJSON

/// One booking going from one state to another, with its row made ready. `nil` is no booking.
package struct BookingWrite: Sendable {
  package let old: Booking?
  package let new: Booking?
  package let origin: Origin
  /// `nil` keeps the one that is stored.
  var tokenHash: Bytea?
  /// Set by an import. Any other write leaves the stored mark alone, and so shows as a change
  /// since.
  package var mark: ImportMark?
  /// Whether an undo brings back a booking that another had removed.
  var bringsBack = false

  let guest: String?
  let record: Bytea?
  let sales: Bytea?
  /// As an array's text, since PostgreSQL has no arrays of arrays of differing lengths.
  let aliases: String?

  package init(from old: Booking?, to new: Booking?, by origin: Origin, at property: Property?) {
    self.old = old
    self.new = new
    self.origin = origin
    guest = new.flatMap(GuestDocument.write)
    record = new.map { Bytea(BookingFormat.pack($0)) }
    guard let new, let property else {
      sales = nil
      aliases = nil
      return
    }
    sales = SalesSummary(of: new, at: property).map { Bytea($0.packed) }
    let hashes = new.aliases.map { String(BookingColumns.alias($0, at: property.code.key)) }
    aliases = hashes.isEmpty ? nil : "{\(hashes.joined(separator: ","))}"
  }
}

/// The import that a booking counts as written by, and whether anything has changed it since.
package struct ImportMark: Sendable {
  let writer: Int
  let isAsWritten: Bool

  package init(writer: Int, isAsWritten: Bool = true) {
    self.writer = writer
    self.isAsWritten = isAsWritten
  }
}

extension Session {
  /// Sends writes to the bookings of a locked property. No two may be to one booking.
  func send(_ writes: [BookingWrite], at key: String) {
    let removed = writes.filter { $0.new == nil }.compactMap(\.old)
    if !removed.isEmpty {
      connection.send(
        "DELETE FROM bookings WHERE property = \(key) AND id = ANY (\(removed.map(\.id)))")
    }
    upsert(writes.filter { $0.new != nil && $0.mark == nil }, areMarked: false, at: key)
    upsert(writes.filter { $0.new != nil && $0.mark != nil }, areMarked: true, at: key)
  }

  private func upsert(_ writes: [BookingWrite], areMarked: Bool, at key: String) {
    guard !writes.isEmpty else { return }
    let bookings = writes.compactMap(\.new)
    let marks = writes.map { $0.mark ?? ImportMark(writer: Provenance.nobody, isAsWritten: false) }
    let marking =
      areMarked
      ? "excluded.writer, excluded.written_revision" : "stored.writer, stored.written_revision"
    connection.send(
      """
      INSERT INTO bookings AS stored (property, id, reference, status, check_in, check_out, left_on, expires_at,
        revision, source, has_conflict, guest, record, sales, aliases, token_hash, writer, written_revision)
      SELECT \(key), id, reference, status, check_in, check_out, left_on, expires_at, revision, source, has_conflict,
        guest::json, record, sales, aliases::bigint[], token_hash, writer, CASE WHEN is_as_written THEN revision END
      FROM unnest(\(bookings.map(\.id)), \(bookings.map(\.reference)), \(bookings.map(\.status.rawValue)),
        \(bookings.map(\.checkIn)), \(bookings.map(\.checkOut)), \(bookings.map(\.leftOn)),
        \(bookings.map(\.expiresAt)), \(bookings.map(\.revision)), \(bookings.map(\.source)),
        \(bookings.map { !$0.outside.conflicts.isEmpty }), \(writes.map(\.guest)), \(writes.map(\.record)),
        \(writes.map(\.sales)), \(writes.map(\.aliases)), \(writes.map(\.tokenHash)), \(marks.map(\.writer)),
        \(marks.map(\.isAsWritten)))
        AS given (id, reference, status, check_in, check_out, left_on, expires_at, revision, source, has_conflict,
          guest, record, sales, aliases, token_hash, writer, is_as_written)
      ON CONFLICT (property, id) DO UPDATE SET
        (reference, status, check_in, check_out, left_on, expires_at, revision, source, has_conflict, guest, record,
          sales, aliases, writer, written_revision) =
        (excluded.reference, excluded.status, excluded.check_in, excluded.check_out, excluded.left_on,
          excluded.expires_at, excluded.revision, excluded.source, excluded.has_conflict, excluded.guest,
          excluded.record, excluded.sales, excluded.aliases, \(sql: marking))
      """)
  }
}
