import Postgres
import VacancyDomain
import VacancyJSON

extension Session {
  func roomHistory(of property: Property, asOf: Day? = nil) throws -> RoomHistory {
    RoomHistory(of: property, earlier: try pastSettings(of: property.code.key), asOf: asOf)
  }

  /// Oldest first.
  private func pastSettings(of key: String) throws -> [(until: Day, settings: Property)] {
    let rows = try connection.run(
      "SELECT until, settings::text FROM past_settings WHERE property = \(key) ORDER BY until")
    return try rows.map { row in
      let (until, text) = try row.decode((Day, String).self)
      return (until, try property(settings: text))
    }
  }

  func renameInPastSettings(_ renaming: Renaming, at key: String) throws {
    for (until, settings) in try pastSettings(of: key) {
      let text = Self.text(of: settings.renamed(by: renaming))
      connection.send(
        """
        UPDATE past_settings SET settings = \(text)::jsonb
        WHERE property = \(key) AND until = \(until)
        """)
    }
  }

  private static func text(of settings: Property) -> String {
    String(decoding: PropertyFile.storedForm(of: settings), as: UTF8.self)
  }

  /// Keeps the settings whose room types are being replaced. Of several changes on one day, the
  /// first has the settings that the night before had.
  func keepPastSettings(of writes: [SettingsWrite]) {
    let removed = writes.filter { $0.after.text == nil }.map(\.key)
    if !removed.isEmpty {
      connection.send("DELETE FROM past_settings WHERE property = ANY (\(removed))")
    }
    let replaced = writes.compactMap(\.past)
    guard !replaced.isEmpty else { return }
    let given: ArrayTable = [
      "key": replaced.map(\.settings.code.key),
      "until": replaced.map(\.until),
      "text": replaced.map { Self.text(of: $0.settings) },
    ]
    connection.send(
      """
      INSERT INTO past_settings (property, until, settings)
      SELECT key, until, text::jsonb FROM \(given, as: "given")
      ON CONFLICT (property, until) DO NOTHING
      """)
  }
}
