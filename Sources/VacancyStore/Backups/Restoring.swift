import Postgres

/// Where a backup comes from.
package protocol BackupSource {
  var contents: BackupContents { get }
  /// The next piece of the table that is being read, or `nil` at its end.
  func nextRows() throws -> [UInt8]?
  /// Throws unless all that was read is whole.
  func finish() throws
}

package enum RestoreRefusal: Error, CustomStringConvertible {
  case holdsData
  case tooNew(found: Int)

  package var description: String {
    switch self {
    case .holdsData:
      "The database holds data, so nothing was restored. Restore into a new one: "
        + "name it in DATABASE_URL, or for the private database set a new VACANCY_DATA_DIR."
    case .tooNew(let found):
      "The backup is of a later release: its schema is at version \(found), "
        + "and this program knows \(Session.knownVersion). Upgrade Vacancy."
    }
  }
}

extension Database {
  /// Loads a backup into a database that holds no data, and migrates it: all or nothing.
  /// `beforeCommit` is part of that. Returns the backup's tables that are not Vacancy's, which are
  /// passed over.
  package func restore(from source: some BackupSource, beforeCommit: (Session) throws -> Void)
    throws -> [String]
  {
    let version = source.contents.schemaVersion
    guard version <= Session.knownVersion else { throw RestoreRefusal.tooNew(found: version) }
    return try write { session in
      try session.liftTimeLimits()
      try session.beginMigrating()
      try session.requireNoData()
      let wasDistributed = try session.hasDistributedTables()
      try session.makeSchema(at: version)
      let passedOver = try session.load(source)
      try source.finish()
      try session.migrate(to: Session.knownVersion)
      if wasDistributed { try session.distributeAgain() }
      try session.catchUpWithChannex()
      try beforeCommit(session)
      // Until autovacuum came round, every table would be planned for as if it were empty.
      for table in try session.storedTables() {
        try session.connection.run(script: "ANALYZE \(table.quotedName)")
      }
      return passedOver
    }
  }
}

extension Session {
  fileprivate func requireNoData() throws {
    // The first look takes no lock, so a database that is in use is refused without being held up.
    guard try !holdsData() else { throw RestoreRefusal.holdsData }
    let names = try storedTables().filter { !$0.isTransient }.map(\.quotedName)
    guard !names.isEmpty else { return }
    try connection.run(script: "LOCK \(names.joined(separator: ", ")) IN EXCLUSIVE MODE")
    guard try !holdsData() else { throw RestoreRefusal.holdsData }
  }

  /// Rows fit only the schema that they came from. Migrations then upgrade them.
  fileprivate func makeSchema(at version: Int) throws {
    let found = try schemaVersion()
    guard found <= Self.knownVersion else {
      throw SchemaError.tooNew(found: found, known: Self.knownVersion)
    }
    if found > version { try dropSchema() }
    try migrate(to: version)
    // Such as the link for a first admin, which must not open what is restored.
    for table in try storedTables() where table.isTransient && table.name != "schema_migrations" {
      try connection.run(script: "DELETE FROM \(table.quotedName)")
    }
  }

  /// Drops what the migrations have made, and nothing that an operator has put beside it.
  private func dropSchema() throws {
    let scripts = Migration.all.map(\.script).joined()
    let made = scripts.matches(of: /CREATE (VIEW|TABLE|FUNCTION) (\w+)/)
    for kind in ["VIEW", "TABLE", "FUNCTION"] {
      let names = Set(made.filter { $0.1 == kind }.map(\.2))
      try connection.run(script: "DROP \(kind) IF EXISTS \(names.joined(separator: ", "))")
    }
    try connection.run(script: "DELETE FROM schema_migrations")
  }

  /// If the tables were made anew. That waits until now, since the early migrations do not run on
  /// shards. Citus leaves a copy of the rows on the coordinator, which no erasure would reach.
  fileprivate func distributeAgain() throws {
    guard try !hasDistributedTables() else { return }
    try distributeTables()
    let names = try storedTables().map(\.quotedName)
    try connection.run(
      """
      SELECT truncate_local_data_after_distributing_table(logicalrelid) FROM pg_dist_partition
      WHERE partmethod = 'h' AND logicalrelid = ANY (\(names)::regclass[])
      """)
  }

  fileprivate func load(_ source: some BackupSource) throws -> [String] {
    let known = Set(try storedTables().map(\.name))
    var passedOver: [String] = []
    for table in source.contents.tables {
      if known.contains(table.name) {
        try connection.copy(
          into: table.quotedName, columns: table.quotedColumns, from: source.nextRows)
      } else {
        while try source.nextRows() != nil {}
        passedOver.append(table.name)
      }
    }
    for name in try sequences().keys {
      guard let last = source.contents.sequences[name], (1..<Int.max).contains(last) else {
        continue
      }
      // Unlike `setval`, this is undone if the restore fails.
      try connection.run(script: "ALTER SEQUENCE \(name.asIdentifier) RESTART \(last + 1)")
    }
    return passedOver
  }

  /// Since the backup, Channex has been sent counts that it no longer should have, and has had
  /// bookings acknowledged that are now gone. So it is sent everything. And its feed counts as long
  /// unread, which has those bookings fetched from its list of all revisions.
  fileprivate func catchUpWithChannex() throws {
    let routed = try connection.run(
      """
      SELECT DISTINCT property, name FROM connections JOIN channex_routes USING (property, name)
      WHERE removed_name IS NULL
      """)
    for row in routed {
      let (key, name) = try row.decode((String, String).self)
      askForFullSync(ofConnection: name, of: key)
      hastenConnection(name, of: key, withSync: true)
      connection.send(
        """
        UPDATE channex_routes SET read_at = least(read_at, now() - interval '30 minutes')
        WHERE property = \(key) AND name = \(name) AND read_at IS NOT NULL
        """)
    }
  }
}
