extension Property {
  /// From a stay's average price a night to what its total, divided by its nights, cannot be below.
  /// It holds for every product and each of these arrivals.
  func totalFloor(
    nights: Int, arriving: ClosedRange<Day>, party: Party, promotions open: IndexMask, today: Day
  ) -> LinearFloor {
    let discounted = discountFloor(nights: nights, arriving: arriving, open: open, today: today)
    return discounted.then(chargeFloor(nights: nights, arriving: arriving, party: party))
  }

  /// From the average price to the least that promotions leave of it.
  @inline(__always)
  private func discountFloor(
    nights: Int, arriving: ClosedRange<Day>, open: IndexMask, today: Day
  ) -> LinearFloor {
    let advances = max(0, arriving.lowerBound - today)...max(0, arriving.upperBound - today)
    var floor = LinearFloor.identity
    for group in promotions.groups {
      // Only one promotion of each group is given.
      var deepest = LinearFloor.identity
      for index in group & open {
        let terms = promotions.terms[index]
        guard terms.mayApply(toNights: nights, advances: advances) else { continue }
        deepest = deepest.lowest(with: terms.discount.floor(nights: nights))
      }
      floor = floor.then(deepest)
    }
    return floor
  }

  /// From the discounted average to that with the charges which every such stay is sure to carry.
  @inline(__always)
  private func chargeFloor(nights: Int, arriving: ClosedRange<Day>, party: Party) -> LinearFloor {
    let earliest = Stay(checkIn: arriving.lowerBound, length: nights)
    let latest = Stay(checkIn: arriving.upperBound, length: nights)
    var share = 0.0
    var amounts = 0.0
    var rounding = 0.0
    for index in commonCharges where chargeTerms[index].tier.takesEveryPrice {
      let terms = chargeTerms[index]
      // A charge's period is one run of days, so no stay between these two has fewer nights in it.
      let charged = min(terms.nights(of: earliest).count, terms.nights(of: latest).count)
      switch terms.rate {
      case .amount(let amount, let unit, let ages):
        let perNight = amount * unit.count(in: party, aged: ages)
        amounts += Double(perNight) * Double(charged) / Double(nights)
      case .percent(let percent, _):
        guard charged == nights, party.guests(aged: terms.ages) == party.size else { continue }
        share += percent.share
        rounding += 1
      case .included:
        continue
      }
    }
    return LinearFloor(slope: 1 + share, offset: amounts - rounding)
  }
}

extension Promotion.Terms {
  fileprivate func mayApply(toNights nights: Int, advances: ClosedRange<Int>) -> Bool {
    conditions.allows(length: nights)
      && advances.upperBound >= conditions.minAdvanceDays
      && advances.lowerBound <= conditions.maxAdvanceDays
  }
}

extension Promotion.Discount {
  /// From a stay's average price a night to the least that this leaves of it.
  fileprivate func floor(nights: Int) -> LinearFloor {
    switch self {
    // Each night's discount may be rounded up.
    case .percent(let percent):
      LinearFloor(slope: Percent(millionths: Percent.whole - percent.millionths).share, offset: -1)
    case .amountPerNight(let amount): LinearFloor(slope: 1, offset: -Double(amount))
    case .amountPerStay(let amount):
      LinearFloor(slope: 1, offset: -Double(amount / Price(nights) + 1))
    // The free nights are the cheapest of those touched, so they are worth no more than their share
    // of the count.
    case .freeNights(let stay, let free):
      LinearFloor(slope: Double(stay - free) / Double(stay), offset: 0)
    }
  }
}
