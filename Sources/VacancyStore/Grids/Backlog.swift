import Postgres
import VacancyDomain

/// A property to rebuild, with a measure of how much work that can be.
package struct RebuildTask: Sendable {
  package let key: String
  /// Its room types times its plans.
  package let weight: Int
}

extension Session {
  package enum Backlog {
    /// Those with marks, longest waiting first. It is cheap enough to ask for all the time.
    case marked(limit: Int)
    /// Those whose grids are behind, marked or not.
    case behind(limit: Int)
    /// All, or one.
    case everything(only: String?)
  }

  /// Finds properties to rebuild, and gives each the row that a rebuild locks. One that has failed
  /// is left alone for a minute, unless it changes.
  package func tasks(_ backlog: Backlog) throws -> [RebuildTask] {
    let format = GridFormat.version
    let rows = try connection.run(
      """
      SELECT stored.property, built.property IS NULL,
        jsonb_array_length(jsonb_path_query_array(stored.settings, '$.rooms[*].code'))
          * jsonb_array_length(jsonb_path_query_array(stored.settings, '$.plans[*].code'))
      FROM properties AS stored
      LEFT JOIN publications AS built ON built.property = stored.property AND format = \(format)
      \(backlog.selection)
      """)
    var tasks: [RebuildTask] = []
    var unpublished: [String] = []
    for row in rows {
      let (key, isUnpublished, weight) = try row.decode((String, Bool, Int?).self)
      tasks.append(RebuildTask(key: key, weight: max(1, weight ?? 1)))
      if isUnpublished { unpublished.append(key) }
    }
    guard !unpublished.isEmpty else { return tasks }
    for keys in lockingGroups(of: unpublished.sorted()) {
      try connection.run(
        """
        INSERT INTO publications (property, format) SELECT unnest(\(keys)), \(format)
        ON CONFLICT DO NOTHING
        """)
    }
    return tasks
  }

  package func noteFailure(of key: String, _ reason: String) throws {
    try connection.run(
      """
      UPDATE publications SET failure = \(reason), failed_at = now(),
        failed_revision = (SELECT revision FROM properties WHERE property = \(key))
      WHERE property = \(key) AND format = \(GridFormat.version)
      """)
  }
}

extension Session.Backlog {
  /// The end of a statement that has joined `properties AS stored` with `publications AS built`.
  fileprivate var selection: Query {
    let isBehind: Query = """
      built.revision IS DISTINCT FROM stored.revision AND (
        failed_revision IS DISTINCT FROM stored.revision OR failed_at < now() - interval '1 minute')
      """
    switch self {
    case .marked(let limit):
      return """
        JOIN (
          SELECT property AS key, min(made_at) AS since FROM dirty_marks GROUP BY property
        ) AS marked ON key = stored.property
        WHERE \(isBehind) ORDER BY since LIMIT \(limit)
        """
    case .behind(let limit):
      return "WHERE \(isBehind) LIMIT \(limit)"
    case .everything(let only?):
      return "WHERE stored.property = \(only) AND stored.settings IS NOT NULL"
    case .everything:
      // A property that has been removed is built once more, which drops its grids.
      return """
        WHERE stored.settings IS NOT NULL OR built.settings IS NOT NULL ORDER BY stored.property
        """
    }
  }
}
