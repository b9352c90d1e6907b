import Postgres
import VacancyDomain

extension Session {
  /// Asks for the next booking in the order of references, which only their own index gives. Asked for an equal one,
  /// a planner that has seen the table empty may take any index that starts with the property, and scan all of it.
  fileprivate func select(_ columns: String, ofBookings references: [String], of property: String) -> Query {
    """
    SELECT \(sql: columns) FROM unnest(\(references)) AS wanted, LATERAL (
      SELECT ctid AS location, * FROM bookings WHERE (property, reference) >= (\(property), wanted)
      AND reference IS NOT NULL AND \(inShards(of: [property])) ORDER BY property, reference LIMIT 1
    ) AS found WHERE property = \(property) AND reference = wanted
    """
  }

  /// By reference.
  package func bookingRecords(_ references: [String], of property: String) throws -> [String: BookingRecord] {
    let stored = select(BookingRecord.columns.joined(separator: ", "), ofBookings: references, of: property)
    let rows = try connection.run(
      """
      SELECT \(sql: BookingRecord.ownColumns.joined(separator: ", ")), coalesce(claim.writer, stored.writer),
        CASE WHEN claim.writer IS NULL THEN stored.written_revision ELSE claim.written_revision END
      FROM (\(stored)) AS stored LEFT JOIN LATERAL (
        SELECT writer, written_revision FROM booking_claims
        WHERE property = \(property) AND reference = stored.reference LIMIT 1
      ) AS claim ON true
      """)
    var records: [String: BookingRecord] = [:]
    for row in rows {
      let record = try BookingRecord(row)
      records[record.reference] = record
    }
    return records
  }

  /// Gives bookings a new writer, and keeps the old one for an undo. It needs only the lock of imports.
  package func claim(_ writes: [BookingWrite], of property: String, asImport id: Int) throws {
    guard !writes.isEmpty else { return }
    let records = writes.compactMap(\.after)
    connection.send(
      """
      INSERT INTO booking_claims (property, reference, writer, written_revision)
      SELECT \(property), * FROM
        unnest(\(records.map(\.reference)), \(records.map(\.writer)), \(records.map(\.writtenRevision)))
      ON CONFLICT (property, reference) DO UPDATE
      SET (writer, written_revision) = (excluded.writer, excluded.written_revision)
      """)
    try journal(writes, areAltered: false, of: property, asImport: id)
  }

  fileprivate func journal(_ writes: [BookingWrite], areAltered: Bool, of property: String, asImport id: Int) throws {
    let columns = ["property", "import", "writer_left", "is_altered"] + BookingRecord.columns
    try connection.copy(into: "undo_bookings", columns: columns) { copy in
      for write in writes {
        try copy.row { wire in
          wire.field(property)
          wire.field(id)
          wire.field(write.after?.writer ?? Provenance.nobody)
          wire.field(areAltered)
          wire.field(write.reference)
          if let before = write.before {
            (areAltered ? before : before.outline).write(to: &wire)
          } else {
            for _ in BookingRecord.columns.dropFirst() { wire.null() }
          }
        }
      }
    }
  }

  /// Some of the bookings that an import altered, or else that it only claimed, in order from just after a reference.
  package func bookingsReplaced(byImport id: Int, of property: String, altered: Bool, after: String, limit: Int) throws
    -> [ReplacedBooking]
  {
    let rows = try connection.run(
      """
      SELECT \(sql: BookingRecord.columns.joined(separator: ", ")), writer_left FROM undo_bookings
      WHERE property = \(property) AND import = \(id) AND reference > \(after) AND is_altered = \(altered)
      ORDER BY reference LIMIT \(limit)
      """)
    return try rows.map { row in
      try ReplacedBooking(
        reference: row.value(0), before: row.isNull(1) ? nil : BookingRecord(row),
        writerLeft: row.value(BookingRecord.columns.count))
    }
  }

  /// Those among some properties where an import altered bookings, or else where it claimed some.
  package func propertiesBooked(byImport id: Int, altered: Bool, among keys: [String]) throws -> Set<String> {
    try properties(among: keys, withRowIn: "undo_bookings", where: "import = \(id) AND is_altered = \(altered)")
  }

  /// Those among some properties that have any booking.
  package func propertiesWithBookings(among keys: [String]) throws -> Set<String> {
    try properties(among: keys, withRowIn: "bookings", where: "true")
  }

  private func properties(among keys: [String], withRowIn table: String, where condition: Query) throws -> Set<String> {
    guard !keys.isEmpty else { return [] }
    // With EXISTS, the planner might read the whole table rather than stop at each property's first row.
    let rows = try connection.run(
      """
      SELECT asked.property FROM properties AS asked, LATERAL (
        SELECT FROM \(sql: table) WHERE property = asked.property AND \(condition) AND \(inShards(of: keys)) LIMIT 1
      ) AS found WHERE asked.property = ANY (\(keys))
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
    var holds: [String: [Booking]] = [:]
    for row in rows { holds[try row.value(BookingColumns.count), default: []].append(try BookingColumns.read(row)) }
    return holds
  }
}

extension PropertyWrite {
  /// Adds, replaces or deletes bookings, and keeps those before for an undo. Their events and the rooms that they take
  /// are the caller's to note.
  package func store(_ writes: [BookingWrite], of property: String, asImport id: Int) throws {
    guard !writes.isEmpty else { return }
    let connection = session.connection
    let replaced = writes.compactMap(\.before?.reference)
    if !replaced.isEmpty {
      let locations = session.select("location", ofBookings: replaced, of: property)
      connection.send(
        "DELETE FROM bookings WHERE ctid = ANY (ARRAY(\(locations))) AND \(session.inShards(of: [property]))")
      connection.send("DELETE FROM booking_claims WHERE property = \(property) AND reference = ANY (\(replaced))")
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
    try session.journal(writes, areAltered: true, of: property, asImport: id)
  }
}
