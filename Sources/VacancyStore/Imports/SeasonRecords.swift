import Postgres
import VacancyDomain

/// What had been loaded for a property's seasons once an import was done, in a form that only
/// imports read.
package struct SeasonRecord: Sendable {
  package let importID: Int
  package let data: [UInt8]
}

extension Session {
  /// Those among some properties for whose seasons anything has been loaded.
  package func propertiesWithSeasonValues(among keys: [String]) throws -> Set<String> {
    let rows = try connection.run(
      "SELECT DISTINCT property FROM season_values WHERE property = ANY (\(keys))")
    return Set(try rows.values())
  }

  /// The latest record of an import up to and including this one.
  package func seasonRecord(of key: String, asOfImport id: Int) throws -> SeasonRecord? {
    let rows = try connection.run(
      """
      SELECT import, data FROM season_values WHERE property = \(key) AND import <= \(id)
      ORDER BY import DESC LIMIT 1
      """)
    return try rows.first.map {
      try SeasonRecord(importID: $0.value(0), data: $0.value(1, as: Bytea.self).bytes)
    }
  }

  /// It needs only the lock of imports.
  package func store(seasonValues data: [UInt8], of key: String, asImport id: Int) {
    connection.send(
      "INSERT INTO season_values (property, import, data) VALUES (\(key), \(id), \(Bytea(data)))")
  }

  /// Once an import can no longer be undone, nothing reads the records before its own.
  func forgetSeasonRecords(beforeImport id: Int, of keys: [String]) {
    connection.send(
      """
      DELETE FROM season_values WHERE property = ANY (\(keys)) AND import < \(id) AND EXISTS (
        SELECT FROM season_values AS own
        WHERE own.property = season_values.property AND own.import = \(id))
      """)
  }
}
