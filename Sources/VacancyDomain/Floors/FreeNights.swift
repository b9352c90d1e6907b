/// What a floor knows of a promotion that gives the cheapest nights free.
struct FreeNights {
  /// The nights that they are chosen from. There are at least `count`.
  var among = IndexMask(bits: .max)
  var count = 0
  /// How many of them an earlier promotion is sure to have given free already.
  var alreadyFree = 0
  /// Whether the promotion has no rival, and so is sure to be given.
  var isCertain = false

  var newCount: Int { max(0, count - alreadyFree) }

  /// The most that they can take off, as a share of the stay's prices. They are the cheapest of
  /// the nights that are not yet free, so they are worth no more than their share of that count.
  var largestShare: Double {
    newCount > 0 ? Double(newCount) / Double(among.count - alreadyFree) : 0
  }

  /// The most that they can take off these prices.
  ///
  /// The cheapest nights are worth no more than any others as many. So this spares the sorting: it
  /// cuts the nights into `count` runs, and takes the cheapest of each. Nights that are free
  /// already are the first to be chosen again, and no other that is chosen costs more than the
  /// dearest of those taken here.
  @inline(__always)
  func mostWorth(at prices: Span<Price>) -> Price {
    guard newCount > 0 else { return 0 }
    let runLength = among.count / count
    var left = among
    var sum: Price = 0
    var dearest: Price = 0
    for _ in 0..<count {
      var cheapest = Price.max
      for _ in 0..<runLength { cheapest = min(cheapest, prices[left.next() ?? 0]) }
      sum &+= cheapest
      dearest = max(dearest, cheapest)
    }
    return min(sum, dearest &* Price(newCount))
  }
}
