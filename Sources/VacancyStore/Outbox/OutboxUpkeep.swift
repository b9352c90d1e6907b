import Postgres

/// The jobs of one kind, in figures for the metrics.
package struct JobFigures: Sendable {
  package let kind: String
  /// Those that are due or running, and have not failed.
  package let due: Int
  package let retrying: Int
  /// Those that were given up in the last day.
  package let failed: Int
  /// How long the oldest job that is due has been so. One in a line behind a job that fails
  /// does not count, since it waits for no worker.
  package let longestWaitSeconds: Int
}

extension Query {
  /// Whether a row of `outbox` should have been done by now. Only workers know the rules' clock,
  /// so a job that waits for that is left out.
  static let isOutstandingJob: Query = """
    outbox.state = 'waiting' AND NOT by_rules_clock
    AND (outbox.failures > 0 OR outbox.due_at <= now())
    """

  /// The rows of `outbox` that wait for the row of `connections` in scope.
  static let outstandingJobs: Query = """
    outbox WHERE outbox.property = connections.property AND via = connections.kind
      AND \(isOutstandingJob)
    """
}

extension Session {
  private static let daysJobsAreKept = 7

  func jobFigures() throws -> [JobFigures] {
    let rows = try connection.run(
      """
      SELECT kind, count(*) FILTER (WHERE state = 'waiting' AND failures = 0),
        count(*) FILTER (WHERE state = 'waiting' AND failures > 0),
        count(*) FILTER (WHERE state = 'failed'),
        extract(epoch FROM now() - least(now(),
          min(due_at) FILTER (WHERE state = 'waiting' AND failures = 0 AND NOT is_held_up)))::bigint
      FROM (
        SELECT kind, state, failures, due_at, line IS NOT NULL
          AND bool_or(state = 'waiting' AND failures > 0) OVER (PARTITION BY property, line)
          AS is_held_up
        FROM outbox
        WHERE \(Query.isOutstandingJob) OR state = 'failed' AND ended_at > now() - interval '1 day'
      ) AS jobs
      GROUP BY kind
      """)
    return try rows.map { row in
      try JobFigures(
        kind: row.value(0), due: row.value(1), retrying: row.value(2), failed: row.value(3),
        longestWaitSeconds: row.value(4))
    }
  }

  /// Cuts short the waits of the jobs that have failed at a kind of connection.
  package func hastenJobs(via kind: String, of key: String) {
    connection.send(
      """
      UPDATE outbox SET due_at = now()
      WHERE property = \(key) AND via = \(kind) AND state = 'waiting' AND failures > 0
      """)
  }

  func hastenJobs(inLine line: String, of key: String) {
    connection.send(
      """
      UPDATE outbox SET due_at = now()
      WHERE property = \(key) AND line = \(line) AND state = 'waiting' AND failures > 0
      """)
  }

  package func forgetOldJobs() throws {
    try connection.run(
      "DELETE FROM outbox WHERE ended_at < now() - \(Self.daysJobsAreKept) * interval '1 day'")
  }

  /// Stores how a job's call went: `nil` for well. It is ignored if the connection has been changed
  /// since the job read it.
  package func noteCall(through stored: StoredConnection, failure: Trouble?) {
    let health: Query =
      if let failure {
        """
        state = 'failing', last_error = \(failure.sentence), failures = failures + 1,
        failing_since = least(failing_since, now()), troubles = \(StoredTroubles(failure))
        """
      } else {
        "state = 'ok', last_error = NULL, failures = 0, failing_since = NULL, last_success = now()"
      }
    connection.send(
      """
      UPDATE connections SET \(health)
      WHERE property = \(stored.property) AND name = \(stored.name)
        AND sealed = \(Bytea(stored.sealed))
      """)
    if failure != nil, stored.kind != FailureCheck.via {
      noteFailureOfConnection(at: stored.property)
    }
  }

  /// A property's connection of a kind that it can have only one of.
  package func connection(ofKind kind: String, at key: String) throws -> StoredConnection? {
    let rows = try connection.run(
      "SELECT \(ConnectionColumns.list) FROM connections WHERE property = \(key) AND kind = \(kind)"
    )
    return try rows.first.map(ConnectionColumns.connection)
  }
}
