extension StayFloor {
  /// From the sum of a stay's prices to what its total cannot be below, given the bounds of every
  /// night's price. It is looser than `isAbove`, but takes one step.
  func floorBySum(within prices: PriceBounds) -> LinearFloor {
    let count = Double(nights.count)
    // Each night weighs as much as the lightest. What it weighs beyond that counts at the lowest
    // price.
    var lightest = Double.infinity
    for night in nights { lightest = min(lightest, night.cost.slope) }
    var gains = (share: lightest, amount: fixedGains)
    for night in nights { gains.amount += (night.cost.slope - lightest) * Double(prices.lowest) }

    var losses = (share: 0.0, amount: fixedLosses)
    var free = (share: 0.0, count: 0.0)
    for deduction in deductions {
      let freeShare = deduction.free.largestShare
      let rounding = deduction.share > 0 ? count / 2 : 0
      losses.share += deduction.weight * max(freeShare, deduction.share)
      losses.amount += deduction.weight * max(deduction.amount, rounding)
      free.share += freeShare
      free.count += Double(deduction.free.newCount)
    }

    // A ramp is below zero under its threshold, so it helps only if most prices lie above that.
    let middling = deepest.floor(of: prices.lowest / 2 + prices.highest / 2)
    for tier in tiers where tier.nights.count == nights.count {
      var share = tier.part.share
      let threshold = Double(tier.prices.lowerBound)
      if fallsOnEveryNight(tier, within: prices) {
        gains.amount += tier.part.amount * count
        losses.amount += tier.part.amount * free.count
      } else if threshold < middling, let ramp = tier.ramp(upTo: prices.highest) {
        share = ramp
        losses.amount += share * threshold * count
      } else {
        continue
      }
      gains.share += share * deepest.slope
      losses.share += share * free.share
      losses.amount += share * discountedDrops
    }
    let slope = Self.balance(gains.share, losses.share)
    guard slope >= 0 else { return LinearFloor(slope: 0, offset: 0) }
    return LinearFloor(slope: slope, offset: Self.balance(gains.amount, losses.amount))
  }

  /// Whether a tier is sure to take each night that does not go free.
  @inline(__always)
  func fallsOnEveryNight(_ tier: Tier, within prices: PriceBounds) -> Bool {
    guard tier.nights.count == nights.count else { return false }
    guard prices.highest < tier.prices.upperBound else { return false }
    let lowestDiscounted = deepest.floor(of: prices.lowest)
    return lowestDiscounted >= Double(tier.prices.lowerBound)
  }
}

extension StayFloor.Tier {
  /// The charge is a step up at its lowest price. This is the slope of the line from the foot of
  /// that step to the charge on the highest price, which is never above the charge.
  @inline(__always)
  func ramp(upTo highest: Price) -> Double? {
    guard highest > prices.lowerBound, highest < prices.upperBound else { return nil }
    return part.share * Double(highest) / Double(highest - prices.lowerBound)
  }
}

/// The least and the most of some prices.
struct PriceBounds {
  var lowest = Price.max
  var highest: Price = 0

  @inline(__always)
  mutating func include(_ price: Price) {
    lowest = min(lowest, price)
    highest = max(highest, price)
  }
}
