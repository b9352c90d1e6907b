import Postgres

/// What a backup holds. The rows of its tables follow, in this order.
package struct BackupContents: Codable, Sendable {
  package let schemaVersion: Int
  package let propertyCount: Int
  package let bookingCount: Int
  let tables: [StoredTable]
  let sequences: [String: Int]
}

/// Where a backup goes.
package protocol BackupSink {
  func begin(_ contents: BackupContents) throws
  func put(rows: [UInt8]) throws
  func endTable() throws
}

extension Database {
  /// Copies every table as it was at one moment, whatever the schema's version. Bookings and
  /// imports carry on meanwhile, and a migration waits.
  ///
  /// `pg_dump` would refuse a server that is newer than itself, and cannot make Citus's shards.
  package func backUp(to sink: some BackupSink) throws -> BackupContents {
    do {
      return try session { session in
        try session.connection.transaction(.readOnlySnapshot) { try session.backUp(to: sink) }
      }
    } catch let error as PostgresError where error.isUndefinedTable {
      throw SchemaError.tooOld(found: 0, needed: Session.knownVersion)
    }
  }
}

extension Session {
  fileprivate func backUp(to sink: some BackupSink) throws -> BackupContents {
    try takeSnapshot()
    let contents = try contents()
    try sink.begin(contents)
    for table in contents.tables {
      try connection.copy(outOf: table.quotedName, columns: table.quotedColumns, to: sink.put)
      try sink.endTable()
    }
    return contents
  }

  /// A backup or a restore takes longer than what an operator allows a request.
  func liftTimeLimits() throws {
    connection.timeout = nil
    try connection.run(script: "SET LOCAL statement_timeout = 0")
    try connection.run(script: "SET LOCAL idle_in_transaction_session_timeout = 0")
  }

  /// The first query takes the snapshot, and neither SET nor LOCK is one.
  private func takeSnapshot() throws {
    try liftTimeLimits()
    try connection.run(script: "LOCK schema_migrations IN SHARE MODE")
    guard isSharded else { return }
    // Each node takes its own, and only an import writes to several at once. So none may be under
    // way until all nodes have been asked. Going back to the savepoint lets imports in again.
    for statement in [
      "SET LOCAL citus.multi_shard_modify_mode = 'sequential'",
      "SAVEPOINT unlocked",
      "LOCK imports IN SHARE MODE",
      "SELECT count(*) FROM properties",
      "ROLLBACK TO unlocked",
    ] {
      try connection.run(script: statement)
    }
  }

  private func contents() throws -> BackupContents {
    try BackupContents(
      schemaVersion: connection.run("SELECT max(version) FROM schema_migrations").value(),
      propertyCount: connection.run("SELECT count(settings) FROM properties").value(),
      bookingCount: connection.run("SELECT count(*) FROM bookings").value(),
      tables: storedTables().filter { !$0.isTransient }, sequences: sequences())
  }
}
