/// Stored settings that only a later release can sell from.
package struct SettingsTooNew: Error, CustomStringConvertible {
  package let version: Int

  package var description: String {
    "This property's settings were saved by a later release of Vacancy (their version is \(version), and this release "
      + "reads up to \(SettingsVersion.latest)). Upgrade this server."
  }
}

/// The `version` of stored settings: a reader that does not know it must not sell from them.
///
/// A reader passes over the keys that it does not know. So a new key that is safe to ignore needs
/// no new version, and one that changes what is sold, or at what price, does.
enum SettingsVersion {
  static let latest = 3

  static func check(_ stored: JSONObject) throws(SettingsTooNew) {
    let version = stored["version"]?.integer(1...Int.max) ?? 1
    if version > latest { throw SettingsTooNew(version: version) }
  }
}
