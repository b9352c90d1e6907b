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
    case .amountPerStay(let amount):
      // Each night gives the same, or all that it has. Each pass leaves what the cheaper ones cannot give to the rest.
      var level: Price = 0
      var remainder: Price = 0
      while true {
        var left = amount
        var dearer: Price = 0
        for night in period where touches(night) {
          if self[night] > level { dearer += 1 } else { left -= self[night] }
        }
        remainder = dearer == 0 ? 0 : left % dearer
        guard dearer > 0, left / dearer > level else { break }
        level = left / dearer
      }
      for night in period where touches(night) {
        let takesRemainder = remainder > 0 && self[night] > level
        if takesRemainder { remainder -= 1 }
        take(min(self[night], level) + (takesRemainder ? 1 : 0), off: night)
      }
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
