/// What one party pays for each of a run of nights under each of some products, before promotions and charges.
///
/// Only products with prices of their own are written out. A derived price is worked out when it is asked for, and most
/// never are, since a floor shows that they cannot be the cheapest.
struct PartyPrices {
  /// How one product's prices are read.
  private struct Line {
    /// Where the running sums that it is read from start: its own, or those of the product that it derives from.
    var start = 0
    /// Set where the sums are not its own.
    var derivation: (parent: Int, rate: DerivedRate)?
    /// From a price in those sums to its own.
    var floor = LinearFloor.identity
    /// The least and the most of its prices, apart from nights without one.
    var lowest = Price.max
    var highest: Price = 0
  }

  private let nightCount: Int
  private let firstProduct: Int
  private var lines: [Line]
  /// For each line that is written out, the sum of its prices before each night and after the last. The first run is all
  /// zeros, for the products that the party does not fit.
  private var sums: [Price] = []

  /// `span` is the products of some room types.
  init(_ stretches: [Stretch], nightCount: Int, of span: Range<Int>, for party: Party, at property: Property) {
    self.nightCount = nightCount
    firstProduct = span.lowerBound
    lines = Array(repeating: Line(), count: span.count)
    sums.reserveCapacity((1 + min(span.count, property.loadedProducts.count)) * (nightCount + 1))
    sums.append(contentsOf: repeatElement(0, count: nightCount + 1))
    for order in span {
      let product = property.products[property.parentsFirst[order]]
      guard product.fits(party) else { continue }
      if let parent = product.parent {
        derive(product, from: parent, over: stretches, for: party, at: property)
      } else {
        writeOut(product) { take in
          for stretch in stretches { stretch.forEachPrice(of: product, for: party, at: property, take) }
        }
      }
    }
  }

  @inline(__always)
  private mutating func derive(
    _ product: Product, from parent: Int, over stretches: [Stretch], for party: Party, at property: Property
  ) {
    if !product.hasSeasonalPrices {
      let rate = DerivedRate(PartyRate(product, of: property, for: party))
      var line = lines[parent - firstProduct]
      line.lowest = rate.night(fromParent: min(line.lowest, line.highest))
      line.highest = rate.night(fromParent: line.highest)
      // With a price at both ends, it has one on just the nights that its parent has.
      if line.lowest > 0, line.highest > 0 {
        line.derivation = (parent, rate)
        line.floor = line.floor.then(rate.floor)
        lines[product.index - firstProduct] = line
        return
      }
    }
    writeOutDerived(product, from: parent, over: stretches, for: party, at: property)
  }

  @inline(never)
  private mutating func writeOutDerived(
    _ product: Product, from parent: Int, over stretches: [Stretch], for party: Party, at property: Property
  ) {
    var prices = (0..<nightCount).map { price(of: parent, night: $0) }
    var first = 0
    for stretch in stretches {
      let rate = DerivedRate(PartyRate(product, of: property, for: party, season: stretch.season))
      for night in first..<first + stretch.days.count { prices[night] = rate.night(fromParent: prices[night]) }
      first += stretch.days.count
    }
    writeOut(product) { take in prices.forEach(take) }
  }

  /// `giveEach` must give the price of every night in turn.
  @inline(__always)
  private mutating func writeOut(_ product: Product, _ giveEach: (_ take: (Price) -> Void) -> Void) {
    var line = Line(start: sums.count)
    sums.append(contentsOf: repeatElement(0, count: nightCount + 1))
    var index = line.start
    var sum: Price = 0
    var lowest = Price.max
    var highest: Price = 0
    sums.withUnsafeMutableBufferPointer { sums in
      giveEach { price in
        sum &+= price
        index &+= 1
        precondition(index < sums.count)
        sums[index] = sum
        lowest = min(lowest, price == 0 ? .max : price)
        highest = max(highest, price)
      }
    }
    line.lowest = lowest
    line.highest = highest
    lines[product.index - firstProduct] = line
  }

  // Nights are counted from the first of the run.

  /// 0 if there is none.
  func price(of product: Int, night: Int) -> Price {
    let line = lines[product - firstProduct]
    guard let (parent, rate) = line.derivation else { return sums[line.start + night + 1] - sums[line.start + night] }
    return rate.night(fromParent: price(of: parent, night: night))
  }

  /// Fills in the prices of a stay's nights.
  func load(_ nights: inout ShortStayPrices, of product: Int, from first: Int, count: Int) {
    guard let (parent, rate) = lines[product &- firstProduct].derivation else {
      let start = lines[product &- firstProduct].start &+ first
      for night in 0..<count { nights[night] = sums[start &+ night &+ 1] &- sums[start &+ night] }
      return
    }
    load(&nights, of: parent, from: first, count: count)
    for night in 0..<count { nights[night] = rate.night(fromParent: nights[night]) }
  }

  /// Whether a product has a price on just the nights that its parent has.
  @inline(__always)
  func followsParent(_ product: Int) -> Bool { lines[product &- firstProduct].derivation != nil }

  /// Where a product's running sums start, for `isPriced` and `sum`.
  @inline(__always)
  func start(of product: Int) -> Int { lines[product &- firstProduct].start }

  /// From the average of those sums to the product's own average.
  @inline(__always)
  func floor(of product: Int) -> LinearFloor { lines[product &- firstProduct].floor }

  @inline(__always)
  func sum(at start: Int, night: Int, count: Int) -> Price { sums[start &+ night &+ count] &- sums[start &+ night] }
}
