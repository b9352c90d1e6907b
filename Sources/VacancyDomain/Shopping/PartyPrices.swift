/// What one party pays for each of a run of nights under each of some products, before promotions
/// and charges.
///
/// Only products with prices of their own are written out. A derived price is worked out when it is
/// asked for, and most never are, since a floor shows that they cannot be the cheapest.
///
/// Rows hold running sums, so that any stay's sum is one subtraction.
struct PartyPrices {
  /// How one plan's prices are read.
  private struct Line {
    /// Set where its products read the sums of the products that they derive from.
    var derivation: (parent: Int, rate: DerivedRate)?
    /// From a price in those sums to its own.
    var floor = LinearFloor.identity
    /// The least and the most of its prices, apart from nights without one.
    var lowest = Price.max
    var highest: Price = 0
    /// Set on a derived plan that is written out after all: its rate changes with the season, it
    /// has no price on some night on which its parent has one, or it stands apart from its parent.
    var isIrregular = false
    /// On such a plan, where its rate for each stretch starts among `ratesOfIrregularPlans`.
    var firstRate = 0
  }

  private let nightCount: Int
  private let span: Range<Int>
  /// By plan.
  private var lines: [Line]
  /// For each product of `span`, where the row of sums that it reads starts.
  private var starts: [Int]
  /// Rows that each hold the sum of a product's prices before each night, and after the last.
  private(set) var sums: [Price]

  /// `span` is the products of some room types.
  init(
    _ stretches: [Stretch], nightCount: Int, of span: Range<Int>, for party: Party,
    at property: Property
  ) {
    var loaded = LoadedPrices(stretches, nightCount: nightCount, of: span, for: party, at: property)
    self.nightCount = nightCount
    self.span = span
    lines = Array(repeating: Line(), count: property.plans.count)
    starts = []
    sums = []
    // Swapping takes the arrays over, so that changing them makes no copy.
    swap(&starts, &loaded.starts)
    swap(&sums, &loaded.rows)

    for product in property.loadedProducts where span.contains(product.index) {
      let row = start(of: product.index)
      if row > 0 { addUpRow(at: row, ofPlan: product.plan) }
    }
    for (plan, parent) in property.derivedPlans {
      derive(plan: plan, from: parent, for: party, at: property)
    }
    placeDerivedProducts(over: stretches, for: party, at: property)
  }

  /// Points each derived product at its parent's row, or writes out one of its own.
  @inline(__always)
  private mutating func placeDerivedProducts(
    over stretches: [Stretch], for party: Party, at property: Property
  ) {
    let rates = ratesOfIrregularPlans(over: stretches, for: party, at: property)
    if !rates.isEmpty { sums.reserveCapacity((span.count + 1) * (nightCount + 1)) }
    for order in span {
      let product = property.parentsFirst[order]
      guard let parent = property.products[product].parent else { continue }
      let plan = property.products[product].plan
      if property.products[product].standsApart {
        deriveInPlace(property.products[product], over: stretches, for: party, at: property)
      } else if lines[plan].isIrregular {
        writeOut(
          property.products[product], from: property.products[parent], over: stretches, at: rates)
      } else {
        starts[product - span.lowerBound] = start(of: parent)
      }
    }
  }

  /// Turns a row of prices into their running sums.
  @inline(__always)
  private mutating func addUpRow(at start: Int, ofPlan plan: Int) {
    // Without a sign, one less than "no price" is the largest number, and so is never the lowest.
    var belowLowest = UInt64(truncatingIfNeeded: lines[plan].lowest &- 1)
    var highest = lines[plan].highest
    var sum: Price = 0
    let nights = start + 1..<start + 1 + nightCount
    var sums = sums.mutableSpan
    for index in nights {
      let price = sums[index]
      belowLowest = min(belowLowest, UInt64(truncatingIfNeeded: price &- 1))
      highest = max(highest, price)
      sum &+= price
      sums[index] = sum
    }
    lines[plan].lowest = Price(truncatingIfNeeded: belowLowest &+ 1)
    lines[plan].highest = highest
  }

  private mutating func derive(plan: Int, from parent: Int, for party: Party, at property: Property)
  {
    var line = lines[parent]
    let rate = DerivedRate(plan: plan, of: property, for: party, season: nil)
    if line.highest > 0 {
      line.lowest = rate.night(fromParent: line.lowest)
      line.highest = rate.night(fromParent: line.highest)
      // With a price at both ends, it has one on just the nights that its parent has.
      if line.lowest == 0 || line.highest == 0 { line.isIrregular = true }
    }
    if property.supplements.changeBySeason(plan: plan) { line.isIrregular = true }
    if !property.plansStandingApart.isEmpty, property.plansStandingApart[plan] {
      line.isIrregular = true
    }
    line.derivation = (parent, rate)
    line.floor = line.floor.then(rate.floor)
    lines[plan] = line.isIrregular ? Line(isIrregular: true) : line
  }

  /// Plan by plan, the rate in each stretch. All room types share them.
  private mutating func ratesOfIrregularPlans(
    over stretches: [Stretch], for party: Party, at property: Property
  ) -> [DerivedRate] {
    var rates: [DerivedRate] = []
    for plan in lines.indices where lines[plan].isIrregular {
      lines[plan].firstRate = rates.count
      for index in stretches.indices {
        let season = stretches[index].season
        rates.append(DerivedRate(plan: plan, of: property, for: party, season: season))
      }
    }
    return rates
  }

