import VacancyDomain

/// Stored settings that only a later release can sell from.
package struct SettingsTooNew: Error, CustomStringConvertible {
  package let version: Int

  package var description: String {
    "This property's settings were saved by a later release of Vacancy (their version is \(version), and this release "
      + "reads up to \(SettingsVersion.latest)). Upgrade this server."
  }
}

/// The `version` of stored settings: the earliest that a reader must know in order to sell from them.
///
/// A reader passes over the keys that it does not know. So a new key that is safe to ignore needs no new version, and
/// one that changes what is sold, or at what price, does.
enum SettingsVersion {
  static let latest = 2

  static func check(_ stored: JSONObject) throws(SettingsTooNew) {
    let version = stored["version"]?.integer(1...Int.max) ?? 1
    if version > latest { throw SettingsTooNew(version: version) }
  }

  /// `nil` for version 1, whose readers refuse every key that they do not know, this one too.
  static func needed(by property: Property) -> Int? {
    let isFirstVersion =
      property.seasons.isEmpty && property.languages == [.english] && property.rooms.allSatisfy(isInFirstVersion)
      && property.plans.allSatisfy(isInFirstVersion) && property.promotions.all.allSatisfy(isInFirstVersion)
      && property.charges.allSatisfy(isInFirstVersion)
    return isFirstVersion ? nil : latest
  }

  private static func isInFirstVersion(_ room: RoomType) -> Bool {
    room.maxInfants == nil && room.parts.isEmpty && room.turnoverNights == 0 && room.gapMinNights == nil
  }

  private static func isInFirstVersion(_ plan: RatePlan) -> Bool {
    for band in plan.childPrices {
      if case .percent = band.cost { return false }
    }
    return plan.promoCode == nil && plan.payments == nil && plan.noShow == nil
  }

  private static func isInFirstVersion(_ promotion: Promotion) -> Bool {
    let terms = promotion.terms
    return terms.conditions.maxNights == .max && terms.arrivalDays == .all && terms.stayDays == .all
  }

  private static func isInFirstVersion(_ charge: Charge) -> Bool {
    if case .amount(_, _, let ages) = charge.terms.rate, ages.max != nil { return false }
    if case .included(_, let bases) = charge.terms.rate, !bases.isEmpty { return false }
    return charge.extra == nil && charge.terms.tier == Charge.Tier()
  }
}
