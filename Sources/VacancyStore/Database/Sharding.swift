import Postgres

/// All that differs on Citus, where a property's rows are together in one shard of each table. On
/// plain PostgreSQL none of this adds a statement or changes a plan.
///
/// Citus finds a statement's shards only from conditions that compare `property` with a bind. It
/// does not follow a join with `unnest`, or into a subquery, and asks every shard instead.
extension Session {
  var isSharded: Bool { connection.hasCitus }

  /// A condition that sends a statement to the shards of these properties alone. Each of its tables
  /// needs one.
  func inShards(of keys: some Sequence<String>) -> Query {
    guard isSharded else { return "true" }
    let distinct = Set(keys)
    // An empty array would send it to every shard.
    return distinct.isEmpty ? "false" : "property = ANY (\(Array(distinct)))"
  }

  /// Ends the conditions of a lateral subquery that looks up one of these properties.
  ///
  /// `OFFSET 0` makes each look-up one scan of the key, whatever the planner believes about the
  /// table's size. Citus refuses it across shards.
  func lookingUp(_ keys: some Sequence<String>) -> Query {
    isSharded ? "AND \(inShards(of: keys))" : "OFFSET 0"
  }

  /// The keys for each statement that locks rows, in the order in which to send them. Citus locks
  /// rows in one shard at a time. The statement must sort its own.
  func lockingGroups(of keys: [String]) -> [[String]] {
    isSharded ? keys.sorted().map { [$0] } : [keys]
  }

  /// Keeps the shards of these properties on their nodes until the transaction ends. It must come
  /// before any lock.
  ///
  /// A move waits for transactions that have written to a shard, but not for those that have only
  /// locked a row. Such a lock would stay behind on the old node, and its holder would write on the
  /// new one beside another. So this is a write, though to no row. It is to `properties`, which a
  /// move takes first too, so that the two cannot deadlock.
  func pinShards(of keys: [String]) {
    guard isSharded, !keys.isEmpty else { return }
    connection.send(
      "UPDATE properties SET revision = revision WHERE property = ANY (\(keys)) AND revision < 0")
  }

  /// Must be the first statement of each transaction.
  func configureTransactionForShards() {
    guard isSharded else { return }
    // One connection to each node, so that all of its shards are read in one snapshot. And `SET
    // LOCAL`, which bounds the wait for a lock, must reach the nodes.
    connection.send(
      """
      SELECT set_config('citus.multi_shard_modify_mode', 'sequential', true),
        set_config('citus.propagate_set_commands', 'local', true)
      """)
  }

  /// Until the transaction ends, a longer wait for a lock fails with an error that `isLockTimeout`.
  func limitLockWaits(to timeout: Duration) {
    // To PostgreSQL, 0 would mean no limit.
    let milliseconds = max(1, Int(timeout / .milliseconds(1)))
    // Citus would not pass on a call of `set_config`.
    connection.send("SET LOCAL lock_timeout = \(sql: String(milliseconds))")
  }
}
