extension NightPrices {
  /// Returns what a promotion takes off a stay. With `applying` it is also taken off the prices, and `note` is given
  /// each night's index and discount.
  @inline(__always)
  mutating func discount(_ terms: Promotion.Terms, on stay: Stay, applying: Bool, note: (Int, Price) -> Void) -> Price {
    let period = stay.indices(within: terms.stayPeriod)
    var sum: Price = 0
    @inline(__always) func touches(_ night: Int) -> Bool {
      !isFixed(night) && terms.stayDays.contains(stay.checkIn + night)
    }
    @inline(__always) func take(_ amount: Price, off night: Int) {
      sum &+= amount
      guard applying else { return }
      self[night] &-= amount
      note(night, amount)
    }

    switch terms.discount {
    case .percent(let percent):
      for night in period where touches(night) { take(percent.of(self[night]), off: night) }
    case .amountPerNight(let amount):
      for night in period where touches(night) { take(min(amount, self[night]), off: night) }
    case .freeNights(let stayed, let free):
      var touched = 0
      for night in period where touches(night) { touched &+= 1 }
      // Each pass finds the next night to go free. The last one found then marks off all that do.
      var lastFree = FreeNightRank(price: -1, night: 0)
      for _ in 0..<touched / stayed * free {
        var next = FreeNightRank(price: .max, night: 0)
        for night in period where touches(night) {
          let rank = FreeNightRank(price: self[night], night: night)
          if lastFree < rank, rank < next { next = rank }
        }
        lastFree = next
      }
      for night in period where touches(night) && FreeNightRank(price: self[night], night: night) <= lastFree {
        take(self[night], off: night)
      }
    }
    return sum
  }
}

/// The order in which nights go free: the cheapest first, and of equals the later.
private struct FreeNightRank: Comparable {
  let price: Price
  let night: Int

  @inline(__always)
  static func < (left: Self, right: Self) -> Bool {
    left.price < right.price || left.price == right.price && left.night > right.night
  }
}

/// The most that some promotions can take off a stay: a share of its nights, and an amount for each of them.
struct DiscountBound {
  private static var shareBits: Price { 10 }
  /// The share that stands for all of the price. It is a power of two, so that a shift divides by it.
  private static var wholeShare: Price { 1 << shareBits }

  private var share: Price = 0
  private var perNight: Price = 0

  /// Only one promotion of each group is given, and the groups add up.
  init(_ promotions: PromotionList, open: IndexMask) {
    for group in promotions.groups {
      var deepestShare: Price = 0
      var deepestPerNight: Price = 0
      for index in group & open {
        let bound = Self.bound(of: promotions.terms[index].discount)
        deepestShare = max(deepestShare, bound.share)
        deepestPerNight = max(deepestPerNight, bound.perNight)
      }
      share += deepestShare
      perNight += deepestPerNight
    }
  }

  private static func bound(of discount: Promotion.Discount) -> (share: Price, perNight: Price) {
    switch discount {
    // Rounding can add up to a unit to each night's discount.
    case .percent(let percent): (wholeShare * Price(percent.millionths) / Price(Percent.whole) + 1, 1)
    case .amountPerNight(let amount): (0, amount)
    // The free nights are the cheapest of those touched, so they are worth no more than their share of the count.
    case .freeNights(let stay, let free): (wholeShare * Price(free) / Price(stay) + 1, 0)
    }
  }

  /// A figure that the promotions cannot take a stay's nights below, from their sum alone.
  @inline(__always)
  func leastLeft(of sum: Price, nights count: Int) -> Price {
    let afterShare = (sum &* (Self.wholeShare &- share)) &>> Self.shareBits
    return max(0, afterShare &- perNight &* Price(count))
  }
}
