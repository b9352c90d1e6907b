/// What the rules make of a loaded price.
package struct RuledPrice: Sendable {
  /// Changed and rounded, before the room type's limits.
  package let unbounded: Price
  package let price: Price

  package init(loaded: Price, by percent: Percent, roundTo step: Price, within limits: PriceLimits)
  {
    guard percent.millionths != 0 else {
      (unbounded, price) = (loaded, loaded)
      return
    }
    let rounded = percent.added(to: loaded, roundingTo: step)
    // Rounding must not take a night off sale, and nor must a rise past the largest amount.
    unbounded = rounded > 0 ? Price(min(rounded, Money(Limits.amount))) : min(loaded, step)
    // A price that was loaded beyond a limit is not pulled in, and goes no further out.
    let floor = min(loaded, limits.min ?? 0)
    let ceiling = max(loaded, limits.max ?? .max)
    price = min(max(unbounded, floor), ceiling)
  }
}

extension Percent {
  /// A price changed by this share, from -100%, and rounded once, half up, to a multiple of `step`.
  package func added(to price: Price, roundingTo step: Price) -> Money {
    let exact = Money(price) * Money(Self.whole + millionths)
    return exact.dividedRounding(by: Self.whole * Int(step)) * Money(step)
  }
}

extension Property {
  func ruledPrice(_ loaded: Price, inRoom room: Int, by percent: Percent) -> RuledPrice {
    RuledPrice(
      loaded: loaded, by: percent, roundTo: policy.yield.roundTo, within: rooms[room].priceLimits)
  }
}
