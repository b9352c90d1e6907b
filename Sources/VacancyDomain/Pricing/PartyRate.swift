/// What one party pays for a night of one product in one season, given the price that it starts from.
struct PartyRate: Sendable {
  let supplements: Supplements
  private let standardGuests: Int
  /// The guests who pay as adults.
  private(set) var payingAdults: Int
  /// The children's fixed prices. On a derived plan, the supplements of all the guests, rounded down.
  private(set) var additions: Price = 0
  /// What that rounding left out, in millionths of a minor unit.
  private(set) var additionsRemainder: Price = 0
  /// The children who pay a share of a standard guest's price, by their indices in the party.
  private(set) var sharingChildren = IndexMask()

  /// Takes a party without its infants, which fits the room.
  @inline(__always)
  init(_ product: Product, of property: Property, for party: Party, season: Int? = nil) {
    supplements = season == nil ? product.supplements : property.supplements.supplements(of: product.plan, in: season)
    standardGuests = product.standardGuests
    payingAdults = party.adults
    if let perGuest = supplements.amountPerGuest {
      additions = perGuest * Price(party.adults)
      for age in party.childAges {
        addSupplement(property.supplements.childCost(in: supplements, age: age), perGuest: perGuest)
      }
      return
    }
    // Children come oldest first, so those in no band are counted before any fills a standard place.
    for (child, age) in party.childAges.enumerated() {
      guard payingAdults >= standardGuests, let cost = property.supplements.childCost(in: supplements, age: age) else {
        payingAdults += 1
        continue
      }
      switch cost {
      case .price(let price): additions += price
      case .percent: sharingChildren.insert(child)
      }
    }
  }

  @inline(__always)
  private mutating func addSupplement(_ cost: ChildBand.Cost?, perGuest: Price) {
    switch cost {
    case nil: additions += perGuest
    case .price(let price): additions += price
    case .percent(let percent):
      let millionths = Int(additionsRemainder) + Int(perGuest) * percent.millionths
      let units = floorDivide(millionths, by: Percent.whole)
      additions += Price(units)
      additionsRemainder = Price(millionths - units * Percent.whole)
    }
  }

  /// The night's price on a plan with prices of its own, or 0 if it has none.
  @inline(__always)
  func night(in grid: RateGrid, slot: RateGrid.Slot, day: Int, for party: Party, at property: Property) -> Price {
    let loaded = grid.loadedPrice(in: slot, day: day, guests: payingAdults)
    guard let adults = price(for: payingAdults, from: loaded) else { return 0 }
    var price = adults &+ additions
    if !sharingChildren.isEmpty { price += childShares(in: grid, slot: slot, day: day, for: party, at: property) }
    return price <= Limits.amount ? price : 0
  }

  /// What `sharingChildren` pay together. Each one's share is rounded.
  @inline(never)
  func childShares(in grid: RateGrid, slot: RateGrid.Slot, day: Int, for party: Party, at property: Property) -> Price {
    let loaded = grid.loadedPrice(in: slot, day: day, guests: standardGuests)
    guard let standard = price(for: standardGuests, from: loaded) else { return 0 }
    var sum: Money = 0
    for child in sharingChildren {
      let cost = property.supplements.childCost(in: supplements, age: party.childAges[child])
      guard case .percent(let percent) = cost else { continue }
      sum += (Money(standard) * Money(percent.millionths)).dividedRounding(by: Percent.whole * standardGuests)
    }
    return Price(sum)
  }

  /// The loaded price, with `extra_adult` for each guest beyond those that it is for.
  @inline(__always)
  private func price(for guests: Int, from loaded: LoadedPrice?) -> Price? {
    guard let loaded else { return nil }
    guard guests > loaded.guests else { return loaded.price }
    guard let extraAdult = supplements.extraAdult else { return nil }
    return loaded.price &+ extraAdult &* Price(guests &- loaded.guests)
  }

  /// The night's price on a derived plan, or 0 if it has none.
  @inline(__always)
  func night(fromParent parent: Price) -> Price {
    guard parent > 0 else { return 0 }
    let adjustment = supplements.adjustment
    // This is at most about 10¹² × 11 × 10⁶, which fits 64 bits without a sign.
    let scaled = UInt64(truncatingIfNeeded: parent) &* UInt64(Percent.whole &+ adjustment.percent.millionths)
    let millionths = scaled &+ UInt64(truncatingIfNeeded: additionsRemainder)
    // Counting in half units keeps all that rounding half up needs.
    let scaledHalves = Price(truncatingIfNeeded: millionths / UInt64(Percent.whole / 2))
    let halves = scaledHalves &+ 2 &* (adjustment.amount &+ additions)
    guard halves > 0 else { return 0 }
    let step = adjustment.roundTo
    let price = step == 1 ? (halves &+ 1) / 2 : (halves &+ step) / (2 &* step) &* step
    return price <= Limits.amount ? price : 0
  }
}
