/// The most that any of a group's rivals can take off a stay, in each way.
struct DeepestDiscount {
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

  /// Takes a sole amount off the stay to be shared by all but some of the nights that it touches.
  /// Returns whether there is one, and any night to share it.
  mutating func spread(overAllBut passedOver: Int) -> Bool {
    guard hasAmountPerStay, touched.count > passedOver else { return false }
    offOneNight = inAll / Price(touched.count - passedOver) + 1
    return true
  }

  /// Whether `step` says all that there is to say, since the rivals are all percents or all amounts
  /// off each night.
  var isLine: Bool {
    let areOfOneKind = percent.millionths == 0 || offOneNight == 0
    return areOfOneKind && free.count == 0 && !hasAmountPerStay
  }

  /// From a touched night's price to the least that is left of it, unless it goes free. A percent
  /// may be rounded up.
  var step: StayFloor.Line {
    let kept = Percent(millionths: Percent.whole - percent.millionths)
    let rounding = percent.millionths > 0 ? 0.5 : 0
    return StayFloor.Line(slope: kept.share, drop: max(Double(offOneNight), rounding))
  }
}
