import Postgres
import VacancyDomain

/// How far a property's published grids are behind what is stored.
package struct GridStatus: Sendable {
  package let revision: Int
  /// 0, with no months, while there are no grids.
  package let publishedRevision: Int
  package let publishedMonths: Range<Month>?
  /// When the oldest change that is not yet in the grids was made.
  package let unbuiltSince: Instant?
  /// When the earliest hold that has not been released lapses, or lapsed.
  package let firstExpiry: Instant?
  /// The database's clock.
  package let now: Instant

  package func publishes(_ months: Range<Month>) -> Bool {
    guard let publishedMonths else { return months.isEmpty }
    return months.isEmpty || months.clamped(to: publishedMonths) == months
  }
}

extension Database {
  /// The status of those of these properties that exist.
  package func gridStatus(of keys: [String]) throws -> [String: GridStatus] {
    let rows = try session { try $0.connection.run($0.selectGridStatus(of: keys)) }
    var statuses: [String: GridStatus] = [:]
    for row in rows {
      let (key, revision, published, first, last, unbuiltSince, firstExpiry, now) = try row.decode(
        (String, Int, Int?, Month?, Month?, Instant?, Instant?, Instant).self)
      statuses[key] = GridStatus(
        revision: revision,
        publishedRevision: published ?? 0,
        publishedMonths: monthRange(first, last),
        unbuiltSince: unbuiltSince,
        firstExpiry: firstExpiry,
        now: now)
    }
    return statuses
  }
}

extension Session {
  fileprivate func selectGridStatus(of keys: [String]) -> Query {
    let isOwn: Query = "property = stored.property AND \(inShards(of: keys))"
    let firstUnbuiltMark: Query = """
      SELECT made_at FROM dirty_marks WHERE \(isOwn) AND revision > built.revision
      ORDER BY revision LIMIT 1
      """
    return """
      SELECT stored.property, stored.revision, built.revision, first_month, last_month,
        CASE WHEN stored.revision > built.revision
          THEN coalesce((\(firstUnbuiltMark)), changed_at) END,
        (SELECT min(expires_at) FROM bookings WHERE \(isOwn) AND status = 'held'),
        clock_timestamp()
      FROM unnest(\(keys)) AS key
      CROSS JOIN LATERAL (
        SELECT property, revision, changed_at FROM properties
        WHERE property = key AND settings IS NOT NULL \(lookingUp(keys))
      ) AS stored
      LEFT JOIN LATERAL (
        SELECT revision, first_month, last_month FROM publications
        WHERE property = stored.property AND format = \(GridFormat.version)
          AND settings IS NOT NULL \(lookingUp(keys))
      ) AS built ON true
      """
  }
}
