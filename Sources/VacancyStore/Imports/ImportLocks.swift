import Postgres

/// Imports of one property take turns on a lock of their own, which they take before anything else.
///
/// Only imports write dated values, so under this lock an import can read and write them at
/// leisure. Nobody sees its rows before it commits, and the property keeps selling. It needs the
/// property's own lock, through `PropertyWrite`, only for what depends on the bookings, and at the
/// end to raise the revision.
extension Session {
  /// Takes sorted keys, so that imports cannot deadlock. With `timeout`, a longer wait for this
  /// lock, or for any later one in the transaction, fails with an error that `isLockTimeout`.
  package func lockImports(of keys: [String], timeout: Duration?) {
    if let timeout { limitLockWaits(to: timeout) }
    pinShards(of: keys)
    for group in lockingGroups(of: keys) {
      // A row that exists is locked even though the condition keeps it from being updated.
      connection.send(
        """
        INSERT INTO import_locks (property) SELECT unnest(\(group))
        ON CONFLICT (property) DO UPDATE SET property = excluded.property WHERE false
        """)
    }
  }

  /// Gives new properties a row, with no settings yet, so that there is something to lock. It
  /// follows `lockImports`.
  package func reserve(_ keys: [String]) {
    connection.send(
      "INSERT INTO properties (property) SELECT unnest(\(keys)) ON CONFLICT DO NOTHING")
  }

  /// An import's tables grow while it runs, and a plan made when they were small would scan them
  /// again and again.
  package func preferIndexes() { connection.send("SET LOCAL enable_seqscan = off") }

  /// Waits for all that has been sent. Otherwise the commit would travel with the last writes, and
  /// be made even if this process were killed while they waited.
  package func awaitWrites() throws { try connection.flush() }
}
