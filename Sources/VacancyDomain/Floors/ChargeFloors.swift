/// The least that a charge comes to on a night that it falls on, before rounding: a share of the
/// discounted price, and an amount.
struct ChargePart {
  var share = 0.0
  var amount = 0.0

  /// On so many nights, whose discounted prices have this sum.
  @inline(__always)
  func of(_ sum: Double, nights: Double) -> Double { share * sum + amount * nights }
}

extension StayFloor {
  /// Where an amount depends on the room type, this goes by the lowest.
  mutating func addCharges(
    _ due: IndexMask, on stay: Stay, for party: Party, at property: Property
  ) {
    let charges = property.chargeTerms
    // What each charge is sure to add to those that are worked out on it.
    var bases = InlineArray<64, ChargePart>(repeating: ChargePart())
    for index in due {
      let terms = charges[index]
      let period = terms.nights(of: stay)
      var part = ChargePart()
      switch terms.rate {
      case .amount(let amount, let unit, let ages):
        part.amount = Double(amount * unit.count(in: party, aged: ages))
      case .percent(let percent, let on):
        let payers = party.guests(aged: terms.ages)
        let share = percent.share * Double(payers) / Double(max(1, party.size))
        part.share = share
        // Rounding loses at most half a unit a night here, and as much in each base.
        var rounding = 0.5
        for base in on & due where charges[base].nights(of: stay).contains(period) {
          part.share += share * bases[base].share
          part.amount += share * bases[base].amount
          rounding += 0.5
        }
        fixedLosses += rounding * Double(period.count)
      case .included:
        continue
      }

      guard terms.tier.takesEveryPrice else {
        tiers.append(Tier(nights: period, prices: terms.tier.prices(for: party), part: part))
        continue
      }
      // Only a part that is rounded once is passed on, so that each base is off by half a unit at
      // most.
      if terms.rate.bases.isEmpty { bases[index] = part }
      fixedGains += part.amount * Double(period.count)
      for night in period { nights[night].cost.slope += part.share }
    }
  }
}
