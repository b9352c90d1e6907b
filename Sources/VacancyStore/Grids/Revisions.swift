import Postgres
import VacancyDomain

/// What the primary said of some properties at one moment.
package struct Revisions: Sendable {
  /// On Citus the clock and the epoch are those of the property's own node.
  fileprivate typealias Latest = (revision: Int, now: Instant, epoch: DatabaseEpoch)

  fileprivate var latest: [String: Latest] = [:]

  /// Whether a snapshot of one of them showed all that was stored then.
  package func confirms(_ snapshot: Snapshot) -> Bool {
    guard let latest = latest[snapshot.property.code.key] else { return false }
    return snapshot.epoch == latest.epoch && snapshot.isCurrent(revision: latest.revision, at: latest.now)
  }
}

extension Database {
  /// Every quote waits for this, so it is the plainest statement that will do. A key may be repeated.
  package func revisions(of keys: [String]) throws -> Revisions {
    try session { session in
      let rows = try session.connection.run(
        "SELECT property, revision, now(), \(sql: DatabaseEpoch.sql) FROM properties WHERE property = ANY (\(keys))")
      var revisions = Revisions()
      revisions.latest.reserveCapacity(rows.count)
      for row in rows { try revisions.latest[row.value(0)] = (row.value(1), row.value(2), row.value(3)) }
      return revisions
    }
  }
}
