import VacancyDomain
import VacancyFormats
import VacancyStore

/// Answers the readers' questions from the database, with a connection for each.
final class StoredCatalog: Catalog {
  private let database: Database
  /// The settings that it has given out, by key. If they have been replaced by the time that the
  /// import is applied, its values were checked against the wrong ones.
  private(set) var given: [String: StoredSettings] = [:]

  init(_ database: Database) { self.database = database }

  func settings(of key: String) throws -> Property? {
    given[key] = try database.session { try $0.settings(of: key) }
    return given[key]?.property
  }

  func propertyNames() throws -> [(key: String, name: String)] {
    try database.session { try $0.propertyNames() }.map { ($0.key, $0.name) }
  }

  func propertyKeys(limit: Int) throws -> [String] {
    try database.session { try $0.propertyKeys(limit: limit) }
  }

  func renamingHistory(of key: String) throws -> RenamingHistory {
    try database.session { try $0.renamingHistory(of: key) }
  }

  func zone(named name: String) throws -> ZoneRules? {
    try database.session { try $0.zone(named: name) }
  }

  func has(_ image: UploadedImage) throws -> Bool { try database.session { try $0.has(image) } }
}
