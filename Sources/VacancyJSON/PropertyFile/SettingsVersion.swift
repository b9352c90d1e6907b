/// Stored settings that only a later release can sell from.
package struct SettingsTooNew: Error, CustomStringConvertible {
  package let version: Int

  package var description: String {
    "This property's settings were saved by a later release of Vacancy "
      + "(their version is \(version), and this release "
      + "reads up to \(SettingsVersion.latest)). Upgrade this server."
  }
}

/// What a release from before a key may do with settings that use it.
enum OlderReleases {
  /// It passes over the key, and still sells the same.
  case mayIgnore
  /// It refuses the property, unless it reads this version.
  case mustRead(version: Int)
}

/// The `version` of stored settings: a reader that does not know it must not sell from them.
///
/// Settings are stored with the highest version among the keys that they use. So a release that
/// lacks a key still sells every property that does without it.
enum SettingsVersion {
  /// That of settings with no key that is declared with `since(version:)`.
  static let base = 3

  /// The highest that this release reads.
  static let latest = SettingTable.property.shape.allKeys.reduce(base) { latest, member in
    guard case .mustRead(let version) = member.key.olderReleases else { return latest }
    return max(latest, version)
  }

  static func check(_ stored: JSONObject) throws(SettingsTooNew) {
    let version = stored["version"]?.integer(1...Int.max) ?? 1
    if version > latest { throw SettingsTooNew(version: version) }
  }
}
