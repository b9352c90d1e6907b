import Postgres
import VacancyDomain

/// What the primary said of some properties at one moment.
package struct Revisions: Sendable {
  fileprivate var latest: [String: Int] = [:]
  /// `nil` if none of them exists.
  fileprivate var server: (now: Instant, history: DatabaseEpoch)?

  /// Whether a snapshot of one of them showed all that was stored then.
  package func confirms(_ snapshot: Snapshot) -> Bool {
    guard let server, let revision = latest[snapshot.property.code.key] else { return false }
    return snapshot.history == server.history && snapshot.isCurrent(revision: revision, at: server.now)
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
      for index in 0..<rows.count {
        let key: String = try rows[index].value(0)
        revisions.latest[key] = try rows[index].value(1, as: Int.self)
      }
      if let row = rows.first { revisions.server = try (row.value(2), row.value(3)) }
      return revisions
    }
  }
}
