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
  /// By plan: its own, then those of each season if any season changes them.
  private var rows: [[Supplements]] = []
  /// For each `Supplements` and then by age: the cost of the youngest band that takes a child in, if one does.
  private var childCosts: [ChildBand.Cost?] = []

  init(plans: [RatePlan], seasons: [Season]) {
    for plan in plans {
      var row = [add(plan)]
      if plan.bySeason.contains(where: \.changesPrices) {
        for season in seasons {
          let isChanged = plan.bySeason.contains { $0.season == season.code }
          row.append(isChanged ? add(plan.inSeason(season.code)) : row[0])
        }
      }
      rows.append(row)
    }
  }

  private mutating func add(_ plan: RatePlan) -> Supplements {
    let first = childCosts.count
    for age in Limits.childAges {
      childCosts.append(plan.childPrices.first { $0.maxAge >= age }?.cost)
    }
    return Supplements(
      adjustment: plan.derivation?.adjustment ?? Adjustment(), amountPerGuest: plan.derivation?.amountPerGuest,
      extraAdult: plan.extraAdult, firstChildCost: first)
  }

  func supplements(of plan: Int, in season: Int?) -> Supplements {
    guard let season, rows[plan].count > 1 else { return rows[plan][0] }
    return rows[plan][1 + season]
  }

  @inline(__always)
  func childCost(in supplements: Supplements, age: Int) -> ChildBand.Cost? {
    childCosts[supplements.firstChildCost + age]
  }
}
