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
    return snapshot.epoch == latest.epoch
      && snapshot.isCurrent(revision: latest.revision, at: latest.now)
  }
}

extension Revisions {
  /// Every quote waits for this, so it is the plainest statement that will do. A key may be
  /// repeated.
  fileprivate static func query(for keys: [String]) -> Query {
    """
    SELECT property, revision, now(), \(sql: DatabaseEpoch.sql) FROM properties
    WHERE property = ANY (\(keys))
    """
  }

  fileprivate init(_ rows: Rows) throws {
    latest.reserveCapacity(rows.count)
    for row in rows { try latest[row.value(0)] = (row.value(1), row.value(2), row.value(3)) }
  }
}

extension Database {
  package func revisions(of keys: [String]) throws -> Revisions {
    try session { session in try Revisions(session.connection.run(Revisions.query(for: keys))) }
  }
}

/// Asks the primary for revisions without ever waiting, on a connection of its own. Once a call has
/// thrown, it is of no more use.
///
/// Unchecked because it is made on one thread, and then handed to the only one that uses it.
package struct RevisionLine: @unchecked Sendable {
  private let connection: PolledConnection

  /// This alone blocks.
  package init(to database: Database) throws {
    connection = try PolledConnection(database.pool.settings, preparing: Revisions.query(for: []))
  }

  package var socket: Int32 { connection.socket }

  package func ask(about keys: [String]) throws { try connection.start(Revisions.query(for: keys)) }

  /// It is `nil` until all of the answer has come.
  package func answer() throws -> Revisions? { try connection.poll().map(Revisions.init) }
}
