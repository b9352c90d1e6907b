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
  private(set) var formerSales: Bytea?
  private(set) var lastFormerNight: Day?
  let takings: Takings?
  /// As an array's text, since PostgreSQL has no arrays of arrays of differing lengths.
  let aliases: String?
  /// What the hotel is told of a channel's write. The desk posts its own.
  private(set) var channelNotices: [Notice] = []

  package init(from old: Booking?, to new: Booking?, by origin: Origin, at property: Property?) {
    self.old = old
    self.new = new
    self.origin = origin
    guest = new.flatMap(GuestDocument.write)
    record = new.map(BookingColumns.record)
    takings = new.flatMap(Takings.init(of:))
    guard let new, let property else {
      sales = nil
      aliases = nil
      return
    }
    let timeline = SalesTimeline(of: new, at: property)
    sales = timeline.current.map { Bytea($0.packed) }
    lastFormerNight = timeline.lastFormerNight
    formerSales = timeline.former.isEmpty ? nil : Bytea(timeline.former.flatMap(\.packed))
    let hashes = new.aliases.map { String(BookingColumns.alias($0, at: property.code.key)) }
    aliases = hashes.isEmpty ? nil : "{\(hashes.joined(separator: ","))}"
    if origin == .channel {
      channelNotices = new.notices(since: old, by: Clerk(.channel), at: property)
    }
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
    let unmarked = ImportMark(writer: Provenance.nobody, isAsWritten: false)
    let marks = writes.map { $0.mark ?? unmarked }
    let given: ArrayTable = [
      "id": bookings.map(\.id),
      "reference": bookings.map(\.reference),
      "status": bookings.map(\.status.rawValue),
      "check_in": bookings.map(\.checkIn),
      "check_out": bookings.map(\.checkOut),
      "left_on": bookings.map(\.leftOn),
      "expires_at": bookings.map(\.expiresAt),
      "revision": bookings.map(\.revision),
      "source": bookings.map(\.source),
      "has_conflict": bookings.map { !$0.outside.conflicts.isEmpty },
      "guest": writes.map(\.guest),
      "record": writes.map(\.record),
      "sales": writes.map(\.sales),
      "former_sales": writes.map(\.formerSales),
      "last_former_night": writes.map(\.lastFormerNight),
      "aliases": writes.map(\.aliases),
      "plans": bookings.map(BookingColumns.plans),
      "due_from": bookings.map(\.firstDayDue),
      "credit_from": bookings.map(\.inCreditFrom),
      "takings": writes.map { $0.takings.map { Bytea($0.packed) } },
      "first_taken_on": writes.map(\.takings?.firstDay),
      "last_taken_on": writes.map(\.takings?.lastDay),
      "token_hash": writes.map(\.tokenHash),
      "writer": marks.map(\.writer),
      "is_as_written": marks.map(\.isAsWritten),
    ]
    let rowWithMark = areMarked ? "excluded" : "stored"
    // A row that exists keeps its `token_hash`.
    connection.send(
      """
      INSERT INTO bookings AS stored (
        property, id, reference, status, check_in, check_out, left_on, expires_at,
        revision, source, has_conflict, guest, record, sales, aliases, plans,
        due_from, credit_from, takings, first_taken_on, last_taken_on,
        former_sales, last_former_night,
        token_hash, writer, written_revision)
      SELECT \(key), id, reference, status, check_in, check_out, left_on, expires_at,
        revision, source, has_conflict, guest::json, record, sales, aliases::bigint[],
        plans::text[],
        due_from, credit_from, takings, first_taken_on, last_taken_on,
        former_sales, last_former_night,
        token_hash, writer, CASE WHEN is_as_written THEN revision END
      FROM \(given, as: "given")
      ON CONFLICT (property, id) DO UPDATE SET
        reference = excluded.reference,
        status = excluded.status,
        check_in = excluded.check_in,
        check_out = excluded.check_out,
        left_on = excluded.left_on,
        expires_at = excluded.expires_at,
        revision = excluded.revision,
        source = excluded.source,
        has_conflict = excluded.has_conflict,
        guest = excluded.guest,
        record = excluded.record,
        sales = excluded.sales,
        former_sales = excluded.former_sales,
        last_former_night = excluded.last_former_night,
        aliases = excluded.aliases,
        plans = excluded.plans,
        due_from = excluded.due_from,
        credit_from = excluded.credit_from,
        takings = excluded.takings,
        first_taken_on = excluded.first_taken_on,
        last_taken_on = excluded.last_taken_on,
        writer = \(sql: rowWithMark).writer,
        written_revision = \(sql: rowWithMark).written_revision
      """)
  }
}
