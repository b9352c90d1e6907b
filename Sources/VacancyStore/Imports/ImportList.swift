import Postgres
import VacancyDomain

extension Session {
  static var isRecentImport: Query {
    "made_at > now() - interval '\(sql: String(PastImport.daysToUndo)) days'"
  }

  /// The latest undo of a row of `imports`, unless that has been undone in turn.
  static var latestUndo: Query {
    """
    (SELECT max(undo.id) FROM imports AS undo
      WHERE undo.undoes = imports.id
        AND NOT EXISTS (SELECT FROM imports AS redo WHERE redo.undoes = undo.id))
    """
  }

  /// Adds to the list, and returns the new ID. `digests` are those of its files' price changes.
  package func addImport(
    by who: String, undoing: Int?, files: [ImportedFile], properties: [String], digests: [String]
  ) throws -> Int {
    try connection.run(
      """
      INSERT INTO imports (who, undoes, properties, change_digests,
        file_names, file_formats, file_rows)
      VALUES (\(who), \(undoing), \(properties), nullif(\(digests), '{}'),
        \(files.map(\.name)), \(files.map(\.format)), \(files.map(\.rows)))
      RETURNING id
      """
    ).value()
  }

  package func finishImport(_ id: Int, settings: Int, values: Int, bookings: Int) {
    connection.send(
      """
      UPDATE imports
      SET settings_changed = \(settings), values_changed = \(values), bookings_changed = \(bookings)
      WHERE id = \(id)
      """)
  }

  /// Newest first. With a key, only those that wrote to that property.
  package func imports(of property: String? = nil, limit: Int) throws -> [PastImport] {
    try imports(where: property.map { "\($0) = ANY (properties)" } ?? "true", limit: limit)
  }

  package func pastImport(_ id: Int) throws -> PastImport? {
    try imports(where: "id = \(id)", limit: 1).first
  }

  /// The keys of an import's properties. Until the transaction ends, what it replaced cannot be
  /// forgotten.
  package func properties(ofImport id: Int, keeping: Bool) throws -> [String] {
    try connection.run(
      "SELECT properties FROM imports WHERE id = \(id) \(sql: keeping ? "FOR SHARE" : "")"
    ).value()
  }

  /// Deletes what imports that are too old to undo replaced, and returns how many they were. Each
  /// is a transaction of its own, so this must be called outside any.
  @discardableResult
  package func forgetOldImports() throws -> Int {
    let old = try connection.run(
      "SELECT id FROM imports WHERE NOT is_forgotten AND NOT \(Self.isRecentImport)")
    for row in old {
      let id: Int = try row.value(0)
      try connection.transaction(.readCommitted) {
        let keys: [String] = try connection.run(
          "UPDATE imports SET is_forgotten = true WHERE id = \(id) RETURNING properties"
        ).value()
        for table in ["undo_settings", "undo_values", "undo_bookings", "import_revisions"] {
          connection.send(
            "DELETE FROM \(sql: table) WHERE property = ANY (\(keys)) AND import = \(id)")
        }
        forgetSeasonRecords(beforeImport: id, of: keys)
      }
    }
    return old.count
  }

  func imports(where condition: Query, limit: Int) throws -> [PastImport] {
    try connection.run(
      """
      SELECT id, made_at, who, undoes, \(Self.latestUndo),
        NOT is_forgotten AND \(Self.isRecentImport), cardinality(properties), properties[:20],
        settings_changed, values_changed, bookings_changed, file_names, file_formats, file_rows
      FROM imports WHERE \(condition) ORDER BY id DESC LIMIT \(limit)
      """
    ).map { row in
      let names: [String] = try row.value(11)
      let formats: [String] = try row.value(12)
      let rowCounts: [Int] = try row.value(13)
      let files = zip(names, zip(formats, rowCounts)).map { name, details in
        let (format, rows) = details
        return ImportedFile(name: name, format: format, rows: rows)
      }
      return try PastImport(
        id: row.value(0),
        madeAt: row.value(1),
        who: row.value(2),
        undoes: row.value(3),
        undoneBy: row.value(4),
        canBeUndone: row.value(5),
        files: files,
        propertyCount: row.value(6),
        someProperties: row.value(7),
        changed: (settings: row.value(8), values: row.value(9), bookings: row.value(10)))
    }
  }
}
