import Postgres
import VacancyDomain

/// A property's settings, with the text that tells whether they have changed since.
package struct StoredSettings: Sendable {
  package let text: String
  package let property: Property
}

extension Session {
  package func settings(of key: String) throws -> StoredSettings? {
    try connection.run("SELECT settings::text FROM properties WHERE property = \(key) AND settings IS NOT NULL")
      .first.map { try settings(text: $0.value(0)) }
  }

  package func settings(text: String) throws -> StoredSettings {
    StoredSettings(text: text, property: try property(settings: text))
  }

  package func propertyNames() throws -> [(key: String, name: String)] {
    try connection.run("SELECT property, settings ->> 'name' FROM properties WHERE settings IS NOT NULL")
      .map { try $0.decode((String, String).self) }
  }
}

/// Settings as text, or `nil` for a property that does not exist, and the import that they count as written by.
package struct WrittenSettings: Sendable {
  package var text: String?
  package var writer: Int

  package init(text: String?, writer: Int) {
    self.text = text
    self.writer = writer
  }
}

/// New settings for one property.
package struct SettingsWrite {
  let key: String
  let before: WrittenSettings
  let after: WrittenSettings

  package init(key: String, before: WrittenSettings, after: WrittenSettings) {
    self.key = key
    self.before = before
    self.after = after
  }
}

extension Session {
  /// Gives new properties a row, with no settings yet, so that there is something to lock. Takes sorted keys.
  package func reserve(_ keys: [String]) {
    connection.send("INSERT INTO properties (property) SELECT unnest(\(keys)) ON CONFLICT DO NOTHING")
  }

  /// An import's tables grow while it runs, and a plan made when they were small would scan them again and again.
  package func preferIndexes() { connection.send("SET LOCAL enable_seqscan = off") }

  package func settingsRows(_ keys: [String]) throws -> [String: (settings: WrittenSettings, revision: Int)] {
    let rows = try connection.run(
      "SELECT property, settings::text, writer, revision FROM properties WHERE property = ANY (\(keys))")
    return Dictionary(
      uniqueKeysWithValues: try rows.map { row in
        let (key, text, writer, revision) = try row.decode((String, String?, Int, Int).self)
        return (key, (WrittenSettings(text: text, writer: writer), revision))
      })
  }

  /// Writes settings of locked properties, and keeps those before for an undo.
  package func write(_ writes: [SettingsWrite], asImport id: Int) {
    guard !writes.isEmpty else { return }
    let (keys, writers) = (writes.map(\.key), writes.map(\.after.writer))
    connection.send(
      """
      UPDATE properties SET settings = text::jsonb, writer = given.writer
      FROM unnest(\(keys), \(writes.map(\.after.text)), \(writers)) AS given (key, text, writer) WHERE property = key
      """)
    connection.send(
      """
      INSERT INTO undo_settings SELECT key, \(id), text::jsonb, writer, writer_left
      FROM unnest(\(keys), \(writes.map(\.before.text)), \(writes.map(\.before.writer)), \(writers))
        AS given (key, text, writer, writer_left)
      """)
  }

  package func settingsReplaced(byImport id: Int, of keys: [String]) throws
    -> [String: (before: WrittenSettings, writerLeft: Int)]
  {
    let rows = try connection.run(
      """
      SELECT property, settings::text, writer, writer_left FROM undo_settings
      WHERE property = ANY (\(keys)) AND import = \(id)
      """)
    return Dictionary(
      uniqueKeysWithValues: try rows.map { row in
        let (key, text, writer, left) = try row.decode((String, String?, Int, Int).self)
        return (key, (WrittenSettings(text: text, writer: writer), left))
      })
  }
}
