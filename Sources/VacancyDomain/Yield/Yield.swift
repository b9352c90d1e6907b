/// The rules by which a property's prices follow demand.
package struct Yield: Hashable, Sendable {
  package enum Mode: String, CaseIterable, Sendable {
    /// Nothing sells differently.
    case suggest
    case apply
  }

  package var mode = Mode.suggest
  /// A price that the rules change becomes a multiple of this.
  package var roundTo: Price = 1
  package var rules: [YieldRule] = []

  package init() {}

  /// Whether the rules set the prices that are sold.
  package var isApplied: Bool { mode == .apply && !rules.isEmpty }
  package var isSuggested: Bool { mode == .suggest && !rules.isEmpty }

  package var readsForecast: Bool { rules.contains(where: \.forecast.isSet) }
}

/// Changes the prices of each room type's night that meets all the conditions which it sets.
package struct YieldRule: Hashable, Sendable {
  /// Whose rooms an occupancy or a forecast counts.
  package enum Counted: String, CaseIterable, Sendable { case room, property }

  /// Bounds on the share of the rooms that is taken.
  package struct Band: Hashable, Sendable {
    package var min: Percent?
    package var below: Percent?

    var isSet: Bool { min != nil || below != nil }

    /// A share that is not known lies in no band that has a bound.
    func contains(_ share: Occupancy?) -> Bool {
      guard let share, share.capacity > 0 else { return !isSet }
      if let min, !share.reaches(min) { return false }
      if let below, share.reaches(below) { return false }
      return true
    }
  }

  package let code: Code
  package var percent = Percent(millionths: 0)
  package var occupancy = Band()
  package var forecast = Band()
  package var counted = Counted.room
  package var minAdvanceDays = 0
  package var maxAdvanceDays = Int.max
  package var maxGapNights: Int?
  package var rooms: [Code]?
  package var seasons: [Code]?
  package var days = Weekdays.all
  package var period = Period()

  package init(code: Code) { self.code = code }

  func covers(room: Code) -> Bool { rooms?.contains(room) ?? true }

  /// Whether a night meets the conditions that its date alone decides.
  func covers(_ night: Day, at property: Property, today: Day) -> Bool {
    // After midnight, last night may still be on sale.
    let advance = max(0, night - today)
    guard minAdvanceDays <= advance, advance <= maxAdvanceDays else { return false }
    guard period.contains(night), days.contains(night) else { return false }
    guard let seasons else { return true }
    return property.season(of: night).map { seasons.contains(property.seasons[$0].code) } ?? false
  }
}

/// Rooms taken, of those that can be given.
struct Occupancy {
  var taken = 0
  var capacity = 0

  /// Multiplying across compares the two exactly.
  func reaches(_ share: Percent) -> Bool { taken * Percent.whole >= share.millionths * capacity }
}

extension Property.Lists {
  /// Whether the rules may move a plan's prices. Unless the plan says, a private one keeps its
  /// prices, and a derived one does as its parent does.
  func followsRules(_ plan: RatePlan) -> Bool {
    for plan in lineage(of: plan) {
      if let stated = plan.followsRules { return stated }
      if plan.promoCode != nil { return false }
    }
    return true
  }
}

extension Property {
  package func followsRules(plan: Int) -> Bool { lists.followsRules(plans[plan]) }

  /// The same settings with other rules.
  package func with(_ yield: Yield) -> Property {
    var policy = policy
    policy.yield = yield
    return Property(
      code: code, name: name, translatedNames: translatedNames, zone: zone, currency: currency,
      policy: policy, lists: lists)
  }
}
