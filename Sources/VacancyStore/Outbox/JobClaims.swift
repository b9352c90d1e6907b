import Postgres
import VacancyDomain

/// Jobs that share a worker's slots. So a far end that hangs holds up no other property, and jobs
/// that keep failing hold up no new one.
package struct JobGroup: Hashable, Sendable {
  package let property: String
  package let kind: String
  let isRetry: Bool
}

/// A job whose time has come.
package struct ClaimedJob: Sendable {
  package let lease: JobLease
  package let group: JobGroup
  /// The job, as JSON.
  package let arguments: String
  package let queuedAt: Instant
  /// The runs in a row that have failed, and when the first of them did.
  package let failures: Int
  package let failingSince: Instant?
  /// By the database's clock.
  package let claimedAt: Instant
}

extension Session {
  /// The groups that have a job to run, from the one that has waited longest. Kinds that only a
  /// later release knows are left to it.
  package func dueJobGroups(of kinds: [String], byRules now: Instant) throws -> [JobGroup] {
    let rows = try connection.run(
      """
      SELECT property, kind, failures > 0 FROM outbox
      WHERE kind = ANY (\(kinds)) AND \(Self.isDue(byRules: now))
      GROUP BY 1, 2, 3 ORDER BY 3, min(due_at)
      """)
    return try rows.map { row in
      try JobGroup(property: row.value(0), kind: row.value(1), isRetry: row.value(2))
    }
  }

  /// Leases up to `limit` jobs of a group. It names one property, since Citus locks rows in one
  /// shard at a time.
  package func claimJobs(of group: JobGroup, limit: Int, seconds: Int, byRules now: Instant) throws
    -> [ClaimedJob]
  {
    let token = Secrets.hex(Secrets.random(count: 12))
    let ofKind: Query = "property = \(group.property) AND kind = \(group.kind)"
    let rows = try connection.run(
      """
      WITH due AS MATERIALIZED (
        SELECT key FROM outbox
        WHERE \(ofKind) AND (failures > 0) = \(group.isRetry) AND \(Self.isDue(byRules: now))
          AND NOT EXISTS (
            SELECT 1 FROM outbox AS earlier
            WHERE earlier.property = \(group.property) AND earlier.line = outbox.line
              AND earlier.state = 'waiting' AND earlier.queued_at < outbox.queued_at OFFSET 0)
        ORDER BY due_at LIMIT \(limit) FOR UPDATE SKIP LOCKED
      )
      UPDATE outbox SET lease = \(token), leased_until = now() + \(seconds) * interval '1 second'
      WHERE \(ofKind) AND key = ANY (ARRAY(SELECT key FROM due))
      RETURNING key, version, arguments::text, queued_at, failures, failing_since, leased_until
      """)
    return try rows.map { row in
      let lease = try JobLease(
        property: group.property, kind: group.kind, key: row.value(0), token: token,
        version: row.value(1))
      return try ClaimedJob(
        lease: lease, group: group, arguments: row.value(2), queuedAt: row.value(3),
        failures: row.value(4), failingSince: row.value(5),
        claimedAt: row.value(6, as: Instant.self).adding(seconds: -seconds))
    }
  }

  private static func isDue(byRules now: Instant) -> Query {
    """
    state = 'waiting' AND leased_until < now()
    AND (NOT by_rules_clock AND due_at <= now() OR by_rules_clock AND due_at <= \(now))
    """
  }
}
