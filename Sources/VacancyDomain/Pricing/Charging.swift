// The taxes and fees of a stay whose nights have been discounted.
extension Pricer {
  /// Works out each charge night by night, in file order, and returns the sum of those that are not
  /// included.
  @inline(__always)
  mutating func addedCharges<Lines: Ledger>(_ due: IndexMask, on stay: Stay, _ ledger: inout Lines)
    -> Money
  {
    var added: Money = 0
    for index in due {
      let terms = charges[index]
      if terms.isIncluded && !Lines.wantsIncludedCharges { continue }
      let period = terms.nights(of: stay)
      let isCompounded = compounded.contains(index)
      if isCompounded {
        for night in 0..<stay.length { compoundedParts[partIndex(index, night)] = 0 }
      }

      var line: Money = 0
      let tier = terms.tier.prices(for: party)
      @inline(__always) func isCharged(_ night: Int) -> Bool {
        !nights.includesCharges(night) && tier.contains(nights[night])
      }
      @inline(__always) func charge(_ part: Money, on night: Int) {
        line &+= part
        ledger.note(part: part, on: night)
        if isCompounded { compoundedParts[partIndex(index, night)] = part }
      }

      switch terms.rate {
      case .amount(let amount, let unit, let ages):
        var part = Money(amount * unit.count(in: party, aged: ages))
        if extras.chosen.contains(index) { part *= Money(extras.count(of: index)) }
        guard isCompounded || Lines.wantsParts else {
          // Nobody needs each night's part, so the nights are only counted.
          line = part * Money(period.count(where: isCharged))
          break
        }
        for night in period where isCharged(night) { charge(part, on: night) }
      case .percent(let percent, let bases)
      where (bases & due).isEmpty && terms.ages == Charge.Ages():
        // The usual case of the next, in 64 bits and without a branch on the price.
        for night in period {
          let part = isCharged(night) ? percent.of(nights[night]) : 0
          charge(Money(part), on: night)
        }
      case .percent(let percent, let bases):
        let payers = party.guests(aged: terms.ages)
        for night in period where isCharged(night) {
          var base = Money(nights[night])
          for earlier in bases & due { base &+= compoundedParts[partIndex(earlier, night)] }
          if payers == party.size {
            charge(percent.of(sum: base), on: night)
          } else {
            charge(percent.of(base, for: payers, among: party.size), on: night)
          }
        }
      case .included(let percent, let bases):
        for night in period where isCharged(night) {
          let weight = weight(of: percent, at: index)
          let part = includedPart(weight, in: bases & due, among: due, on: night, of: stay)
          charge(part, on: night)
        }
      }
      ledger.note(charge: index, terms, amount: line)
      if !terms.isIncluded { added &+= line }
    }
    return added
  }

  /// What one of an extra costs on the stay that was priced last, before any tax on it.
  func amount(ofExtra index: Int, on stay: Stay) -> Money {
    guard case .amount(let amount, let unit, let ages) = charges[index].rate else { return 0 }
    let tier = charges[index].tier.prices(for: party)
    let period = charges[index].nights(of: stay)
    var nightCount = period.count
    if !charges[index].tier.takesEveryPrice {
      nightCount = period.count { night in tier.contains(nights[night]) }
    }
    let perNight = amount * unit.count(in: party, aged: ages)
    return Money(perNight) * Money(nightCount)
  }

  @inline(__always)
  private func partIndex(_ charge: Int, _ night: Int) -> Int { charge * nights.capacity + night }

  @inline(__always)
  private func falls(_ charge: Int, on night: Int, of stay: Stay) -> Bool {
    charges[charge].nights(of: stay).contains(night)
      && charges[charge].tier.takes(nights[night], for: party)
  }

  /// An included percent's millionths, once for each guest who pays it. A party of nobody counts as
  /// one who does.
  private func weight(of percent: Percent, at charge: Int) -> Int {
    let payers = party.size == 0 ? 1 : party.guests(aged: charges[charge].ages)
    return percent.millionths * payers
  }

  /// How much of one night's price, and of its part of the charges in `bases`, an included percent
  /// makes up.
  private func includedPart(
    _ weight: Int, in bases: IndexMask, among due: IndexMask, on night: Int, of stay: Stay
  ) -> Money {
    let share = Money(weight)
    let inPrice = Money(nights[night]) * share
    let priceGross = grossWeight(of: nil, among: due, on: night, of: stay)
    guard !bases.isEmpty else { return inPrice.dividedRounding(by: priceGross) }

    var sum = FractionSum()
    sum.add(inPrice, over: priceGross)
    for base in bases {
      let gross = grossWeight(of: base, among: due, on: night, of: stay)
      sum.add(compoundedParts[partIndex(base, night)] * share, over: gross)
    }
    return sum.rounded
  }

  /// 100% and the included percents that cover a base on a night. The base is a charge or, with
  /// `nil`, the price.
  private func grossWeight(of base: Int?, among due: IndexMask, on night: Int, of stay: Stay) -> Int
  {
    var gross = Percent.whole * max(1, party.size)
    for index in due {
      guard case .included(let percent, let bases) = charges[index].rate else { continue }
      let coversBase = base.map(bases.contains) ?? true
      if coversBase, falls(index, on: night, of: stay) { gross += weight(of: percent, at: index) }
    }
    return gross
  }
}
