import VacancyDomain

/// A property's settings as JSON: the file that admins write, and the form in which settings are
/// stored. Its keys are declared in `Tables/`.
package enum PropertyFile {
  /// The longest that a setting counted in days or nights can be.
  static let maxDays = 3660

  /// Reads and checks a file. `zone` finds a time zone by its name. Throws `JSONRefusal` with every
  /// fault.
  package static func read(
    _ bytes: some Collection<UInt8>, as dialect: JSONNode.Dialect = .lenient,
    zone: (String) throws -> ZoneRules?
  ) throws -> Property {
    try JSONNode.read(bytes, as: dialect) { try property($0, zone: zone) }
  }

  /// `hasImage` says whether an image has been uploaded.
  static func property(
    _ node: JSONNode, zone findZone: (String) throws -> ZoneRules?,
    hasImage: (UploadedImage) throws -> Bool = { _ in true }
  ) throws -> Property? {
    let table = SettingTable.property
    guard let file = node.object(table.names) else { return nil }
    if node.reading.dialect == .stored { try SettingsVersion.check(file) }
    let scope = scope(of: file)
    let stated = table.read(file, into: table.blank, scope)
    for (image, node) in scope.uploadedImages where try !hasImage(image) {
      node.fault("names an image that was never uploaded here. Add it with `vacancy image`.")
    }

    guard let zoneName = stated.zoneName else { return nil }
    guard let zone = try findZone(zoneName) else {
      return file["time_zone"]?.refuse(
        expected: "the name of an IANA time zone, such as Europe/Lisbon")
    }
    guard node.faultCount == 0, let code = stated.code, let currency = stated.currency else {
      return nil
    }
    let name = stated.name ?? TranslatedText(code.text)
    return Property(
      code: code, name: name.text, translatedNames: name.translations, zone: zone,
      currency: currency, policy: stated.policy, lists: stated.lists)
  }

  /// Looks ahead at the two keys that the others are read by. The table notes their faults.
  private static func scope(of file: JSONObject) -> SettingsScope {
    let currency = file["currency"]?.raw(String.self).flatMap(Currency.init)
    let language = file["language"]?.raw(String.self).flatMap(Language.init)
    return SettingsScope(currency: currency ?? finestCurrency, language: language ?? .english)
  }

  /// With no currency to go by, amounts are checked against the one with the most decimals.
  private static let finestCurrency = Currency("CLF")!

  /// The settings as an admin's file, with the main defaults spelled out. Equal settings give equal
  /// bytes.
  package static func write(_ property: Property) -> [UInt8] {
    JSONWriter.object { $0.put(settingsOf: property) }
  }

  /// The settings as the database keeps them: with their version.
  package static func storedForm(of property: Property) -> [UInt8] {
    let scope = SettingsScope(of: property, for: .admin)
    return JSONWriter.object { json in
      SettingTable.property.write(StatedProperty(property), scope, to: &json)
      json.put("version", scope.version)
    }
  }
}

extension JSONWriter {
  /// The members of the property file.
  package mutating func put(settingsOf property: Property) {
    let scope = SettingsScope(of: property, for: .admin)
    SettingTable.property.write(StatedProperty(property), scope, to: &self)
  }
}
