import Postgres

/// A table, as the database's own catalogue describes it. So a backup needs no word of a new table,
/// and can be made of any release's schema.
package struct StoredTable: Codable, Sendable {
  /// Their rows are about this machine and this moment, and a backup leaves them out. So no
  /// session or link that has ended comes back.
  private static let transient: Set = [
    "schema_migrations", "upkeep", "user_sessions", "user_links", "sign_in_attempts",
  ]

  package let name: String
  /// Those that are not generated.
  let columns: [String]

  var isTransient: Bool { Self.transient.contains(name) }
  var quotedName: String { name.asIdentifier }
  var quotedColumns: [String] { columns.map(\.asIdentifier) }
}

extension String {
  var asIdentifier: String { "\"\(replacing("\"", with: "\"\""))\"" }
}

extension Session {
  /// Whether the row of `pg_class` in scope lies beside `schema_migrations`, has the same owner,
  /// and is no part of an extension.
  private static let isOwn: Query = """
    (relnamespace, relowner) = (
      SELECT relnamespace, relowner FROM pg_class WHERE oid = to_regclass('schema_migrations'))
    AND NOT EXISTS (
      SELECT FROM pg_depend
      WHERE classid = 'pg_class'::regclass AND objid = pg_class.oid AND deptype = 'e')
    """

  /// Each comes after those that its foreign keys point to.
  func storedTables() throws -> [StoredTable] {
    let rows = try connection.run(
      """
      SELECT relname::text,
        ARRAY(
          SELECT attname::text FROM pg_attribute
          WHERE attrelid = pg_class.oid AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
          ORDER BY attnum),
        ARRAY(
          SELECT target.relname::text FROM pg_constraint
          JOIN pg_class AS target ON target.oid = confrelid
          WHERE conrelid = pg_class.oid AND confrelid <> conrelid)
      FROM pg_class WHERE relkind = 'r' AND \(Self.isOwn) ORDER BY relname
      """)
    var waiting = try rows.map { row in
      let (name, columns, targets) = try row.decode((String, [String], [String]).self)
      return (table: StoredTable(name: name, columns: columns), targets: targets)
    }
    var ordered: [StoredTable] = []
    while !waiting.isEmpty {
      let names = Set(waiting.map(\.table.name))
      let ready = waiting.firstIndex { names.isDisjoint(with: $0.targets) }
      ordered.append(waiting.remove(at: ready ?? 0).table)
    }
    return ordered
  }

  /// The last number that each sequence has given out. One that is unused has 0.
  func sequences() throws -> [String: Int] {
    let rows = try connection.run(
      """
      SELECT relname::text, coalesce(pg_sequence_last_value(oid), 0)
      FROM pg_class WHERE relkind = 'S' AND \(Self.isOwn)
      """)
    return try Dictionary(uniqueKeysWithValues: rows.map { try $0.decode((String, Int).self) })
  }

  /// Whether there is anything that a backup would keep, and a restore would have to replace.
  package func holdsData() throws -> Bool {
    try storedTables().contains { table in
      guard !table.isTransient else { return false }
      return try !connection.run("SELECT 1 FROM \(sql: table.quotedName) LIMIT 1").isEmpty
    }
  }
}
