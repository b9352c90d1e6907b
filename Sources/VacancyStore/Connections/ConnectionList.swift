import Postgres
import VacancyDomain

/// A connection as an admin sees it.
package struct ListedConnection: Sendable {
  package let connection: StoredConnection
  package let status: ConnectionStatus
  package let createdAt: Instant
  /// The events that it has yet to deal with, and the values that it has yet to send.
  package let pending: Int
  /// The tasks that Channex made of the latest calls, newest first, each as JSON.
  package let tasks: [String]
}

extension Query {
  /// The rows of `events` that the row of `connections` in scope still waits for.
  static let awaitedEvents: Query = """
    events WHERE events.property = connections.property AND event_patterns <> '{}' AND sequence > event_cursor
      AND type LIKE ANY (event_patterns)
    """
}

extension Session {
  private static let minutesUntilStalled = 30

  /// The connections of one property or of all, in order of property and name. Removed ones are
  /// among them until they are wound up.
  package func connections(of key: String?) throws -> [ListedConnection] {
    let scope: Query = key.map { "property = \($0)" } ?? "true"
    let rows = try connection.run(
      """
      SELECT \(ConnectionColumns.list), created_at,
        unsent + (SELECT coalesce(sum(least(run, sequence - event_cursor)), 0)::bigint FROM \(Query.awaitedEvents)), tasks,
        coalesce(due_at < now() - \(Self.minutesUntilStalled) * interval '1 minute' AND leased_until < now(), false)
      FROM connections WHERE \(scope) AND \(ConnectionColumns.isKnownKind) ORDER BY property, name
      """)
    return try rows.map { row in
      var status = try ConnectionColumns.status(in: row)
      // Only a worker stores a failure, so the lack of one must be seen here.
      if status.state == .ok, try row.value(ConnectionColumns.count + 3) {
        status.state = .failing
        status.lastError =
          "No worker has run it for over \(Self.minutesUntilStalled) minutes. Start `vacancy worker`."
      }
      return try ListedConnection(
        connection: ConnectionColumns.connection(in: row), status: status,
        createdAt: row.value(ConnectionColumns.count),
        pending: row.value(ConnectionColumns.count + 1),
        tasks: row.value(ConnectionColumns.count + 2))
    }
  }

  /// Its first turn is due at once, and it waits for the events that follow this moment.
  package func add(_ new: StoredConnection, eventPatterns: [String], unsent: Int) {
    connection.send(
      """
      INSERT INTO connections (property, name, kind, host, settings, sealed, event_patterns, unsent, event_cursor, due_at)
      SELECT property, \(new.name), \(new.kind.rawValue), \(new.host), \(new.settings)::json, \(Bytea(new.sealed)),
        \(eventPatterns), \(unsent), last_event, now()
      FROM properties WHERE property = \(new.property)
      """)
  }

  /// Returns whether there was one.
  package func removeConnection(_ name: String, of key: String) throws -> Bool {
    try connection.run("DELETE FROM connections WHERE property = \(key) AND name = \(name)")
      .affected > 0
  }

  /// Makes a connection's next turn due at once. A disabled one carries on from its cursor.
  ///
  /// A webhook's only warning is of events that it missed, which no turn could clear, so this
  /// clears it.
  package func resumeConnection(_ name: String, of key: String) {
    // Citus mistranslates the short form, `CASE state WHEN`, in an UPDATE that calls `now()`.
    connection.send(
      """
      UPDATE connections SET failures = 0, failing_since = NULL,
        state = CASE WHEN state = 'disabled' THEN 'ok' ELSE state END,
        last_error = CASE WHEN state <> 'disabled' THEN last_error END,
        warnings = CASE WHEN kind = 'webhook' THEN '{}' ELSE warnings END
      WHERE property = \(key) AND name = \(name)
      """)
    hastenConnection(name, of: key)
  }

  /// Replaces a connection's secrets with the same under another key, unless they have been changed
  /// meanwhile.
  package func reseal(_ stored: StoredConnection, as sealed: [UInt8]) throws {
    try connection.run(
      """
      UPDATE connections SET sealed = \(Bytea(sealed))
      WHERE property = \(stored.property) AND name = \(stored.name) AND sealed = \(Bytea(stored.sealed))
      """)
  }
}
