import Postgres
import VacancyDomain

extension Session {
  /// Asks for the next booking in the order of references, which only their own index gives. Asked
  /// for an equal one, a planner that has seen the table empty may take any index that starts with
  /// the property, and scan all of it.
  private func select(bookings references: [String], of property: String) -> Query {
    """
    SELECT \(sql: Self.recordColumns) FROM unnest(\(references)) AS wanted, LATERAL (
      SELECT * FROM bookings
      WHERE (property, reference) >= (\(property), wanted) AND reference IS NOT NULL
        AND \(inShards(of: [property]))
      ORDER BY property, reference LIMIT 1
    ) AS found WHERE property = \(property) AND reference = wanted
    """
  }

  /// The bookings that have one of some references.
  package func bookingRecords(_ references: [String], of property: String) throws -> [BookingRecord]
  {
    try records(select(bookings: references, of: property), of: property)
  }

  /// The bookings that have one of some numbers as their reference or as an alias, or one of some
  /// ids.
  package func bookingRecords(
    numbered numbers: [String], orWith ids: [String], of property: String
  ) throws -> [BookingRecord] {
    var found = try bookingRecords(numbers, of: property)
    var foundIDs = Set(found.map(\.id))
    var others = try records(
      select(Self.recordColumns, withAliases: numbers, of: property), of: property)
    let missing = ids.filter { !foundIDs.contains($0) }
    if !missing.isEmpty {
      let byID: Query = """
        SELECT \(sql: Self.recordColumns) FROM unnest(\(missing)) AS wanted, LATERAL (
          SELECT * FROM bookings
          WHERE property = \(property) AND id = wanted \(lookingUp([property]))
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
    let ownColumns = BookingRecord.ownColumns.joined(separator: ", ")
    return try connection.run(
      """
      SELECT \(sql: ownColumns), coalesce(claim.writer, stored.writer),
        CASE WHEN claim.writer IS NULL THEN stored.written_revision ELSE claim.written_revision END
      FROM (\(stored)) AS stored LEFT JOIN LATERAL (
        SELECT writer, written_revision FROM booking_claims
        WHERE property = \(property) AND reference = stored.reference LIMIT 1
      ) AS claim ON true
      """
    ).map(BookingRecord.init)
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
        SELECT FROM \(sql: table)
        WHERE property = asked.property AND \(condition) AND \(inShards(of: keys)) LIMIT 1
      ) AS found WHERE asked.property = ANY (\(keys))
      """)
    return Set(try rows.values())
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
      WHERE property = ANY (\(keys)) AND status = 'held'
        AND expires_at <= (SELECT clock_timestamp())
      """)
    var holds: [String: [Booking]] = [:]
    for row in rows {
      holds[try row.value(BookingColumns.count), default: []].append(try BookingColumns.read(row))
    }
    return holds
  }
}
