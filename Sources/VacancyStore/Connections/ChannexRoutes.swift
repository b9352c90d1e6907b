import Postgres
import VacancyDomain

/// How far a Channex connection has come on one route. `sql/` describes each column.
package struct ChannexRoute: Equatable, Sendable {
  package enum Path: String, CaseIterable, Sendable {
    case feed = "booking_revisions/feed"
    case availability, restrictions
    case ratePlans = "rate_plans"
  }

  static let columns: Query = """
    due_at, paused_until, calls, revision, full_sync_at, unsent, failures, error, warnings,
    retry_at, read_at, wants_full_sync, troubles
    """

  package let path: Path
  package var dueAt: Instant
  package var pausedUntil: Instant?
  package var calls: [Instant] = []
  package var revision = -1
  package var fullSyncAt: Instant?
  package var unsent = 0
  package var failures = 0
  package var error: Trouble?
  package var warnings: [Trouble] = []
  package var retryAt: Instant?
  package var readAt: Instant?
  package var wantsFullSync = false

  package init(_ path: Path, dueAt: Instant) {
    self.path = path
    self.dueAt = dueAt
  }
}

/// Writes need a transaction that has `require`d the lease.
extension Session {
  /// The routes that have been saved so far.
  package func channexRoutes(under lease: Lease) throws -> [ChannexRoute] {
    let rows = try connection.run(
      """
      SELECT route, \(ChannexRoute.columns)
      FROM channex_routes WHERE property = \(lease.property) AND name = \(lease.name)
      """)
    return try rows.compactMap { row in
      guard let path = ChannexRoute.Path(rawValue: try row.value(0)) else { return nil }
      var route = ChannexRoute(path, dueAt: try row.value(1))
      route.pausedUntil = try row.value(2)
      route.calls = try row.value(3)
      route.revision = try row.value(4)
      route.fullSyncAt = try row.value(5)
      route.unsent = try row.value(6)
      route.failures = try row.value(7)
      let troubles: StoredTroubles = try row.value(13)
      route.error = try row.value(8, as: String?.self).map(troubles.trouble)
      route.warnings = try row.value(9, as: [String].self).map(troubles.trouble)
      route.retryAt = try row.value(10)
      route.readAt = try row.value(11)
      route.wantsFullSync = try row.value(12)
      return route
    }
  }

  package func save(_ route: ChannexRoute, under lease: Lease) {
    connection.send(
      """
      INSERT INTO channex_routes (property, name, route, \(ChannexRoute.columns))
      VALUES (\(lease.property), \(lease.name), \(route.path.rawValue),
        \(route.dueAt), \(route.pausedUntil), \(route.calls), \(route.revision),
        \(route.fullSyncAt), \(route.unsent), \(route.failures),
        \(route.error?.sentence), \(route.warnings.map(\.sentence)),
        \(route.retryAt), \(route.readAt), \(route.wantsFullSync),
        \(StoredTroubles(route.error, and: route.warnings)))
      ON CONFLICT (property, name, route) DO UPDATE SET
        due_at = excluded.due_at,
        paused_until = excluded.paused_until,
        calls = excluded.calls,
        revision = excluded.revision,
        full_sync_at = excluded.full_sync_at,
        unsent = excluded.unsent,
        failures = excluded.failures,
        error = excluded.error,
        warnings = excluded.warnings,
        retry_at = excluded.retry_at,
        read_at = excluded.read_at,
        wants_full_sync = excluded.wants_full_sync,
        troubles = excluded.troubles
      """)
  }

  /// What Channex is known to hold, packed, or `nil` before the first call. For rate plans it is
  /// their JSON.
  package func acceptedValues(on path: ChannexRoute.Path, under lease: Lease) throws -> [UInt8]? {
    let rows = try connection.run(
      "SELECT accepted FROM channex_routes WHERE \(row(of: path, under: lease))")
    return try rows.first?.value(0, as: Bytea?.self)?.bytes
  }

  package func save(acceptedValues: [UInt8], on path: ChannexRoute.Path, under lease: Lease) {
    let isRoute = row(of: path, under: lease)
    connection.send(
      "UPDATE channex_routes SET accepted = \(Bytea(acceptedValues)) WHERE \(isRoute)")
  }

  package func makeDue(_ path: ChannexRoute.Path, under lease: Lease) {
    let isRoute = row(of: path, under: lease)
    connection.send("UPDATE channex_routes SET due_at = least(due_at, now()) WHERE \(isRoute)")
  }

  /// Adds a task, as JSON, to the latest `limit` of a connection.
  package func add(task: String, keeping limit: Int, under lease: Lease) {
    // Not by a slice: Citus 14.0 crashes on one in the SET of an UPDATE.
    connection.send(
      """
      UPDATE connections SET tasks = trim_array(
        \(task)::text || tasks, greatest(0, cardinality(tasks) + 1 - \(limit)::integer))
      WHERE property = \(lease.property) AND name = \(lease.name)
      """)
  }

  private func row(of path: ChannexRoute.Path, under lease: Lease) -> Query {
    "property = \(lease.property) AND name = \(lease.name) AND route = \(path.rawValue)"
  }
}
