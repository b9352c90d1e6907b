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
