/// What a plan adds to the price that a night starts from, in one season. It holds no references.
struct Supplements: Sendable {
  let adjustment: Adjustment
  /// Set on a derived plan, and only there.
  let amountPerGuest: Price?
  let extraAdult: Price?
  /// Where its cost for each age starts in the table.
  fileprivate let firstChildCost: Int
}

/// Every plan's supplements, in each season.
struct SupplementTable: Sendable {
  /// By plan, those outside any season.
  private var plain: [Supplements] = []
  /// By plan, those of each season if any season changes them.
  private var seasonal: [[Supplements]] = []
  /// For each `Supplements` and then by age: the cost of the youngest band that takes a child in,
  /// if one does.
  private var childCosts: [ChildBand.Cost?] = []

  init(plans: [RatePlan], seasons: [Season]) {
    childCosts.reserveCapacity(plans.count * Limits.childAges.count)
    plain = plans.map { add($0) }
    seasonal = plans.indices.map { index in
      let plan = plans[index]
      guard plan.bySeason.contains(where: \.changesPrices) else { return [] }
      return seasons.map { season in
        let isChanged = plan.bySeason.contains { $0.season == season.code }
        return isChanged ? add(plan.inSeason(season.code)) : plain[index]
      }
    }
  }

  private mutating func add(_ plan: RatePlan) -> Supplements {
    let first = childCosts.count
    for age in Limits.childAges {
      childCosts.append(plan.childPrices.first { $0.maxAge >= age }?.cost)
    }
    return Supplements(
      adjustment: plan.derivation?.adjustment ?? Adjustment(),
      amountPerGuest: plan.derivation?.amountPerGuest,
      extraAdult: plan.extraAdult, firstChildCost: first)
  }

  @inline(__always)
  func supplements(of plan: Int, in season: Int?) -> Supplements {
    guard let season, !seasonal[plan].isEmpty else { return plain[plan] }
    return seasonal[plan][season]
  }

  func changeBySeason(plan: Int) -> Bool { !seasonal[plan].isEmpty }

  /// The bytes that it has allocated.
  var footprint: Int {
    let lists = plain.footprint + seasonal.footprint + childCosts.footprint
    return seasonal.reduce(lists) { bytes, ofPlan in bytes + ofPlan.footprint }
  }

  @inline(__always)
  func childCost(in supplements: Supplements, age: Int) -> ChildBand.Cost? {
    childCosts[supplements.firstChildCost + age]
  }
}
