extension NightPrices {
  /// Returns what a promotion takes off a stay. With `applying` it is also taken off the prices,
  /// and `note` is given each night's index and discount.
  @inline(__always)
  mutating func discount(
    _ terms: Promotion.Terms, on stay: Stay, applying: Bool, note: (Int, Price) -> Void
  ) -> Price {
    let touched = TouchedNights(terms, on: stay)
    var sum: Price = 0
    @inline(__always) func take(_ amount: Price, off night: Int) {
      sum &+= amount
      guard applying else { return }
      self[night] &-= amount
      note(night, amount)
    }

    switch terms.discount {
    case .percent(let percent):
      touched.each { night in if !isFixed(night) { take(percent.of(self[night]), off: night) } }
    case .amountPerNight(let amount):
      touched.each { night in if !isFixed(night) { take(min(amount, self[night]), off: night) } }
    case .amountPerStay(let amount):
      var (level, remainder) = evenShare(of: amount, among: touched)
      for night in touched where !isFixed(night) {
        let takesRemainder = remainder > 0 && self[night] > level
        if takesRemainder { remainder -= 1 }
        take(min(self[night], level) + (takesRemainder ? 1 : 0), off: night)
      }
    case .freeNights(let stayed, let free):
      guard let lastFree = rankOfLastFree(free, inEvery: stayed, among: touched) else { break }
      for night in touched where !isFixed(night) {
        let rank = freeNightRank(price: self[night], night: night)
        if rank <= lastFree { take(self[night], off: night) }
      }
    }
    return sum
  }

  /// How an amount is shared: each night gives `level`, or all that it has, and the first
  /// `remainder` of the dearer ones give a unit more.
  ///
  /// Each pass leaves what the cheaper nights cannot give to the rest, until the level stays put.
  @inline(__always)
  private func evenShare(
    of amount: Price, among touched: TouchedNights
  ) -> (level: Price, remainder: Price) {
    var level: Price = 0
    while true {
      var left = amount
      var dearer: Price = 0
      for night in touched where !isFixed(night) {
        if self[night] > level { dearer += 1 } else { left -= self[night] }
      }
      guard dearer > 0 else { return (level, 0) }
      guard left / dearer > level else { return (level, left % dearer) }
      level = left / dearer
    }
  }

  /// The rank up to which nights go free, or `nil` if no more do. Each pass finds the next to go
  /// free, which spares a list to sort.
  @inline(__always)
  private func rankOfLastFree(
    _ free: Int, inEvery stayed: Int, among touched: TouchedNights
  ) -> Int64? {
    var count = 0
    var alreadyFree = 0
    touched.each { night in
      guard !isFixed(night) else { return }
      count &+= 1
      alreadyFree &+= self[night] == 0 ? 1 : 0
    }
    // Nights that cost nothing are the cheapest, and so are chosen first.
    let passes = count / stayed * free - alreadyFree
    guard passes > 0 else { return nil }

    var lastFree = freeNightRank(price: 0, night: 0)
    for _ in 0..<passes {
      var next = Int64.max
      for night in touched where !isFixed(night) {
        let rank = freeNightRank(price: self[night], night: night)
        next = min(next, rank > lastFree ? rank : .max)
      }
      lastFree = next
    }
    return lastFree
  }
}

/// The order in which nights go free: the cheapest first, and of equals the later. A price takes at
/// most 40 bits.
@inline(__always)
private func freeNightRank(price: Price, night: Int) -> Int64 { price &<< 20 &- Int64(night) }
