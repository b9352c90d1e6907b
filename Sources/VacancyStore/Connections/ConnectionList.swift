import Postgres
import VacancyDomain

/// A connection as an admin sees it.
package struct ListedConnection: Sendable {
  package let connection: StoredConnection
  package let status: ConnectionStatus
  package let createdAt: Instant
  /// The events and jobs that it has yet to deal with, and the values that it has yet to send.
  package let pending: Int
  /// The tasks that Channex made of the latest calls, newest first, each as JSON.
  package let tasks: [String]
}

extension Query {
  /// The rows of `events` that the row of `connections` in scope still waits for.
  static let awaitedEvents: Query = """
    events WHERE events.property = connections.property AND event_patterns <> '{}'
      AND sequence > event_cursor AND type LIKE ANY (event_patterns)
    """
}

extension Session {
  private static let minutesUntilStalled = 30

  /// The connections of one property or of all, in order of property and name. Removed ones are
  /// among them until they are wound up.
  package func connections(of key: String?) throws -> [ListedConnection] {
    let scope: Query = key.map { "property = \($0)" } ?? "true"
    let events: Query = """
      (SELECT coalesce(sum(least(run, sequence - event_cursor)), 0)::bigint
        FROM \(Query.awaitedEvents))
      """
    let jobs: Query = "(SELECT count(*) FROM \(Query.outstandingJobs))"
    let longAgo: Query = "now() - \(Self.minutesUntilStalled) * interval '1 minute'"
    // A job may rightly wait for long in a line, behind one whose retry is still to come.
    let hasStalledJob: Query = """
      (SELECT count(*) > 0 AND min(outbox.due_at) < \(longAgo) AND max(outbox.due_at) <= now()
        FROM \(Query.outstandingJobs))
      """
    let rows = try connection.run(
      """
      SELECT \(ConnectionColumns.list), created_at, unsent + \(events) + \(jobs), tasks,
        coalesce(due_at < \(longAgo) AND leased_until < now(), false) OR \(hasStalledJob)
      FROM connections WHERE \(scope) ORDER BY property, name
      """)
    return try rows.map { row in
      var status = try ConnectionColumns.status(in: row)
      // Only a worker stores a failure, so the lack of one must be seen here.
      if status.state == .ok, try row.value(ConnectionColumns.count + 3) {
        status.state = .failing
        status.lastError = Trouble(
          .noWorker,
          "No worker has run it for over \(Self.minutesUntilStalled) minutes. "
            + "Start `vacancy worker`.")
      }
      return try ListedConnection(
        connection: ConnectionColumns.connection(in: row), status: status,
        createdAt: row.value(ConnectionColumns.count),
        pending: row.value(ConnectionColumns.count + 1),
        tasks: row.value(ConnectionColumns.count + 2))
    }
  }

  /// It waits for the events that follow this moment.
  package func add(_ new: StoredConnection, eventPatterns: [String], firstTurn: FirstTurn) {
    let dueAt: Query = firstTurn == .never ? "NULL::timestamptz" : "now()"
    connection.send(
      """
      INSERT INTO connections
        (property, name, kind, host, settings, sealed, event_patterns, unsent, event_cursor, due_at)
      SELECT property, \(new.name), \(new.kind), \(new.host), \(new.settings)::json,
        \(Bytea(new.sealed)), \(eventPatterns), \(firstTurn == .withSync ? 1 : 0), last_event,
        \(dueAt)
      FROM properties WHERE property = \(new.property)
      """)
  }

  /// Returns whether there was one.
  package func removeConnection(_ name: String, of key: String) throws -> Bool {
    try connection.run("DELETE FROM connections WHERE property = \(key) AND name = \(name)")
      .affected > 0
  }

  /// Forgets a connection's failures. A disabled one carries on from its cursor.
  package func resumeConnection(_ name: String, of key: String, clearsWarnings: Bool) {
    // Citus mistranslates the short form, `CASE state WHEN`, in an UPDATE that calls `now()`.
    connection.send(
      """
      UPDATE connections SET failures = 0, failing_since = NULL,
        state = CASE WHEN state = 'disabled' THEN 'ok' ELSE state END,
        last_error = CASE WHEN state <> 'disabled' THEN last_error END,
        warnings = CASE WHEN \(clearsWarnings) THEN '{}' ELSE warnings END
      WHERE property = \(key) AND name = \(name)
      """)
  }

  /// Replaces a connection's secrets with the same under another key, unless they have been changed
  /// meanwhile. So it does in the copies that payments and refunds under way keep.
  package func reseal(_ stored: StoredConnection, as sealed: [UInt8]) throws {
    for table in ["connections", "card_keys"] {
      try connection.run(
        """
        UPDATE \(sql: table) SET sealed = \(Bytea(sealed))
        WHERE property = \(stored.property) AND name = \(stored.name)
          AND sealed = \(Bytea(stored.sealed))
        """)
    }
  }
}
