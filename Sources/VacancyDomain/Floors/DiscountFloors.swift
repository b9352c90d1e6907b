// Preparing a `StayFloor`. It goes backwards from the total, through the charges and then from the
// last group of promotions to the first. So at each group, a night's lines say what a unit off
// there does to the end result.
extension StayFloor {
  mutating func prepare(
    for key: Key, as pricer: borrowing Pricer<ShortStayPrices>, within prices: PriceBounds
  ) {
    self.key = key
    // An amount off the stay is spread evenly over the nights, if each is dear enough for its part.
    // That is assumed, and holds if something is then left of the lowest price.
    let mayGoFree = mostFreeNights(under: key, of: pricer.promotions)
    let hasSpread = addRules(for: key, as: pricer, spreadingOverAllBut: mayGoFree)
    if hasSpread, deepest.floor(of: prices.lowest) == 0 {
      _ = addRules(for: key, as: pricer, spreadingOverAllBut: key.stay.length)
    }
    countNightsAlreadyFree()
    joinFreeNights()
    bySum = floorBySum(within: prices)
  }

  private func mostFreeNights(under key: Key, of promotions: borrowing PromotionList) -> Int {
    var count = 0
    for index in key.promotions {
      guard case .freeNights(let stayed, let free) = promotions.terms[index].discount else {
        continue
      }
      count += key.stay.length / stayed * free
    }
    return count
  }

  /// Returns whether it has taken an amount off the stay to be spread over its nights.
  private mutating func addRules(
    for key: Key, as pricer: borrowing Pricer<ShortStayPrices>, spreadingOverAllBut passedOver: Int
  ) -> Bool {
    nights.removeAll(keepingCapacity: true)
    nights.append(contentsOf: repeatElement(Night(), count: key.stay.length))
    deductions.removeAll(keepingCapacity: true)
    tiers.removeAll(keepingCapacity: true)
    fixedGains = 0
    fixedLosses = 0

    addCharges(key.charges, on: key.stay, for: pricer.party, at: pricer.property)
    var spared = 0.0
    var hasSpread = false
    for group in pricer.promotions.groups.reversed() {
      let rivals = pricer.rivals(among: group & key.promotions, for: key.stay)
      guard !rivals.isEmpty else { continue }
      var discount = DeepestDiscount()
      for index in rivals { discount.include(pricer.promotions.terms[index], on: key.stay) }
      discount.free.isCertain = rivals.count == 1
      if rivals.count == 1, discount.spread(overAllBut: passedOver) { hasSpread = true }
      spared = max(spared, dropsSpared(by: discount.free))
      prepend(discount)
    }
    fixedGains += spared
    sumUpNights()
    return hasSpread
  }

  private mutating func sumUpNights() {
    deepest = Line()
    discountedDrops = 0
    for night in nights {
      fixedLosses += night.cost.drop
      discountedDrops += night.discounted.drop
      deepest.slope = min(deepest.slope, night.discounted.slope)
      deepest.drop = max(deepest.drop, night.discounted.drop)
    }
  }

  /// A night that has gone free stays at 0, though its line goes on to take later amounts off it.
  private func dropsSpared(by free: FreeNights) -> Double {
    guard free.isCertain, free.count > 0 else { return 0 }
    var least = Double.infinity
    for night in free.among { least = min(least, nights[night].cost.drop) }
    return least * Double(free.count)
  }

  /// Puts a group's discount before the steps that are there. One that is no straight line becomes
  /// a `Deduction`, which weighs as much as a unit off any night that it touches can.
  private mutating func prepend(_ discount: DeepestDiscount) {
    let step = discount.step
    let isLine = discount.isLine
    var weight = 0.0
    var nights = nights.mutableSpan
    for night in discount.touched {
      weight = max(weight, nights[night].cost.slope)
      nights[night].discounted.prepend(step)
      if isLine { nights[night].cost.prepend(step) }
    }
    guard !isLine else { return }
    deductions.append(
      Deduction(
        weight: weight, share: discount.percent.share, amount: Double(discount.inAll),
        free: discount.free))
  }

  /// The deductions are in order from the last group to the first.
  private mutating func countNightsAlreadyFree() {
    for later in deductions.indices {
      for earlier in later + 1..<deductions.count {
        let given = deductions[earlier].free
        let own = deductions[later].free
        let isAmongOwnNights = given.among & own.among == given.among
        guard given.isCertain, isAmongOwnNights else { continue }
        deductions[later].free.alreadyFree = max(own.alreadyFree, given.count)
      }
    }
  }

  /// Promotions that give free nights from the same nights each take the next cheapest. Together
  /// they take no more than the largest of them would alone, so the first stands for them all.
  private mutating func joinFreeNights() {
    for later in deductions.indices {
      let free = deductions[later].free
      guard free.isCertain, free.newCount > 0 else { continue }
      let first = (later + 1..<deductions.count).last { earlier in
        let given = deductions[earlier].free
        return given.isCertain && given.count > 0 && given.among == free.among
      }
      guard let first else { continue }
      deductions[first].weight = max(deductions[first].weight, deductions[later].weight)
      deductions[first].free.count = max(deductions[first].free.count, free.count)
      deductions[later].free = FreeNights()
    }
  }
}
