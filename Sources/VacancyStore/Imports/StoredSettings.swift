import Postgres
import VacancyDomain

/// A property's settings, with the text that tells whether they have changed since.
package struct StoredSettings: Sendable {
  package let text: String
  package let property: Property
}

/// Settings as text, or `nil` for a property that does not exist, and the import that they count as
/// written by.
package struct WrittenSettings: Sendable {
  /// Stands for a property that has never had a row.
  package static let absent = WrittenSettings(text: nil, writer: Provenance.nobody)

  package var text: String?
  package var writer: Int

  package init(text: String?, writer: Int) {
    self.text = text
    self.writer = writer
  }
}

/// New settings for one property, or the same ones with a new writer.
package struct SettingsWrite {
  package let key: String
  package let before: WrittenSettings
  let after: WrittenSettings
  let isAltered: Bool
  /// If the room types change, the settings by which the nights before today must still be counted.
  package var past: (until: Day, settings: Property)?

  package init(key: String, before: WrittenSettings, after: WrittenSettings, isAltered: Bool) {
    self.key = key
    self.before = before
    self.after = after
    self.isAltered = isAltered
  }
}

extension Session {
  package func settings(of key: String) throws -> StoredSettings? {
    let rows = try connection.run(
      "SELECT settings::text FROM properties WHERE property = \(key) AND settings IS NOT NULL")
    return try rows.first.map { try settings(text: $0.value(0)) }
  }

  package func settings(text: String) throws -> StoredSettings {
    StoredSettings(text: text, property: try property(settings: text))
  }

  /// Every property's name, in its own language.
  package func propertyNames() throws -> [(key: String, name: String)] {
    let rows = try connection.run(
      """
      SELECT property, coalesce(
        settings -> 'name' ->> coalesce(settings ->> 'language', 'en'),
        settings ->> 'name')
      FROM properties WHERE settings IS NOT NULL
      """)
    return try rows.map { try $0.decode((String, String).self) }
  }

  package func writtenSettings(of keys: [String]) throws -> [String: WrittenSettings] {
    let rows = try connection.run(
      "SELECT property, settings::text, writer FROM properties WHERE property = ANY (\(keys))")
    var found: [String: WrittenSettings] = [:]
    for row in rows {
      found[try row.value(0)] = try WrittenSettings(text: row.value(1), writer: row.value(2))
    }
    return found
  }

  package func currentRevisions(of keys: [String]) throws -> [String: Int] {
    let rows = try connection.run(
      "SELECT property, revision FROM properties WHERE property = ANY (\(keys))")
    return Dictionary(uniqueKeysWithValues: try rows.map { try $0.decode((String, Int).self) })
  }

  /// Keeps the settings that are about to be replaced, for an undo.
  package func journal(_ writes: [SettingsWrite], asImport id: Int) {
    guard !writes.isEmpty else { return }
    let given: ArrayTable = [
      "key": writes.map(\.key),
      "text": writes.map(\.before.text),
      "writer": writes.map(\.before.writer),
      "writer_left": writes.map(\.after.writer),
    ]
    connection.send(
      """
      INSERT INTO undo_settings (property, import, settings, writer, writer_left)
      SELECT key, \(id), text::jsonb, writer, writer_left FROM \(given, as: "given")
      """)
  }

  /// Writes the settings of properties that do not exist yet. Nobody is selling there, so nobody
  /// waits for their rows.
  package func create(_ writes: [SettingsWrite]) {
    precondition(writes.allSatisfy { $0.before.text == nil })
    store(writes)
  }

  fileprivate func store(_ writes: [SettingsWrite]) {
    guard !writes.isEmpty else { return }
    let given: ArrayTable = [
      "key": writes.map(\.key),
      "is_altered": writes.map(\.isAltered),
      "text": writes.map { $0.isAltered ? $0.after.text : nil },
      "writer": writes.map(\.after.writer),
    ]
    connection.send(
      """
      UPDATE properties SET
        settings = CASE WHEN is_altered THEN text::jsonb ELSE settings END,
        writer = given.writer
      FROM \(given, as: "given")
      WHERE property = key AND \(inShards(of: writes.lazy.map(\.key)))
      """)
  }

  /// The settings that an import left, as the next import that wrote any found them.
  package func settingsLeft(byImport id: Int, of key: String) throws -> Property? {
    let rows = try connection.run(
      """
      SELECT settings::text FROM undo_settings WHERE property = \(key) AND import > \(id)
      ORDER BY import LIMIT 1
      """)
    return try rows.first?.value(0, as: String?.self).map { try property(settings: $0) }
  }

  package func settingsReplaced(byImport id: Int, of keys: [String]) throws
    -> [String: (before: WrittenSettings, writerLeft: Int)]
  {
    let rows = try connection.run(
      """
      SELECT property, settings::text, writer, writer_left FROM undo_settings
      WHERE property = ANY (\(keys)) AND import = \(id)
      """)
    var found: [String: (before: WrittenSettings, writerLeft: Int)] = [:]
    for row in rows {
      let (key, text, writer, writerLeft) = try row.decode((String, String?, Int, Int).self)
      found[key] = (WrittenSettings(text: text, writer: writer), writerLeft)
    }
    return found
  }
}

extension PropertyWrite {
  package func store(_ writes: [SettingsWrite]) {
    session.keepPastSettings(of: writes)
    session.store(writes)
  }
}
