import Postgres

/// All the connections of an installation, in figures for its metrics.
package struct ConnectionHealth: Sendable {
  package struct Group: Sendable {
    package let kind: String
    package let state: String
    package let count: Int
  }

  package let groups: [Group]
  /// How long the oldest event, change or fetch has waited at a connection that is not disabled.
  package let longestWaitSeconds: Int
  /// Bookings from Channex that are still to end, and that have not been placed in full.
  package let unplacedBookings: Int
}

extension Session {
  package func connectionHealth() throws -> ConnectionHealth {
    let live: Query = "connections JOIN properties USING (property) WHERE properties.settings IS NOT NULL"
    let groups = connection.send("SELECT kind, state, count(*) FROM \(live) GROUP BY kind, state")
    let wait = connection.send(
      """
      SELECT coalesce(extract(epoch FROM now() - min(least(now(), due_at, behind_since,
        (SELECT made_at FROM \(Query.awaitedEvents) ORDER BY sequence LIMIT 1)))), 0)::bigint
      FROM \(live) AND state <> 'disabled'
      """)
    let unplaced = connection.send(
      """
      SELECT count(*) FROM channex_revisions
      WHERE warning IS NOT NULL AND document IS NOT NULL AND coalesce(departure, current_date) >= current_date
      """)
    return try ConnectionHealth(
      groups: groups.rows().map { try .init(kind: $0.value(0), state: $0.value(1), count: $0.value(2)) },
      longestWaitSeconds: wait.rows().value(), unplacedBookings: unplaced.rows().value())
  }
}
