import Postgres
import VacancyDomain

/// One worker's right to run one connection for one turn.
package struct Lease: Hashable, Sendable {
  package let property: String
  package let name: String
  fileprivate let token: String

  fileprivate var isHeld: Query { "property = \(property) AND name = \(name) AND lease = \(token)" }
}

/// The connection was changed or removed, or another worker has the work now.
package struct LeaseLost: Error {}

/// A connection whose turn has come, and its property at that moment.
package struct ClaimedConnection: Sendable {
  package let lease: Lease
  package let connection: StoredConnection
  package let status: ConnectionStatus
  package let lastEvent: Int
  package let revision: Int
  package let ratesRevision: Int
  /// By the database's clock.
  package let claimedAt: Instant
  package let createdAt: Instant
}

/// The kind of connection that a worker asks for.
package struct WantedTurns {
  let kind: String
  let followsEvents: Bool

  package init(kind: String, followsEvents: Bool) {
    self.kind = kind
    self.followsEvents = followsEvents
  }
}

extension Session {
  /// Leases up to `limit` connections of one kind whose turn has come. Healthy ones go before those
  /// that are failing.
  package func claimConnections(
    _ wanted: WantedTurns, limit: Int, seconds: Int
  ) -> Deferred<[ClaimedConnection]> {
    guard isSharded else { return claim(dueConnections(wanted, limit: limit), seconds: seconds) }
    // Citus locks rows in one shard at a time, so they are found first, and then claimed one by
    // one.
    let candidates = connection.send(dueConnections(wanted, limit: limit))
    return Deferred {
      try candidates.rows().flatMap { row in
        let (key, name) = try row.decode((String, String).self)
        let due = dueConnections(wanted, limit: 1, among: "property = \(key) AND name = \(name)")
        return try claim(due, among: "connections.property = \(key)", seconds: seconds).get()
      }
    }
  }

  private func dueConnections(_ wanted: WantedTurns, limit: Int, among scope: Query = "true")
    -> Query
  {
    // Without the clause on events, the index passes over those that are not due.
    let hasNews: Query =
      wanted.followsEvents ? "wakes_at <= now() AND event_cursor < last_event" : "false"
    return """
      SELECT property, name, last_event, revision, rates_revision,
        statement_timestamp() AS claimed_at
      FROM connections JOIN properties USING (property)
      WHERE \(scope) AND kind = \(wanted.kind) AND state <> 'disabled' AND leased_until < now()
        AND (properties.settings IS NOT NULL OR closes_rooms) AND (due_at <= now() OR \(hasNews))
      ORDER BY failures > 0, least(due_at, wakes_at) LIMIT \(limit)
      """
  }

  private func claim(
    _ due: Query, among scope: Query = "true", seconds: Int
  ) -> Deferred<[ClaimedConnection]> {
    let token = Secrets.hex(Secrets.random(count: 12))
    let claim: Query = """
      WITH due AS (\(due) FOR UPDATE OF connections SKIP LOCKED)
      UPDATE connections
      SET lease = \(token), leased_until = now() + \(seconds) * interval '1 second'
      FROM due
      WHERE \(scope) AND connections.property = due.property AND connections.name = due.name
      RETURNING \(ConnectionColumns.list),
        last_event, revision, rates_revision, claimed_at, created_at
      """
    return ask(claim) { rows in
      try rows.map { row in
        let stored = try ConnectionColumns.connection(in: row)
        let next = ConnectionColumns.count
        return try ClaimedConnection(
          lease: Lease(property: stored.property, name: stored.name, token: token),
          connection: stored,
          status: ConnectionColumns.status(in: row),
          lastEvent: row.value(next),
          revision: row.value(next + 1),
          ratesRevision: row.value(next + 2),
          claimedAt: row.value(next + 3),
          createdAt: row.value(next + 4))
      }
    }
  }

  /// Whether any property has a connection of one of these kinds.
  package func hasConnection(ofKinds kinds: [String]) -> Deferred<Bool> {
    // Citus cannot gather rows that have no column.
    ask("SELECT EXISTS (SELECT 1 FROM connections WHERE kind = ANY (\(kinds)))") { try $0.value() }
  }

  /// Makes leases last for `seconds` from now, and returns those that are still held. With 0 they
  /// are given up.
  package func renew(_ leases: [Lease], seconds: Int) throws -> Set<Lease> {
    let keys = leases.map(\.property)
    let held: ArrayTable = ["key": keys, "title": leases.map(\.name), "token": leases.map(\.token)]
    let rows = try connection.run(
      """
      UPDATE connections SET leased_until = now() + \(seconds) * interval '1 second'
      FROM \(held, as: "held")
      WHERE property = key AND name = title AND lease = token AND \(inShards(of: keys))
      RETURNING property, name, lease
      """)
    return try Set(
      rows.map { try Lease(property: $0.value(0), name: $0.value(1), token: $0.value(2)) })
  }

  /// Throws `LeaseLost` unless the lease is held. It then stays held until the transaction ends.
  package func require(_ lease: Lease) throws {
    let rows = try connection.run("SELECT 1 FROM connections WHERE \(lease.isHeld) FOR KEY SHARE")
    guard !rows.isEmpty else { throw LeaseLost() }
  }

  /// Stores a status. With `endsTurn` the lease is given up too.
  package func save(_ status: ConnectionStatus, under lease: Lease, endsTurn: Bool) throws {
    let release: Query = endsTurn ? ", lease = NULL, leased_until = '-infinity'" : ""
    let rows = try connection.run(
      """
      UPDATE connections SET
        state = \(status.state.rawValue),
        last_success = \(status.lastSuccess),
        last_error = \(status.lastError?.sentence),
        failures = \(status.failures),
        failing_since = \(status.failingSince),
        warnings = \(status.warnings.map(\.sentence)),
        troubles = \(StoredTroubles(status.lastError, and: status.warnings)),
        unsent = \(status.unsent),
        behind_since = \(status.behindSince),
        event_cursor = \(status.eventCursor),
        empty_fetches = \(status.emptyFetches),
        due_at = \(status.dueAt),
        wakes_at = \(status.wakesAt)
        \(release)
      WHERE \(lease.isHeld)
      """)
    guard rows.affected > 0 else { throw LeaseLost() }
    if endsTurn, status.failingSince != nil {
      try transaction(.readCommitted) { noteFailureOfConnection(at: lease.property) }
    }
  }

  /// Of some events, the sequences of those that a connection waits for.
  package func awaitedSequences(upTo last: Int, under lease: Lease) throws -> Set<Int> {
    let rows = try connection.run(
      """
      SELECT ARRAY(
        SELECT generate_series(greatest(sequence - run, event_cursor) + 1, least(sequence, \(last)))
        FROM \(Query.awaitedEvents) AND sequence < \(last + UnsentEvent.longestRun))
      FROM connections WHERE \(lease.isHeld)
      """)
    guard !rows.isEmpty else { throw LeaseLost() }
    return Set(try rows.value([Int].self))
  }
}
