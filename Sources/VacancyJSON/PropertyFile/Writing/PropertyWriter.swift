import VacancyDomain

extension PropertyFile {
  /// The settings as an admin's file, with the main defaults spelled out. Equal settings give equal
  /// bytes.
  package static func write(_ property: Property) -> [UInt8] {
    JSONWriter.object { $0.put(settingsOf: property) }
  }

  /// The settings as the database keeps them: with their version.
  package static func storedForm(of property: Property) -> [UInt8] {
    JSONWriter.object { json in
      json.put("version", SettingsVersion.latest)
      json.put(settingsOf: property)
    }
  }
}

extension JSONWriter {
  /// The members of the property file.
  package mutating func put(settingsOf property: Property) {
    let policy = property.policy
    put("code", property.code)
    put(nameOf: property)
    put("time_zone", property.zone.name)
    put("currency", property.currency.code)
    if policy.language != .english { put("language", policy.language.tag) }
    put("check_in_time", policy.checkInTime.description)
    put("same_day_until", policy.sameDayUntil.description)
    put("horizon_days", policy.horizonDays)
    put("min_nights", policy.minNights)
    put("max_nights", policy.maxNights)
    put("infant_max_age", ifSet: policy.infantMaxAge)
    put("hold_seconds", policy.holdSeconds)
    put("public_booking", policy.publicBooking.rawValue)
    put("checkout_url", ifSet: policy.checkoutURL)
    if !property.seasons.isEmpty {
      put("seasons", each: property.seasons) { json, season in json.put(season) }
    }
    put("rooms", each: property.rooms) { json, room in json.put(room) }
    put("plans", each: property.plans) { json, plan in json.put(plan, of: property) }
    put("promotions", each: property.promotions.all) { json, promotion in
      json.put(promotion, property.currency)
    }
    put("charges", each: property.charges) { json, charge in json.put(charge, of: property) }
  }

  private mutating func put(_ season: Season) {
    put("code", season.code)
    put(nameOf: season)
    put("dates", each: season.ranges) { json, range in
      switch range {
      case .once(let days):
        json.put("from", days.lowerBound)
        json.put("to", days.upperBound)
      case .yearly(let from, let to):
        json.put("from", from.description)
        json.put("to", to.description)
      }
    }
  }

  private mutating func put(_ room: RoomType) {
    put("code", room.code)
    put(textsOf: room)
    put("image_url", ifSet: room.imageURL)
    put("count", room.count)
    put("max_guests", room.maxGuests)
    put("max_adults", room.maxAdults)
    put("standard_guests", room.standardGuests)
    put("max_infants", ifSet: room.maxInfants)
    if !room.parts.isEmpty {
      put("made_of") { json in
        for part in room.parts {
          json.key(named: part.room.text)
          part.count.write(to: &json)
        }
      }
    }
    if room.turnoverNights > 0 { put("turnover_nights", room.turnoverNights) }
    put("gap_min_nights", ifSet: room.gapMinNights)
  }

  /// The name, as plain text or in all its languages.
  mutating func put(nameOf named: some Named) {
    if named.translatedNames.isEmpty {
      put("name", named.name)
    } else {
      put("name", named.translatedNames)
    }
  }

  /// The name and any description, each as plain text or in all its languages.
  mutating func put(textsOf described: some Described) {
    put(nameOf: described)
    if described.translatedDescriptions.isEmpty {
      put("description", ifSet: described.description)
    } else {
      put("description", described.translatedDescriptions)
    }
  }

  /// The bounds that differ from their defaults.
  mutating func put(_ conditions: StayConditions, defaults: StayConditions) {
    if conditions.minNights != defaults.minNights { put("min_nights", conditions.minNights) }
    if conditions.maxNights != defaults.maxNights { put("max_nights", conditions.maxNights) }
    if conditions.minAdvanceDays != defaults.minAdvanceDays {
      put("min_advance_days", conditions.minAdvanceDays)
    }
    if conditions.maxAdvanceDays != defaults.maxAdvanceDays {
      put("max_advance_days", conditions.maxAdvanceDays)
    }
  }
}

extension Translations: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.object { json in
      for (language, text) in all {
        json.key(named: language.tag)
        text.write(to: &json)
      }
    }
  }
}
