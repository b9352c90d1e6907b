import VacancyDomain

/// What the rules of demand make of some months, or would make, beside the prices as loaded.
package struct RuledRates {
  package let mode: Yield.Mode
  let loaded: Grids
  let ruled: Grids

  /// The grids that are on sale.
  var sold: Grids { mode == .apply ? ruled : loaded }

  /// `nil` for a property without rules.
  init?(of property: Property, on days: Range<Day>, from records: StoredMonths) {
    var yield = property.policy.yield
    guard !yield.rules.isEmpty else { return nil }
    mode = yield.mode
    yield.mode = .apply
    ruled = Grids(property: property.with(yield), months: days.months, from: records)
    loaded = Grids(property: property.with(Yield()), months: days.months, from: records)
  }
}

extension RateTable {
  /// What the rules come to on each day. It is empty without rules.
  package func outcomes(of room: Int) -> [YieldMonth.Outcome] {
    guard rules != nil else { return [] }
    return days.map { stored.outcome(ofRoom: property.rooms[room], on: $0) }
  }

  /// As `prices`, without the rules and with them.
  package func pricesAroundRules(of product: Product) -> (loaded: [Price?], ruled: [Price?])? {
    guard let rules else { return nil }
    return (prices(of: product, in: rules.loaded), prices(of: product, in: rules.ruled))
  }
}
