import VacancyDomain

/// Something that a message gives by room type and date, and that the settings hold for a whole
/// plan.
enum PlanTerm: Hashable {
  case extraAdult(Price)
  case childPrices([ChildBand])
  case minAdvance(Int)
  case maxAdvance(Int)

  /// The key of a plan that holds it.
  var key: String {
    switch self {
    case .extraAdult: "extra_adult"
    case .childPrices: "child_prices"
    case .minAdvance: "min_advance_days"
    case .maxAdvance: "max_advance_days"
    }
  }

  var canGoBySeason: Bool {
    switch self {
    case .extraAdult, .childPrices: true
    case .minAdvance, .maxAdvance: false
    }
  }

  func holds(in plan: RatePlan) -> Bool {
    var changed = plan
    set(in: &changed)
    return changed == plan
  }

  func set(in plan: inout RatePlan) {
    switch self {
    case .extraAdult(let price): plan.extraAdult = price
    case .childPrices(let bands): plan.childPrices = bands
    case .minAdvance(let days): plan.conditions.minAdvanceDays = days
    case .maxAdvance(let days): plan.conditions.maxAdvanceDays = days
    }
  }

  /// Does nothing for a term that cannot go by season.
  func set(in terms: inout SeasonalTerms) {
    if case .extraAdult(let price) = self { terms.extraAdult = price }
    if case .childPrices(let bands) = self { terms.childPrices = bands }
  }
}
