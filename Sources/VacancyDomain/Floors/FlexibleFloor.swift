extension FlexibleStay {
  /// A figure that the total of `cheapest` is not below, or `nil` if there is sure to be no offer.
  /// It reads the loaded prices and no rule, so it takes a small part of the time.
  package func floor(
    for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> Double? {
    guard let checkIns = checkIns(within: clock) else { return nil }
    let property = grids.property
    let party = criteria.party
    let averages = lowestAverages(arriving: checkIns, for: party, in: grids)
    guard let average = averages.min(), average.isFinite else { return nil }

    let open = property.promotions.open(on: clock.today, promoCode: criteria.promoCode)
    let floor = property.totalFloor(
      nights: length, arriving: checkIns, party: party, promotions: open, today: clock.today)
    return floor(average) * Double(length)
  }

  /// By plan, the least that its cheapest stay can cost on average for a night, before promotions
  /// and charges. It is infinite where no stay has a price for every night.
  @inline(__always)
  private func lowestAverages(
    arriving checkIns: ClosedRange<Day>, for party: Party, in grids: Grids
  ) -> [Double] {
    let property = grids.property
    let nights = nights(from: checkIns)
    let stretches = grids.stretches(of: nights)
    let loaded = LoadedPrices(
      stretches, nightCount: nights.count, of: property.products.indices, for: party, at: property)
    var arrivals = DayMask()
    for checkIn in checkIns where arrivalDays.contains(checkIn) {
      arrivals.insert(checkIn - checkIns.lowerBound)
    }

    var averages = [Double](repeating: .infinity, count: property.plans.count)
    for product in property.loadedProducts {
      let sum = loaded.lowestSum(of: product.index, nights: length, from: arrivals)
      guard let sum else { continue }
      averages[product.plan] = min(averages[product.plan], Double(sum) / Double(length))
    }
    for (plan, parent) in property.derivedPlans where averages[parent].isFinite {
      var inAnySeason: LinearFloor?
      for stretch in stretches {
        let rate = DerivedRate(plan: plan, of: property, for: party, season: stretch.season)
        inAnySeason = rate.floor.lowest(with: inAnySeason)
      }
      // `then` leaves a margin for the rounding of floating point.
      let fromParent = LinearFloor.identity.then(inAnySeason ?? .identity)
      averages[plan] = max(0, fromParent(averages[parent]))
    }
    return averages
  }
}

extension LoadedPrices {
  /// The lowest sum of so many nights in a row that all have a price. `arrivals` are indices into
  /// the run of nights.
  @inline(__always)
  fileprivate func lowestSum(of product: Int, nights: Int, from arrivals: DayMask) -> Price? {
    // A night with no price counts as this, which is more than any whole stay costs.
    let unpriced: Price = 1 << 50
    let rows = rows.span
    let first = starts[product] &+ 1
    @inline(__always) func price(_ night: Int) -> Price {
      rows[first &+ night] == 0 ? unpriced : rows[first &+ night]
    }

    // The sum slides from one arrival to the next: it gains a last night and loses its first.
    var sum: Price = 0
    for night in 0..<nights &- 1 { sum &+= price(night) }
    var lowest = unpriced
    let afterLastArrival = UInt32.bitWidth - arrivals.bits.leadingZeroBitCount
    for arrival in 0..<afterLastArrival {
      sum &+= price(arrival &+ nights &- 1)
      lowest = min(lowest, arrivals.contains(arrival) ? sum : unpriced)
      sum &-= price(arrival)
    }
    return lowest < unpriced ? lowest : nil
  }
}
