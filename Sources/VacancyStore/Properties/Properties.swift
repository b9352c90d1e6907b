import Postgres
import VacancyDomain
import VacancyJSON

extension Session {
  /// A worker reads a property's settings again after each booking, and they have seldom changed.
  private static let recentSettings = Memo<Property>(capacity: 64)

  /// Reads settings as they are stored.
  func property(settings: String) throws -> Property {
    try Self.recentSettings.value(for: settings) {
      try PropertyFile.read(settings.utf8, as: .stored, zone: storedZone)
    }
  }

  /// The properties that exist among those with these keys.
  package func properties(_ keys: [String]) throws -> [String: Property] {
    let rows = try connection.run(
      """
      SELECT property, settings::text FROM properties
      WHERE property = ANY (\(keys)) AND settings IS NOT NULL
      """)
    var properties: [String: Property] = [:]
    for row in rows {
      let (key, settings) = try row.decode((String, String).self)
      properties[key] = try property(settings: settings)
    }
    return properties
  }

  package func property(_ code: String) throws -> Property {
    guard let key = Code(code)?.key, let property = try properties([key])[key] else {
      throw UnknownProperty(code)
    }
    return property
  }

  /// The database's clock, which is the real time that all servers agree on.
  package func now() throws -> Instant { try connection.run("SELECT clock_timestamp()").value() }
}
