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
  func isAbove(_ ceiling: Double, at prices: Span<Price>) -> Bool {
    let nights = nights.span
    var slopes = SIMD2<Double>.zero
    var sum: Price = 0
    var bounds = PriceBounds()
    for night in nights.indices {
      let price = prices[night]
      slopes += SIMD2(nights[night].cost.slope, nights[night].discounted.slope) * Double(price)
      sum &+= price
      bounds.include(price)
    }

    var gains = fixedGains + slopes[0]
    var losses = fixedLosses
    var freeWorth = 0.0
    var freeCount = 0.0
    for deduction in deductions {
      let worth = Double(deduction.free.mostWorth(at: prices))
      let byShare = deduction.share * Double(sum) + Double(nights.count) / 2
      losses += deduction.weight * max(worth, deduction.amount, deduction.share > 0 ? byShare : 0)
      freeWorth += worth
      freeCount += Double(deduction.free.newCount)
    }

    // The nights that go free are not known, so a tier's charge is counted on them too, and then
    // taken back.
    let discountedSum = Self.balance(slopes[1], discountedDrops)
    var doubtful = IndexMask()
    // What the doubtful tiers charge at least, by their ramps. It spares most passes over nights.
    var ramped = 0.0
    for index in tiers.indices {
      let tier = tiers[index]
      guard fallsOnEveryNight(tier, within: bounds) else {
        doubtful.insert(index)
        if tier.nights.count == nights.count, let ramp = tier.ramp(upTo: bounds.highest) {
          let thresholds = Double(tier.prices.lowerBound) * Double(nights.count)
          ramped += ramp * max(0, Self.balance(slopes[1], discountedDrops + freeWorth + thresholds))
        }
        continue
      }
      gains += tier.part.of(max(0, discountedSum), nights: Double(nights.count))
      losses += tier.part.of(freeWorth, nights: freeCount)
    }
    if Self.balance(gains + ramped, losses) > ceiling { return true }
    for index in doubtful {
      gains += leastCharged(by: tiers[index], at: prices)
      losses += tiers[index].part.of(freeWorth, nights: freeCount)
    }
    return Self.balance(gains, losses) > ceiling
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
