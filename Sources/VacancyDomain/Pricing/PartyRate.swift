/// What one party pays for a night of one product, given the price that it starts from.
package struct PartyRate: Sendable {
  package let product: Product
  package let fits: Bool
  /// The guests who pay as adults.
  package private(set) var payingAdults: Int
  /// The children's prices; on a derived plan, the supplements.
  package private(set) var additions: Price = 0

  /// Takes a party without its infants.
  @inline(__always)
  init(_ product: Product, of property: Property, for party: Party) {
    self.product = product
    fits = product.fits(party)
    payingAdults = party.adults
    if let perGuest = product.amountPerGuest {
      additions = perGuest * Price(party.adults)
      for age in party.childAges { additions += property.childPrice(plan: product.plan, age: age) ?? perGuest }
      return
    }
    // Children come oldest first, so those in no band are counted before any fills a standard place.
    for age in party.childAges {
      if payingAdults >= product.standardGuests, let price = property.childPrice(plan: product.plan, age: age) {
        additions += price
      } else {
        payingAdults += 1
      }
    }
  }

  /// The night's price on a plan with prices of its own, or 0 if it has none.
  @inline(__always)
  func night(from loaded: LoadedPrice?) -> Price {
    guard let loaded else { return 0 }
    var price = loaded.price &+ additions
    if payingAdults > loaded.guests {
      guard let extraAdult = product.extraAdult else { return 0 }
      price &+= extraAdult &* Price(payingAdults &- loaded.guests)
    }
    return price <= Limits.amount ? price : 0
  }

  /// The night's price on a derived plan, or 0 if it has none.
  @inline(__always)
  func night(fromParent parent: Price) -> Price {
    guard parent > 0 else { return 0 }
    let adjustment = product.adjustment
    // At most 10¹² × 11 × 10⁶, which fits unsigned. Counting in half units keeps all that rounding half up needs.
    let scaled = UInt64(truncatingIfNeeded: parent) &* UInt64(Percent.whole &+ adjustment.percent.millionths)
    let halves = Price(truncatingIfNeeded: scaled / UInt64(Percent.whole / 2)) &+ 2 &* (adjustment.amount &+ additions)
    guard halves > 0 else { return 0 }
    let step = adjustment.roundTo
    let price = step == 1 ? (halves &+ 1) / 2 : (halves &+ step) / (2 &* step) &* step
    return price <= Limits.amount ? price : 0
  }
}