  /// Appends a row of running sums for a product of an irregular plan.
  @inline(never)
  private mutating func writeOut(
    _ product: Product, from parent: Product, over stretches: [Stretch], at rates: [DerivedRate]
  ) {
    let row = sums.count
    let parentRow = start(of: parent.index)
    starts[product.index - span.lowerBound] = row
    sums.append(contentsOf: repeatElement(0, count: nightCount + 1))
    // A parent without a row of its own lends its prices to this one, until the running sums take
    // their place.
    let parentHasRow = !followsParent(plan: parent.plan)
    if !parentHasRow {
      for night in 0..<nightCount {
        sums[row + night + 1] = price(plan: parent.plan, start: parentRow, night: night)
      }
    }
    let firstRate = lines[product.plan].firstRate
    var lowest = lines[product.plan].lowest
    var highest = lines[product.plan].highest
    var sums = sums.mutableSpan
    var sum: Price = 0
    var night = 0
    for index in stretches.indices {
      let rate = rates[firstRate &+ index]
      for _ in stretches[index].days {
        night &+= 1
        let parentPrice: Price
        if parentHasRow {
          parentPrice = sums[parentRow &+ night] &- sums[parentRow &+ night &- 1]
        } else {
          parentPrice = sums[row &+ night]
        }
        let price = rate.night(fromParent: parentPrice)
        lowest = min(lowest, price == 0 ? .max : price)
        highest = max(highest, price)
        sum &+= price
        sums[row &+ night] = sum
      }
    }
    lines[product.plan].lowest = lowest
    lines[product.plan].highest = highest
  }

  /// A product that stands apart has a row already, of the loaded prices that it starts from. This
  /// takes that row through each derivation down to its own.
  @inline(never)
  private mutating func deriveInPlace(
    _ product: Product, through step: Product? = nil, over stretches: [Stretch], for party: Party,
    at property: Property
  ) {
    let row = start(of: product.index)
    let step = step ?? product
    guard row > 0, let parent = step.parent else { return }
    deriveInPlace(
      product, through: property.products[parent], over: stretches, for: party, at: property)

    var lowest = lines[product.plan].lowest
    var highest = lines[product.plan].highest
    var sums = sums.mutableSpan
    var parentSum: Price = 0
    var index = row
    for stretch in stretches {
      let rate = DerivedRate(plan: step.plan, of: property, for: party, season: stretch.season)
      for _ in stretch.days {
        index &+= 1
        let price = rate.night(fromParent: sums[index] &- parentSum)
        parentSum = sums[index]
        sums[index] = sums[index &- 1] &+ price
        lowest = min(lowest, price == 0 ? .max : price)
        highest = max(highest, price)
      }
    }
    guard step.index == product.index else { return }
    lines[product.plan].lowest = lowest
    lines[product.plan].highest = highest
  }

  /// Those of every product, apart from nights without a price.
  var bounds: PriceBounds {
    var bounds = PriceBounds()
    for line in lines where line.highest > 0 {
      bounds.include(line.lowest)
      bounds.include(line.highest)
    }
    return bounds
  }

  /// What the sum of a product's prices on some nights is not below.
  @inline(__always)
  func leastSum(of product: Product, on nights: Range<Int>) -> Double {
    let row = start(of: product.index)
    let sum = Double(sums[row &+ nights.upperBound] &- sums[row &+ nights.lowerBound])
    let floor = floor(ofPlan: product.plan)
    return floor.slope * sum + floor.offset * Double(nights.count)
  }

  /// Whether two products of one plan have the same price on each of some nights.
  @inline(__always)
  func areEqual(_ product: Int, _ other: Int, on nights: Range<Int>) -> Bool {
    let ours = start(of: product)
    let theirs = start(of: other)
    let sums = sums.span
    // Running sums stay the same distance apart just as long as the prices are equal.
    let distance = sums[ours &+ nights.upperBound] &- sums[theirs &+ nights.upperBound]
    for night in nights where sums[ours &+ night] &- sums[theirs &+ night] != distance {
      return false
    }
    return true
  }

  /// Where the row of sums that a product reads starts.
  @inline(__always)
  func start(of product: Int) -> Int { starts[product &- span.lowerBound] }

  /// Whether a plan has a price on just the nights that its parent has.
  @inline(__always)
  func followsParent(plan: Int) -> Bool { lines[plan].derivation != nil }

  /// From the average of a row of sums to the plan's own average.
  @inline(__always)
  func floor(ofPlan plan: Int) -> LinearFloor { lines[plan].floor }

  /// 0 if there is none. The night is counted from the first of the run.
  func price(plan: Int, start: Int, night: Int) -> Price {
    guard let (parent, rate) = lines[plan].derivation else {
      return sums[start + night + 1] - sums[start + night]
    }
    return rate.night(fromParent: price(plan: parent, start: start, night: night))
  }

  /// Fills in the prices of a stay's nights. `first` is where its first night lies in the sums.
  func load(_ nights: inout ShortStayPrices, plan: Int, from first: Int, count: Int) {
    guard let (parent, rate) = lines[plan].derivation else {
      return nights.fill(fromSums: sums.span.extracting(first..<first &+ count &+ 1))
    }
    load(&nights, plan: parent, from: first, count: count)
    nights.replaceEach(ofFirst: count) { parentPrice in rate.night(fromParent: parentPrice) }
  }
}
