import Postgres

/// All the connections of an installation, in figures for its metrics.
package struct ConnectionHealth: Sendable {
  package struct Group: Sendable {
    package let kind: String
    package let state: String
    package let count: Int
    /// How long the oldest event, change or fetch has waited.
    package let longestWaitSeconds: Int
  }

  package let groups: [Group]
  /// Bookings from Channex that are still to end, and that have not been placed in full.
  package let unplacedBookings: Int
  package let jobs: [JobFigures]
}

extension Session {
  package func connectionHealth() throws -> ConnectionHealth {
    let firstAwaited: Query = "SELECT made_at FROM \(Query.awaitedEvents) ORDER BY sequence LIMIT 1"
    let waitingSince: Query = "least(now(), due_at, behind_since, (\(firstAwaited)))"
    let groups = connection.send(
      """
      SELECT kind, state, count(*), extract(epoch FROM now() - min(\(waitingSince)))::bigint
      FROM connections JOIN properties USING (property)
      WHERE (properties.settings IS NOT NULL AND removed_name IS NULL) OR closes_rooms
      GROUP BY kind, state
      """)
    let unplaced = connection.send(
      """
      SELECT count(*) FROM channex_revisions
      WHERE warning IS NOT NULL AND document IS NOT NULL
        AND coalesce(departure, current_date) >= current_date
      """)
    let counted = try groups.rows().map { row in
      try ConnectionHealth.Group(
        kind: row.value(0), state: row.value(1), count: row.value(2),
        longestWaitSeconds: row.value(3))
    }
    return try ConnectionHealth(
      groups: counted, unplacedBookings: unplaced.rows().value(), jobs: jobFigures())
  }
}
