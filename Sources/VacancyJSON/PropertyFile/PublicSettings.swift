import VacancyDomain

extension Answer {
  /// What anyone may know of a property: the keys that its tables declare as `shown`. Of the
  /// private plans, it lists only those that `promoCode` opens.
  package static func publicSettings(
    of property: Property, clock: PropertyClock, promoCode: String? = nil, language: Language? = nil
  ) -> [UInt8] {
    var settings = StatedProperty(property)
    settings.lists.plans = property.plans.filter(PlanAccess.guest(promoCode: promoCode).shows)
    settings.policy.face.location = property.publicLocation
    for (index, room) in property.rooms.enumerated() where room.location != nil {
      settings.lists.rooms[index].face.location = property.publicLocation(of: room)
    }
    let scope = SettingsScope(of: property, for: .anyone(language))
    return JSONWriter.object { json in
      json.put("property", property.code)
      json.put("languages", property.languages.map(\.tag))
      json.put(clock)
      SettingTable.property.write(settings, scope, to: &json)
    }
  }
}
