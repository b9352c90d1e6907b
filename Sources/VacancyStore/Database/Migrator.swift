import Postgres

/// The database, or its schema, is not one that this program can use.
package enum SchemaError: Error, CustomStringConvertible {
  case tooOld(found: Int, needed: Int)
  case tooNew(found: Int, known: Int)
  case notUTF8(encoding: String)

  package var description: String {
    switch self {
    case .tooOld(let found, let needed):
      "The database's schema is too old: it is at version \(found), "
        + "and this program needs \(needed). Run `vacancy migrate`."
    case .tooNew(let found, let known):
      "The database's schema is too new: it is at version \(found), "
        + "and this program knows \(known). Upgrade Vacancy."
    case .notUTF8(let encoding):
      "The database's encoding is \(encoding), and Vacancy needs UTF8. "
        + "Create one with `createdb --encoding UTF8 --template template0`."
    }
  }
}

/// A numbered script from `sql/`.
package struct Migration: Sendable {
  static let all: [Migration] = embeddedFiles.compactMap { name, text in
    guard let version = Int(name.prefix(while: \.isNumber)) else { return nil }
    return Migration(version: version, name: name, script: text)
  }

  let version: Int
  package let name: String
  let script: String

  /// Each ends with a line that ends in a semicolon, outside any comment or `$$`. They are sent one
  /// by one because Citus passes the whole of a script on to its workers with each ALTER TABLE.
  fileprivate var statements: [String] {
    var statements = [""]
    var isQuoted = false
    for line in script.split(separator: "\n") {
      let isComment = line.trimmingPrefix(while: \.isWhitespace).hasPrefix("--")
      if isComment { continue }
      statements[statements.count - 1] += line + "\n"
      for _ in line.ranges(of: "$$") { isQuoted.toggle() }
      if !isQuoted, line.hasSuffix(";") { statements.append("") }
    }
    return statements.filter { !$0.isEmpty }
  }
}

extension Database {
  /// Applies the migrations that are missing, all or none, and returns them. Processes that do so
  /// at once take turns.
  @discardableResult
  package func migrate() throws -> [Migration] {
    try write { session in
      try session.beginMigrating()
      return try session.migrate(to: Session.knownVersion)
    }
  }

  /// Throws `SchemaError` unless this program can use the schema as it is.
  package func checkSchema() throws {
    let found: Int
    do {
      found = try session { try $0.schemaVersion() }
    } catch let error as PostgresError where error.isUndefinedTable {
      found = 0
    }
    guard found >= Session.knownVersion else {
      throw SchemaError.tooOld(found: found, needed: Session.knownVersion)
    }
  }
}

extension Session {
  package static let knownVersion = Migration.all.last?.version ?? 0

  /// Makes others who would change the schema wait until the transaction ends.
  func beginMigrating() throws {
    connection.timeout = nil
    // Any other encoding would refuse, or garble, some guest's name long after this.
    let encoding: String = try connection.run("SELECT current_setting('server_encoding')").value()
    guard encoding == "UTF8" else { throw SchemaError.notUTF8(encoding: encoding) }
    connection.send("SELECT pg_advisory_xact_lock(hashtext('vacancy migrate'))")
    // A migration that the release before it can run beside sets `additive` on its own row.
    try connection.run(
      script: """
        CREATE TABLE IF NOT EXISTS schema_migrations (
          version bigint PRIMARY KEY,
          applied_at timestamptz NOT NULL DEFAULT now(),
          additive boolean NOT NULL DEFAULT false
        )
        """)
  }

  @discardableResult
  func migrate(to version: Int) throws -> [Migration] {
    let current = try schemaVersion()
    let missing = Migration.all.filter { $0.version > current && $0.version <= version }
    for migration in missing {
      connection.send("INSERT INTO schema_migrations (version) VALUES (\(migration.version))")
      for statement in migration.statements { try connection.run(script: statement) }
      if migration.version == 12 {
        // The conversion joins old tables with new ones.
        try distributeNewTables()
        try convertBookingDocuments()
      }
    }
    if !missing.isEmpty { try distributeNewTables() }
    return missing
  }

  /// Once an operator has distributed the tables, those that migrations add must follow.
  private func distributeNewTables() throws {
    if try hasDistributedTables() { try distributeTables() }
  }

  func hasDistributedTables() throws -> Bool {
    guard isSharded else { return false }
    let distributed = try connection.run(
      "SELECT FROM pg_dist_partition WHERE logicalrelid = to_regclass('properties')")
    return !distributed.isEmpty
  }

  func distributeTables() throws {
    for (name, script) in embeddedFiles where name == "citus.sql" {
      try connection.run(script: script)
    }
  }

  /// The latest migration that has been applied. It throws if one that this program does not know
  /// is not additive.
  func schemaVersion() throws -> Int {
    let rows = try connection.run(
      """
      SELECT coalesce(max(version), 0), coalesce(max(version) FILTER (WHERE NOT additive), 0)
      FROM schema_migrations
      """)
    let (latest, required) = try rows[0].decode((Int, Int).self)
    guard required <= Self.knownVersion else {
      throw SchemaError.tooNew(found: latest, known: Self.knownVersion)
    }
    return latest
  }
}
