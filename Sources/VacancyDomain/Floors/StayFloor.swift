/// A close floor for one stay, which all products with the same promotions and charges share.
///
/// Pricing a product takes a step for each night of each rule. Preparing this takes as many, but
/// only once. It then gives any product's floor in a step for each night, however many rules there
/// are.
///
/// A percent or an amount off each night is a straight line from price to price, and so is a chain
/// of them. What is no line is bounded apart: free nights and unlike rivals by a `Deduction`, and a
/// charge on some prices by a `Tier`.
struct StayFloor {
  /// What it was prepared for.
  struct Key: Equatable {
    let stay: Stay
    let promotions: IndexMask
    let charges: IndexMask
  }

  struct Night {
    /// From its price to that price with discounts and percent charges, as if no `Deduction` were
    /// made.
    var cost = Line()
    /// From its price to its discounted price, unless the night goes free.
    var discounted = Line()
  }

  /// `slope` times a price, less `drop`. Neither is negative, so no rounding error grows by
  /// cancelling out.
  struct Line {
    var slope = 1.0
    var drop = 0.0

    /// Puts a step before all those that it has.
    @inline(__always)
    mutating func prepend(_ step: Line) {
      drop += slope * step.drop
      slope *= step.slope
    }

    @inline(__always)
    func floor(of price: Price) -> Double { max(0, StayFloor.balance(slope * Double(price), drop)) }
  }

  /// A group of promotions that takes off at most the largest of three figures. They are read from
  /// the undiscounted prices, which are never lower than those that the group works on.
  struct Deduction {
    /// The most that a unit off here takes off the total.
    var weight: Double
    let share: Double
    let amount: Double
    var free: FreeNights
  }

  /// A charge that falls only on some prices.
  struct Tier {
    let nights: Range<Int>
    let prices: Range<Price>
    let part: ChargePart
  }

  var key: Key?
  var nights: [Night] = []
  var deductions: [Deduction] = []
  var tiers: [Tier] = []
  /// What is added to every product's floor, and what is taken off it.
  var fixedGains = 0.0
  var fixedLosses = 0.0
  /// A line that is below every night's `discounted`, and the sum of their drops.
  var deepest = Line()
  var discountedDrops = 0.0
  /// See `floorBySum`.
  var bySum = LinearFloor(slope: 0, offset: 0)

  /// Whether the stay is sure to cost more than `ceiling` at these prices.
  ///
  /// It adds up the least that the stay brings in and the most that can come off it, apart, so that
  /// rounding cannot lift their difference. Tiers come last, as only they may need a second pass.
  func isAbove(_ ceiling: Double, at prices: Span<Price>) -> Bool {
    let nightCount = Double(nights.count)
    let sums = weigh(prices)
    var gains = fixedGains + sums.cost
    var losses = fixedLosses
    var freeWorth = 0.0
    var freeCount = 0.0
    for deduction in deductions {
      let byFreeNights = Double(deduction.free.mostWorth(at: prices))
      // Each night's percent may be rounded up by half a unit.
      let byPercent = deduction.share > 0 ? deduction.share * sums.prices + nightCount / 2 : 0
      losses += deduction.weight * max(byFreeNights, deduction.amount, byPercent)
      freeWorth += byFreeNights
      freeCount += Double(deduction.free.newCount)
    }

    // The nights that go free are not known, so a tier's charge is counted on them too, and then
    // taken back.
    let discountedSum = max(0, Self.balance(sums.discounted, discountedDrops))
    // The tiers that may miss some night, and what they charge at least by their ramps.
    var doubtful = IndexMask()
    var ramped = 0.0
    for index in tiers.indices {
      let tier = tiers[index]
      if fallsOnEveryNight(tier, within: sums.bounds) {
        gains += tier.part.of(discountedSum, nights: nightCount)
        losses += tier.part.of(freeWorth, nights: freeCount)
        continue
      }
      doubtful.insert(index)
      let coversStay = tier.nights.count == nights.count
      guard coversStay, let ramp = tier.ramp(upTo: sums.bounds.highest) else { continue }
      let thresholds = Double(tier.prices.lowerBound) * nightCount
      let aboveThresholds = Self.balance(sums.discounted, discountedDrops + freeWorth + thresholds)
      ramped += ramp * max(0, aboveThresholds)
    }
    if Self.balance(gains + ramped, losses) > ceiling { return true }

    for index in doubtful {
      gains += leastCharged(by: tiers[index], at: prices)
      losses += tiers[index].part.of(freeWorth, nights: freeCount)
    }
    return Self.balance(gains, losses) > ceiling
  }

  /// What one pass over a stay's prices gives.
  private struct Sums {
    let prices: Double
    /// Each price times the slope of its night's `cost`, and of its `discounted`.
    let cost: Double
    let discounted: Double
    let bounds: PriceBounds
  }

  @inline(__always)
  private func weigh(_ prices: Span<Price>) -> Sums {
    let nights = nights.span
    var weighted = SIMD2<Double>.zero
    var sum: Price = 0
    var bounds = PriceBounds()
    for night in nights.indices {
      let price = prices[night]
      let slopes = SIMD2(nights[night].cost.slope, nights[night].discounted.slope)
      weighted += slopes * Double(price)
      sum &+= price
      bounds.include(price)
    }
    return Sums(prices: Double(sum), cost: weighted[0], discounted: weighted[1], bounds: bounds)
  }

  /// The charge on the nights whose discounted price is sure to be in its tier.
  @inline(__always)
  private func leastCharged(by tier: Tier, at prices: Span<Price>) -> Double {
    let nights = nights.span
    var charged = 0.0
    for night in tier.nights where prices[night] < tier.prices.upperBound {
      let least = nights[night].discounted.floor(of: prices[night])
      let isInTier = least >= Double(tier.prices.lowerBound)
      charged += isInTier ? tier.part.of(least, nights: 1) : 0
    }
    return charged
  }

  /// A difference that the rounding of its two sides cannot have lifted.
  @inline(__always)
  static func balance(_ gains: Double, _ losses: Double) -> Double {
    gains * (1 - LinearFloor.slack) - losses * (1 + LinearFloor.slack)
  }
}
