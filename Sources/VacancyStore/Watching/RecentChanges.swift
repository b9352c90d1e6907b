import Postgres
import VacancyDomain

/// The properties whose `GridStatus` may have changed lately.
package struct RecentChanges: Sendable {
  package let keys: Set<String>
  /// The database's clock when it was asked. The next call starts from here.
  package let asOf: Instant
}

extension Database {
  /// A publication is stamped a moment before it commits, so each look goes back this far before
  /// the last one.
  private static let overlap = "interval '2 seconds'"

  /// The properties that have changes which are not built yet, or whose grids were published since
  /// an earlier call. It costs by those, however many properties there are.
  ///
  /// It can miss a publication whose commit was slow. Callers must also go round all their
  /// properties, at their leisure.
  package func recentChanges(since: Instant?) throws -> RecentChanges {
    try session { session in
      let now = session.connection.send("SELECT statement_timestamp()")
      // In this order: a rebuild that commits between the two has deleted its marks, and shows as
      // published.
      let marked = session.connection.send("SELECT DISTINCT property FROM dirty_marks")
      // The order makes the planner use the index, whatever it guesses of the time.
      let published = session.connection.send(
        """
        SELECT property FROM publications
        WHERE published_at > \(since)::timestamptz - \(sql: Self.overlap)
        ORDER BY published_at
        """)
      let keys = try Set(marked.rows().values(String.self) + published.rows().values())
      return RecentChanges(keys: keys, asOf: try now.rows().value())
    }
  }
}
