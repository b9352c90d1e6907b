import Postgres
import VacancyDomain

/// How the grids of all properties stand.
package struct GridHealth: Sendable {
  /// In seconds; 0 when all are built.
  package let oldestUnbuiltChange: Int
  /// The time since which every property has been rebuilt in full, if every one ever has.
  package let recomputedAt: Instant?
  package let failingProperties: Int
}

extension Session {
  package func gridHealth() throws -> GridHealth {
    let firstMark: Query =
      "SELECT made_at FROM dirty_marks WHERE property = stored.property ORDER BY revision LIMIT 1"
    let oldestUnbuilt: Query = """
      min(coalesce((\(firstMark)), changed_at))
        FILTER (WHERE built.revision IS DISTINCT FROM stored.revision)
      """
    let rows = try connection.run(
      """
      SELECT coalesce(extract(epoch FROM now() - \(oldestUnbuilt)), 0)::bigint,
        min(recomputed_at) FILTER (WHERE stored.settings IS NOT NULL),
        count(failure)
      FROM properties AS stored
      LEFT JOIN publications AS built
        ON built.property = stored.property AND format = \(GridFormat.version)
      """)
    let (age, recomputedAt, failing) = try rows[0].decode((Int, Instant?, Int).self)
    return GridHealth(
      oldestUnbuiltChange: max(0, age), recomputedAt: recomputedAt, failingProperties: failing)
  }
}
