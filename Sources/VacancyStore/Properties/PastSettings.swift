import Postgres
import VacancyDomain

extension Session {
  func roomHistory(of property: Property) throws -> RoomHistory {
    let rows = try connection.run(
      "SELECT until, settings::text FROM past_settings WHERE property = \(property.code.key) ORDER BY until")
    let earlier = try rows.map { row in
      let (until, text) = try row.decode((Day, String).self)
      return (until: until, settings: try self.property(settings: text))
    }
    return RoomHistory(of: property, earlier: earlier)
  }

  /// Keeps the settings whose room types are being replaced. Of several changes on one day, the
  /// first has the settings that the night before had.
  func keepPastSettings(of writes: [SettingsWrite]) {
    let removed = writes.filter { $0.after.text == nil }.map(\.key)
    if !removed.isEmpty { connection.send("DELETE FROM past_settings WHERE property = ANY (\(removed))") }
    let replaced = writes.filter { $0.changesRoomsOn != nil }
    guard !replaced.isEmpty else { return }
    connection.send(
      """
      INSERT INTO past_settings (property, until, settings)
      SELECT key, until, text::jsonb
      FROM unnest(\(replaced.map(\.key)), \(replaced.map(\.changesRoomsOn)), \(replaced.map(\.before.text)))
        AS given (key, until, text)
      ON CONFLICT (property, until) DO NOTHING
      """)
  }
}
