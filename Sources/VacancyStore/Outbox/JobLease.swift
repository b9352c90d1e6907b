import Postgres
import VacancyDomain

/// One worker's right to run one job once.
package struct JobLease: Hashable, Sendable {
  package let property: String
  package let kind: String
  package let key: String
  let token: String
  /// The job's, when it was claimed.
  let version: Int

  fileprivate var isHeld: Query {
    "property = \(property) AND kind = \(kind) AND key = \(key) AND lease = \(token)"
  }
}

/// What one run of a job has led to.
package enum JobOutcome: Sendable {
  case done
  /// Nothing went wrong, and it has more to do, as when it polls.
  case again(JobTime)
  case retry(afterSeconds: Int)
  /// It has been given up.
  case failed

  /// Citus refuses `now()` inside `coalesce`, and `least` passes over a null just the same.
  fileprivate var assignments: Query {
    switch self {
    case .done:
      "state = 'done', ended_at = now(), arguments = '{}'"
    case .again(let time):
      "(due_at, by_rules_clock) = (\(time.columns)), failures = 0, failing_since = NULL"
    case .retry(let seconds):
      """
      (due_at, by_rules_clock) = (\(JobTime.after(seconds: seconds).columns)),
      failures = failures + 1, failing_since = least(failing_since, now())
      """
    case .failed:
      "state = 'failed', ended_at = now()"
    }
  }
}

extension Session {
  /// Makes leases last for `seconds` from now, and returns those that are still held. With 0 they
  /// are given up.
  package func renew(_ leases: [JobLease], seconds: Int) throws -> Set<JobLease> {
    let properties = leases.map(\.property)
    let rows = try connection.run(
      """
      UPDATE outbox SET leased_until = now() + \(seconds) * interval '1 second'
      FROM unnest(\(properties), \(leases.map(\.kind)), \(leases.map(\.key)),
        \(leases.map(\.token))) WITH ORDINALITY AS held (owner, sort, name, token, place)
      WHERE (property, kind, key, lease) = (owner, sort, name, token)
        AND \(inShards(of: properties))
      RETURNING place
      """)
    return try Set(rows.map { leases[try $0.value(0) - 1] })
  }

  /// Throws `LeaseLost` unless the lease is held. It then stays held until the transaction ends.
  package func require(_ lease: JobLease) throws {
    let rows = try connection.run("SELECT 1 FROM outbox WHERE \(lease.isHeld) FOR KEY SHARE")
    guard !rows.isEmpty else { throw LeaseLost() }
  }

  /// Stores an outcome and gives up the lease. A job that was queued again meanwhile stays as that
  /// left it. It must be called in a transaction.
  package func end(_ lease: JobLease, with outcome: JobOutcome) {
    connection.send(
      """
      UPDATE outbox SET \(outcome.assignments)
      WHERE \(lease.isHeld) AND version = \(lease.version)
      """)
    connection.send(
      "UPDATE outbox SET lease = NULL, leased_until = '-infinity' WHERE \(lease.isHeld)")
  }
}
