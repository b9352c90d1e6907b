extension Property {
  /// From a stay's average price a night to what its total, divided by its nights, cannot be below.
  /// It holds for every product and each of these arrivals.
  func totalFloor(
    nights: Int, arriving: ClosedRange<Day>, party: Party, promotions open: IndexMask, today: Day
  )
    -> LinearFloor
  {
    let advances = max(0, arriving.lowerBound - today)...max(0, arriving.upperBound - today)
    var floor = LinearFloor.identity
    for group in promotions.groups {
      // Only one promotion of each group is given.
      var deepest = LinearFloor.identity
      for index in group & open
      where promotions.terms[index].mayApply(toNights: nights, advances: advances) {
        deepest = deepest.lowest(with: promotions.terms[index].discount.floor(nights: nights))
      }
      floor = floor.then(deepest)
    }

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
        amounts +=
          Double(amount * unit.count(in: party, aged: ages)) * Double(charged) / Double(nights)
      case .percent(let percent, _)
      where charged == nights && party.guests(aged: terms.ages) == party.size:
        share += percent.share
        rounding += 1
      case .percent, .included:
        continue
      }
    }
    return floor.then(LinearFloor(slope: 1 + share, offset: amounts - rounding))
  }
}

extension Promotion.Terms {
  fileprivate func mayApply(toNights nights: Int, advances: ClosedRange<Int>) -> Bool {
    conditions.allows(length: nights) && advances.upperBound >= conditions.minAdvanceDays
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
