import Postgres
import VacancyDomain

/// What an admin does to a connection that exists. Each needs a transaction that began with
/// `interruptConnection`.
extension Session {
  /// A worker learns within this time that it has lost a lease, and ends its call.
  private static let secondsToEndATurn = 3

  /// Locks a connection and ends any turn that it is having, so that no worker writes what it read
  /// before the change. Returns it, or `nil` if there is none.
  package func interruptConnection(_ name: String, of key: String) throws -> StoredConnection? {
    let rows = try connection.run(
      """
      SELECT \(ConnectionColumns.list) FROM connections
      WHERE \(row(name, of: key)) FOR UPDATE
      """)
    guard let found = rows.first else { return nil }
    connection.send(
      """
      UPDATE connections SET lease = NULL,
        leased_until = least(leased_until, now() + \(Self.secondsToEndATurn) * interval '1 second')
      WHERE \(row(name, of: key))
      """)
    return try ConnectionColumns.connection(in: found)
  }

  /// Stores new settings and secrets. Its place, and what is pending, stay.
  package func update(
    _ changed: StoredConnection, eventPatterns: [String], isRotated: Bool, clearsWarnings: Bool
  ) {
    let rotation: Query = isRotated ? ", rotated_at = now()" : ""
    connection.send(
      """
      UPDATE connections SET host = \(changed.host), settings = \(changed.settings)::json,
        sealed = \(Bytea(changed.sealed)), event_patterns = \(eventPatterns),
        warnings = CASE WHEN \(clearsWarnings) THEN '{}' ELSE warnings END \(rotation)
      WHERE \(row(changed.name, of: changed.property))
      """)
  }

  /// Forgets what was learned of the far end, which is another from now on. A disabled connection
  /// starts again.
  package func noteNewAddress(ofConnection name: String, of key: String) {
    connection.send(
      """
      UPDATE connections
      SET state = 'ok', last_error = NULL, failures = 0, failing_since = NULL, empty_fetches = 0
      WHERE \(row(name, of: key))
      """)
    askForFullSync(ofConnection: name, of: key)
  }

  package func askForFullSync(ofConnection name: String, of key: String) {
    connection.send("UPDATE channex_routes SET wants_full_sync = true WHERE \(row(name, of: key))")
  }

  /// Makes its next turn due at once, with every route. Only a wait that Channex asked for is kept.
  package func hastenConnection(_ name: String, of key: String, withSync: Bool) {
    connection.send(
      """
      UPDATE connections SET due_at = now(),
        unsent = CASE WHEN \(withSync) THEN greatest(unsent, 1) ELSE 0 END
      WHERE \(row(name, of: key))
      """)
    connection.send(
      """
      UPDATE channex_routes SET due_at = least(due_at, now()), retry_at = NULL
      WHERE \(row(name, of: key))
      """)
  }

  /// Citus cannot cascade a change of a key, so the rows are copied.
  package func renameConnection(_ name: String, of key: String, to newName: String) throws {
    copyConnection(name, of: key, to: newName)
    _ = try removeConnection(name, of: key)
  }

  /// Leaves a copy of a Channex connection for a worker to wind up, which takes its routes along.
  package func retireConnection(
    _ name: String, of key: String, as rowName: String, closesRooms: Bool
  ) {
    copyConnection(name, of: key, to: rowName)
    connection.send("DELETE FROM channex_routes WHERE \(row(name, of: key))")
    connection.send(
      """
      UPDATE connections SET removed_name = \(name), closes_rooms = \(closesRooms)
      WHERE \(row(rowName, of: key))
      """)
    noteNewAddress(ofConnection: rowName, of: key)
    hastenConnection(rowName, of: key, withSync: true)
  }

  /// Lets a connection with no routes yet take the place of a removed one, whose calls still count
  /// against Channex's limits, and whose last call may still be on its way.
  package func replaceRemovedConnection(_ rowName: String, of key: String, by name: String) throws {
    connection.send(
      """
      INSERT INTO channex_routes
        (property, name, route, due_at, paused_until, calls, read_at,
          revision, unsent, failures, warnings)
      SELECT property, \(name), route, now(), paused_until, calls, read_at,
        -1, 0, 0, '{}'
      FROM channex_routes WHERE \(row(rowName, of: key))
      """)
    connection.send(
      """
      UPDATE connections SET leased_until = greatest(connections.leased_until, removed.leased_until)
      FROM connections AS removed
      WHERE connections.property = \(key) AND connections.name = \(name)
        AND removed.property = connections.property AND removed.name = \(rowName)
      """)
    _ = try removeConnection(rowName, of: key)
  }

  private func copyConnection(_ name: String, of key: String, to newName: String) {
    let ofConnection: Query = """
      kind, host, settings, sealed, event_patterns, created_at, rotated_at, tasks,
      state, last_success, last_error, failures, failing_since, warnings, unsent, behind_since,
      event_cursor, empty_fetches, due_at, wakes_at, leased_until, troubles
      """
    let ofRoute: Query = "route, accepted, \(ChannexRoute.columns)"
    connection.send(
      """
      INSERT INTO connections (property, name, \(ofConnection))
      SELECT property, \(newName), \(ofConnection) FROM connections WHERE \(row(name, of: key))
      """)
    connection.send(
      """
      INSERT INTO channex_routes (property, name, \(ofRoute))
      SELECT property, \(newName), \(ofRoute) FROM channex_routes WHERE \(row(name, of: key))
      """)
  }

  private func row(_ name: String, of key: String) -> Query {
    "property = \(key) AND name = \(name)"
  }
}
