import Postgres
import VacancyDomain

/// What a Channex connection asks before it fetches the revisions that it may have missed.
extension Session {
  /// When a revision from a Channex property was last stored, by any connection.
  package func lastRevisionTime(from channexProperty: String, at key: String) throws -> Instant? {
    let rows = try connection.run(
      """
      SELECT max(stored_at) FROM channex_revisions
      WHERE property = \(key) AND channex_property = \(channexProperty)
      """)
    return try rows[0].value(0, as: Instant?.self)
  }

  package func storedRevisionIDs(among ids: [String], at key: String) throws -> Set<String> {
    let rows = try connection.run(
      "SELECT id FROM channex_revisions WHERE property = \(key) AND id = ANY (\(ids))")
    return try Set(rows.map { try $0.value(0) })
  }
}
