import Postgres
import VacancyDomain

/// One file of an import.
package struct ImportedFile: Hashable, Sendable {
  package let name: String
  package let format: String
  package var rows: Int

  package init(name: String, format: String, rows: Int) {
    self.name = name
    self.format = format
    self.rows = rows
  }
}

/// An import, or an undo, that has been made.
package struct PastImport: Sendable {
  package static let daysToUndo = 30

  package let id: Int
  package let madeAt: Instant
  package let who: String
  package let undoes: Int?
  /// Its latest undo, unless that has been undone in turn.
  package let undoneBy: Int?
  package let canBeUndone: Bool
  package private(set) var files: [ImportedFile]
  package let propertyCount: Int
  /// The keys of the first 20.
  package private(set) var someProperties: [String]
  package let changed: (settings: Int, values: Int, bookings: Int)

  /// As a key for one property may see it. The others may have other owners, whom a file's name
  /// could name too.
  package func seen(byKeyFor property: String?) -> PastImport {
    guard let property, propertyCount > 1 else { return self }
    var seen = self
    seen.someProperties = [property]
    seen.files = files.prefix(1).map { first in
      ImportedFile(
        name: "A load for several properties", format: first.format,
        rows: files.map(\.rows).reduce(0, +))
    }
    return seen
  }
}

extension Session {
  static var isRecentImport: Query {
    "made_at > now() - interval '\(sql: String(PastImport.daysToUndo)) days'"
  }

  /// The latest undo of a row of `imports`, unless that has been undone in turn.
  static var latestUndo: Query {
    """
    (SELECT max(undo.id) FROM imports AS undo
      WHERE undo.undoes = imports.id AND NOT EXISTS (SELECT FROM imports AS redo WHERE redo.undoes = undo.id))
    """
  }

  /// Adds to the list, and returns the new ID. `digests` are those of its files' price changes.
  package func addImport(
    by who: String, undoing: Int?, files: [ImportedFile], properties: [String], digests: [String]
  )
    throws -> Int
  {
    try connection.run(
      """
      INSERT INTO imports (who, undoes, file_names, file_formats, file_rows, properties, change_digests)
      VALUES (\(who), \(undoing), \(files.map(\.name)), \(files.map(\.format)), \(files.map(\.rows)), \(properties),
        nullif(\(digests), '{}'))
      RETURNING id
      """
    ).value()
  }

  package func finishImport(_ id: Int, settings: Int, values: Int, bookings: Int) {
    connection.send(
      """
      UPDATE imports SET settings_changed = \(settings), values_changed = \(values), bookings_changed = \(bookings)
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
      let (names, formats, rows): ([String], [String], [Int]) = try (
        row.value(11), row.value(12), row.value(13)
      )
      return try PastImport(
        id: row.value(0), madeAt: row.value(1), who: row.value(2), undoes: row.value(3),
        undoneBy: row.value(4),
        canBeUndone: row.value(5),
        files: zip(names, zip(formats, rows)).map { .init(name: $0, format: $1.0, rows: $1.1) },
        propertyCount: row.value(6), someProperties: row.value(7),
        changed: (row.value(8), row.value(9), row.value(10)))
    }
  }
}
