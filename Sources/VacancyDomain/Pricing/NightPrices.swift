/// The prices of a stay's nights, held without allocating.
struct NightPrices {
  private var prices = InlineArray<30, Price>(repeating: 0)

  @inline(__always)
  subscript(night: Int) -> Price {
    get { prices[night] }
    set { prices[night] = newValue }
  }

  @inline(__always)
  func sum(ofFirst count: Int) -> Price {
    // Without the span, the compiler copies the whole array for each night.
    let prices = prices.span
    var sum: Price = 0
    for night in 0..<count { sum &+= prices[night] }
    return sum
  }

  /// What a promotion takes off the nights that it touches. With `applying`, it is also taken off them.
  @inline(__always)
  mutating func discount(_ discount: Promotion.Discount, on touched: Range<Int>, applying: Bool) -> Price {
    var sum: Price = 0
    @inline(__always) func take(_ amount: Price, off night: Int) {
      sum &+= amount
      if applying { prices[night] &-= amount }
    }
    switch discount {
    case .percent(let percent):
      for night in touched { take(percent.of(prices[night]), off: night) }
    case .amountPerNight(let amount):
      for night in touched { take(min(amount, prices[night]), off: night) }
    case .freeNights(let stay, let free):
      var given = IndexMask()
      for _ in 0..<min(touched.count, touched.count / stay * free) {
        var (cheapest, lowest) = (0, Price.max)
        for night in touched where !given.contains(night) && prices[night] <= lowest {
          (cheapest, lowest) = (night, prices[night])
        }
        given.insert(cheapest)
        take(lowest, off: cheapest)
      }
    }
    return sum
  }
}

extension Promotion.Discount {
  /// It takes off no more than a share of the nights, in 1024ths, and an amount for each of them.
  var bound: (share: Price, perNight: Price) {
    switch self {
    // Rounding can add up to a unit to each night's discount.
    case .percent(let percent): (Price(1024 * percent.millionths / Percent.whole + 1), 1)
    case .amountPerNight(let amount): (0, amount)
    // The free nights are the cheapest, so they are worth no more than their share of the count.
    case .freeNights(let stay, let free): (Price(1024 * free / stay + 1), 0)
    }
  }
}
