/// What one party pays for a night of one product in one season, given the price that it starts
/// from.
struct PartyRate: Sendable {
  let supplements: Supplements
  private let standardGuests: Int
  /// The guests who pay as adults.
  private(set) var payingAdults: Int
  /// The children's fixed prices. On a derived plan, the supplements of all the guests, rounded
  /// down.
  private(set) var additions: Price = 0
  /// What that rounding left out, in millionths of a minor unit.
  private(set) var additionsRemainder: Price = 0
  /// The children who pay a share of a standard guest's price, by their indices in the party.
  private(set) var sharingChildren = IndexMask()

  /// Takes a party without its infants, which fits the room.
  @inline(__always)
  init(_ product: Product, of property: Property, for party: Party, season: Int? = nil) {
    self.init(
      plan: product.plan, standardGuests: product.standardGuests, of: property, for: party,
      season: season)
  }

  @inline(__always)
  init(plan: Int, standardGuests: Int, of property: Property, for party: Party, season: Int?) {
    supplements = property.supplements.supplements(of: plan, in: season)
    self.standardGuests = standardGuests
    payingAdults = party.adults
    if let perGuest = supplements.amountPerGuest {
      additions = perGuest * Price(party.adults)
      for age in party.childAges {
        let cost = property.supplements.childCost(in: supplements, age: age)
        addSupplement(cost, perGuest: perGuest)
      }
      return
    }
    // Children come oldest first, so those in no band are counted before any fills a standard
    // place.
    for (child, age) in party.childAges.enumerated() {
      guard payingAdults >= standardGuests,
        let cost = property.supplements.childCost(in: supplements, age: age)
      else {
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
  func night(
    in grid: RateGrid, slot: RateGrid.Slot, day: Int, for party: Party, at property: Property
  ) -> Price {
    guard let loaded = grid.loadedPrice(in: slot, day: day, guests: payingAdults) else { return 0 }
    var added = added(toPriceFor: loaded.guests)
    if !sharingChildren.isEmpty {
      added? += childShares(in: grid, slot: slot, day: day, for: party, at: property)
    }
    return Self.night(loaded: loaded.price, adding: added)
  }

  /// What extra adults and children's fixed prices add to a price that is loaded for so many
  /// guests. It is `nil` if the party cannot be priced from that.
  @inline(__always)
  func added(toPriceFor guests: Int) -> Price? {
    extraAdults(payingAdults, beyond: guests).map { $0 &+ additions }
  }

  /// The night's price from one that is loaded, or 0 if it has none.
  @inline(__always)
  static func night(loaded: Price, adding added: Price?) -> Price {
    guard let added else { return 0 }
    let price = loaded &+ added
    return loaded > 0 && price <= Limits.amount ? price : 0
  }

  /// What `sharingChildren` pay together. Each one's share is rounded.
  @inline(never)
  func childShares(
    in grid: RateGrid, slot: RateGrid.Slot, day: Int, for party: Party, at property: Property
  ) -> Price {
    guard let loaded = grid.loadedPrice(in: slot, day: day, guests: standardGuests),
      let extraAdults = extraAdults(standardGuests, beyond: loaded.guests)
    else { return 0 }
    let standard = loaded.price + extraAdults
    var sum: Money = 0
    for child in sharingChildren {
      let cost = property.supplements.childCost(in: supplements, age: party.childAges[child])
      guard case .percent(let percent) = cost else { continue }
      let millionthsOfRoom = Money(standard) * Money(percent.millionths)
      sum += millionthsOfRoom.dividedRounding(by: Percent.whole * standardGuests)
    }
    return Price(sum)
  }

  /// `extra_adult` for each guest beyond those that a price is for, or `nil` if that is needed and
  /// not set.
  @inline(__always)
  private func extraAdults(_ guests: Int, beyond covered: Int) -> Price? {
    guard guests > covered else { return 0 }
    return supplements.extraAdult.map { $0 &* Price(guests &- covered) }
  }

  /// The night's price on a derived plan, or 0 if it has none.
  func night(fromParent parent: Price) -> Price { DerivedRate(self).night(fromParent: parent) }
}
