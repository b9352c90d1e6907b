import Postgres
import VacancyDomain

/// How far the rules have been followed at one property: a row of `yield_states`.
struct YieldState {
  var revision: Int
  /// The local day that they were judged on.
  let day: Range<Instant>
  /// Packed `RuleForecasts`, if the rules read any.
  var forecasts: Bytea?
  var importedRevision = 0
}

extension Session {
  /// The properties whose rules have yet to be followed.
  package struct YieldBacklog {
    /// Those that have been written to, among them any that has given up its rules.
    package var written: [String] = []
    /// Those where only the day has turned.
    package var turned: [String] = []
  }

  package func yieldBacklog(at now: Instant) throws -> YieldBacklog {
    let isWritten: Query = "state.revision IS DISTINCT FROM stored.revision"
    let rows = try connection.run(
      """
      SELECT property, \(isWritten) FROM \(Self.followed)
        AND (\(isWritten) OR \(now) < day_start OR \(now) >= day_end)
      ORDER BY property
      """)
    var backlog = YieldBacklog()
    for row in rows {
      let (key, isWritten) = try row.decode((String, Bool).self)
      if isWritten { backlog.written.append(key) } else { backlog.turned.append(key) }
    }
    return backlog
  }

  /// Those that apply rules, or did when they were last followed.
  package func propertiesWithYield(only key: String?) throws -> [String] {
    let isWanted = Query.all([key.map { "property = \($0)" }])
    return try connection.run(
      "SELECT property FROM \(Self.followed) AND \(isWanted) ORDER BY property"
    ).values()
  }

  private static let followed: Query = """
    properties AS stored LEFT JOIN yield_states AS state USING (property)
    WHERE (applies_yield OR state.revision IS NOT NULL)
    """

  func yieldStates(of keys: [String]) -> Deferred<[String: YieldState]> {
    let query: Query = """
      SELECT property, revision, day_start, day_end, forecasts, imported_revision
      FROM yield_states WHERE property = ANY (\(keys))
      """
    return ask(query) { rows in
      var states: [String: YieldState] = [:]
      for row in rows {
        let (key, revision, start, end, forecasts, imported) = try row.decode(
          (String, Int, Instant, Instant, Bytea?, Int).self)
        states[key] = YieldState(
          revision: revision, day: start..<max(start, end), forecasts: forecasts,
          importedRevision: imported)
      }
      return states
    }
  }

  /// `nil` is for a property that no longer applies rules.
  func save(_ state: YieldState?, at key: String) {
    guard let state else {
      connection.send("DELETE FROM yield_states WHERE property = \(key)")
      return
    }
    connection.send(
      """
      INSERT INTO yield_states
        (property, revision, day_start, day_end, forecasts, imported_revision)
      VALUES (
        \(key), \(state.revision), \(state.day.lowerBound), \(state.day.upperBound),
        \(state.forecasts), \(state.importedRevision))
      ON CONFLICT (property) DO UPDATE SET
        revision = excluded.revision, day_start = excluded.day_start, day_end = excluded.day_end,
        forecasts = excluded.forecasts, imported_revision = excluded.imported_revision
      """)
  }

  /// It rises with each import, edit, undo and change of settings.
  func importedRevision(of key: String) throws -> Int {
    try connection.run(
      "SELECT coalesce(max(revision), 0) FROM import_revisions WHERE property = \(key)"
    ).value()
  }
}
