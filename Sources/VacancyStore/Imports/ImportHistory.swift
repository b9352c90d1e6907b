import Postgres
import VacancyDomain

/// What earlier imports tell a new one: whether it repeats one of them, and what they changed after
/// a revision.
extension Session {
  /// Notes the revision that an import left each of its properties at. Call it once those have been
  /// raised.
  package func noteRevisions(ofImport id: Int, for keys: [String]) {
    guard !keys.isEmpty else { return }
    connection.send(
      """
      INSERT INTO import_revisions (property, import, revision)
      SELECT property, \(id), revision FROM properties WHERE property = ANY (\(keys))
      """)
  }

  /// The journals of the imports that wrote to some months of a property after a revision, newest
  /// first.
  package func journals(
    of key: String, in months: Range<Month>, after revision: Int
  ) throws -> [(importID: Int, data: [UInt8])] {
    let rows = try connection.run(
      """
      SELECT import, data FROM import_revisions JOIN undo_values USING (property, import)
      WHERE property = \(key) AND revision > \(revision)
        AND first_month < \(months.upperBound) AND end_month > \(months.lowerBound)
      ORDER BY revision DESC, import DESC
      """)
    return try rows.map { try ($0.value(0), $0.value(1, as: Bytea.self).bytes) }
  }

  /// A property's settings as they were at a revision, if an import has written them since.
  package func settingsReplaced(of key: String, after revision: Int) throws -> WrittenSettings? {
    let rows = try connection.run(
      """
      SELECT settings::text, writer
      FROM import_revisions JOIN undo_settings USING (property, import)
      WHERE property = \(key) AND revision > \(revision) ORDER BY revision, import LIMIT 1
      """)
    return try rows.first.map { try WrittenSettings(text: $0.value(0), writer: $0.value(1)) }
  }

  /// The latest import that made the price changes with this digest, and has not been undone.
  package func standingImport(withDigest digest: String) throws -> Int? {
    try connection.run(
      """
      SELECT max(id) FROM imports
      WHERE change_digests IS NOT NULL AND \(digest) = ANY (change_digests)
        AND \(Self.latestUndo) IS NULL
      """
    ).value()
  }
}
