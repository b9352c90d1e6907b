import VacancyDomain

/// What readers need to know of what is stored. Properties are given by their keys.
package protocol Catalog {
  /// `nil` if there is no such property.
  func settings(of key: String) throws -> Property?
  func propertyNames() throws -> [(key: String, name: String)]
  func propertyKeys(limit: Int) throws -> [String]
  func renamingHistory(of key: String) throws -> RenamingHistory
  /// `nil` if there is no such time zone.
  func zone(named name: String) throws -> ZoneRules?
  func has(_ image: UploadedImage) throws -> Bool
}
