import Postgres
import VacancyDomain

extension Session {
  /// Asks for the next booking in the order of references, which only their own index gives. Asked
  /// for an equal one, a planner that has seen the table empty may take any index that starts with
  /// the property, and scan all of it.
  fileprivate func select(_ columns: String, ofBookings references: [String], of property: String)
    -> Query
  {
    """
    SELECT \(sql: columns) FROM unnest(\(references)) AS wanted, LATERAL (
      SELECT * FROM bookings WHERE (property, reference) >= (\(property), wanted)
      AND reference IS NOT NULL AND \(inShards(of: [property])) ORDER BY property, reference LIMIT 1
    ) AS found WHERE property = \(property) AND reference = wanted
    """
  }

  /// The bookings that have one of some references.
  package func bookingRecords(_ references: [String], of property: String) throws -> [BookingRecord]
  {
    try records(select(Self.recordColumns, ofBookings: references, of: property), of: property)
  }

  /// The bookings that have one of some numbers as their reference or as an alias, or one of some
  /// ids.
  package func bookingRecords(numbered numbers: [String], orWith ids: [String], of property: String)
    throws
    -> [BookingRecord]
  {
    var found = try bookingRecords(numbers, of: property)
    var foundIDs = Set(found.map(\.id))
    var others = try records(
      select(Self.recordColumns, withAliases: numbers, of: property), of: property)
    let missing = ids.filter { !foundIDs.contains($0) }
    if !missing.isEmpty {
      let byID: Query = """
        SELECT \(sql: Self.recordColumns) FROM unnest(\(missing)) AS wanted, LATERAL (
          SELECT * FROM bookings WHERE property = \(property) AND id = wanted \(lookingUp([property]))
        ) AS found
        """
      others += try records(byID, of: property)
    }
    for record in others where foundIDs.insert(record.id).inserted { found.append(record) }
    return found
  }

  /// Some of a property's bookings, in order from just after an id.
  package func bookingRecords(of property: String, afterID id: String, limit: Int) throws
    -> [BookingRecord]
  {
    let page: Query = """
      SELECT \(sql: Self.recordColumns) FROM bookings
      WHERE property = \(property) AND id > \(id) ORDER BY id LIMIT \(limit)
      """
    return try records(page, of: property).sorted {
      $0.id.utf8.lexicographicallyPrecedes($1.id.utf8)
    }
  }

  private static let recordColumns = BookingRecord.columns.joined(separator: ", ")

  /// A claim overrides the writer that is stored with a booking.
  private func records(_ stored: Query, of property: String) throws -> [BookingRecord] {
    try connection.run(
      """
      SELECT \(sql: BookingRecord.ownColumns.joined(separator: ", ")), coalesce(claim.writer, stored.writer),
        CASE WHEN claim.writer IS NULL THEN stored.written_revision ELSE claim.written_revision END
      FROM (\(stored)) AS stored LEFT JOIN LATERAL (
        SELECT writer, written_revision FROM booking_claims
        WHERE property = \(property) AND reference = stored.reference LIMIT 1
      ) AS claim ON true
      """
    ).map(BookingRecord.init)
  }

  /// Gives bookings a new writer, and keeps the old one for an undo. It needs only the lock of
  /// imports.
  package func claim(_ claims: [BookingClaim], of property: String, asImport id: Int) throws {
    guard !claims.isEmpty else { return }
    let revisions = claims.map { $0.mark.isAsWritten ? $0.record.revision : nil }
    connection.send(
      """
      INSERT INTO booking_claims (property, reference, writer, written_revision)
      SELECT \(property), * FROM unnest(\(claims.map(\.record.reference)), \(claims.map(\.mark.writer)), \(revisions))
      ON CONFLICT (property, reference) DO UPDATE
      SET (writer, written_revision) = (excluded.writer, excluded.written_revision)
      """)
    let entries = claims.map {
      ReplacedBooking(
        reference: $0.record.reference, before: $0.record.outline, writerLeft: $0.mark.writer)
    }
    try journal(entries, areAltered: false, of: property, asImport: id)
  }

  fileprivate func journal(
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
  ) throws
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
  package func propertiesBooked(byImport id: Int, altered: Bool, among keys: [String]) throws
    -> Set<String>
  {
    try properties(
      among: keys, withRowIn: "undo_bookings", where: "import = \(id) AND is_altered = \(altered)")
  }

  /// Those among some properties that have any booking.
  package func propertiesWithBookings(among keys: [String]) throws -> Set<String> {
    try properties(among: keys, withRowIn: "bookings", where: "true")
  }

  private func properties(among keys: [String], withRowIn table: String, where condition: Query)
    throws -> Set<String>
  {
    guard !keys.isEmpty else { return [] }
    // With EXISTS, the planner might read the whole table rather than stop at each property's first
    // row.
    let rows = try connection.run(
      """
      SELECT asked.property FROM properties AS asked, LATERAL (
        SELECT FROM \(sql: table) WHERE property = asked.property AND \(condition) AND \(inShards(of: keys)) LIMIT 1
      ) AS found WHERE asked.property = ANY (\(keys))
      """)
    return Set(try rows.map { try $0.value(0) })
  }

  package func bookingsAltered(byImport id: Int) throws -> Int {
    try connection.run("SELECT bookings_changed FROM imports WHERE id = \(id)").value()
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
    for row in rows {
      holds[try row.value(BookingColumns.count), default: []].append(try BookingColumns.read(row))
    }
    return holds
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

extension Session {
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
