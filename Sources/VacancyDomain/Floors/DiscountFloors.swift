// Preparing a `StayFloor`. It goes backwards from the total, through the charges and then from the
// last group of promotions to the first. So at each group, a night's lines say what a unit off
// there does to the end result.
extension StayFloor {
  mutating func prepare(for key: Key, as pricer: borrowing Pricer<ShortStayPrices>) {
    self.key = key
    nights.removeAll(keepingCapacity: true)
    nights.append(contentsOf: repeatElement(Night(), count: key.stay.length))
    deductions.removeAll(keepingCapacity: true)
    tiers.removeAll(keepingCapacity: true)
    fixedGains = 0
    fixedLosses = 0

    addCharges(key.charges, on: key.stay, for: pricer.party, at: pricer.property)
    var spared = 0.0
    for group in pricer.promotions.groups.reversed() {
      let rivals = pricer.rivals(among: group & key.promotions, for: key.stay)
      guard !rivals.isEmpty else { continue }
      var discount = DeepestDiscount()
      for index in rivals { discount.include(pricer.promotions.terms[index], on: key.stay) }
      discount.free.isCertain = rivals.count == 1
      spared = max(spared, dropsSpared(by: discount.free))
      prepend(discount)
    }
    fixedGains += spared
    sumUpNights()
    countNightsAlreadyFree()
  }

  private mutating func sumUpNights() {
    deepest = Line()
    discountedDrops = 0
    for night in nights {
      fixedLosses += night.cost.drop
      discountedDrops += night.discounted.drop
      deepest = Line(
        slope: min(deepest.slope, night.discounted.slope),
        drop: max(deepest.drop, night.discounted.drop))
    }
  }

  /// A night that has gone free stays at 0, though its line goes on to take later amounts off it.
  private func dropsSpared(by free: FreeNights) -> Double {
    guard free.isCertain, free.count > 0 else { return 0 }
    var least = Double.infinity
    for night in free.among { least = min(least, nights[night].cost.drop) }
    return least * Double(free.count)
  }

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
        guard given.isCertain, given.among & deductions[later].free.among == given.among else {
          continue
        }
        deductions[later].free.alreadyFree = max(deductions[later].free.alreadyFree, given.count)
      }
    }
  }
}

/// The most that any of a group's rivals can take off a stay, in each way.
private struct DeepestDiscount {
  private(set) var touched = IndexMask()
  private(set) var percent = Percent(millionths: 0)
  /// The largest amount off one night, and off them all.
  private var offOneNight: Price = 0
  private(set) var inAll: Price = 0
  private var hasAmountPerStay = false
  var free = FreeNights()

  @inline(__always)
  mutating func include(_ terms: Promotion.Terms, on stay: Stay) {
    let nights = TouchedNights(terms, on: stay).mask
    touched = touched | nights
    switch terms.discount {
    case .percent(let rival):
      if rival.millionths > percent.millionths { percent = rival }
    case .amountPerNight(let amount):
      offOneNight = max(offOneNight, amount)
      inAll = max(inAll, amount * Price(nights.count))
    case .amountPerStay(let amount):
      offOneNight = max(offOneNight, amount)
      inAll = max(inAll, amount)
      hasAmountPerStay = true
    case .freeNights(let stayed, let given):
      guard nights.count >= stayed else { return }
      free.among = free.among & nights
      free.count = max(free.count, nights.count / stayed * given)
      guard free.count > free.among.count else { return }
      // The rivals have too few nights in common to choose from. None can take off more than
      // everything.
      free = FreeNights()
      percent = Percent(millionths: Percent.whole)
    }
  }

  /// Whether `step` says all that there is to say, since the rivals are all percents or all amounts
  /// off each night.
  var isLine: Bool {
    free.count == 0 && !hasAmountPerStay && (percent.millionths == 0 || offOneNight == 0)
  }

  /// From a touched night's price to the least that is left of it, unless it goes free. A percent
  /// may be rounded up.
  var step: StayFloor.Line {
    let kept = Percent(millionths: Percent.whole - percent.millionths)
    return StayFloor.Line(
      slope: kept.share, drop: max(Double(offOneNight), percent.millionths > 0 ? 0.5 : 0))
  }
}
