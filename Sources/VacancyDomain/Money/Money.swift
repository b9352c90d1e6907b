/// One night's price, or an amount in the settings, in minor units. It never passes
/// `Limits.amount`.
package typealias Price = Int64

/// A sum of prices and charges, in minor units. Charges on charges can pass 64 bits.
package typealias Money = Int128

extension Money {
  /// A sum that is not negative, divided and rounded half up.
  @inline(__always)
  package func dividedRounding(by divisor: Int) -> Money {
    let doubled = 2 &* self &+ Money(divisor)
    // Nearly every sum fits a machine word, which divides many times faster.
    if let narrow = UInt64(exactly: doubled) { return Money(narrow / UInt64(2 * divisor)) }
    return doubled / Money(2 * divisor)
  }
}

/// A percentage with up to four decimals.
package struct Percent: Hashable, Sendable, CustomStringConvertible {
  package static let decimals = 4
  /// 100%, in the unit of `millionths`.
  package static var whole: Int { 1_000_000 }

  package let millionths: Int

  package init(millionths: Int) { self.millionths = millionths }

  /// This share, from 0 to 100%, of a price, rounded.
  @inline(__always)
  func of(_ price: Price) -> Price {
    // Nothing here is negative, and dividing without a sign is quicker.
    let scaled = UInt64(truncatingIfNeeded: Int(price) &* millionths &+ Self.whole / 2)
    return Price(truncatingIfNeeded: scaled / 1_000_000)
  }

  /// This share, from 0 to 100%, of a sum, rounded.
  @inline(__always)
  func of(sum: Money) -> Money {
    if sum <= Limits.amount { return Money(of(Price(truncatingIfNeeded: sum))) }
    return (sum * Money(millionths)).dividedRounding(by: Self.whole)
  }

  /// This share of what some of a party's heads make up of a sum, rounded once.
  func of(_ sum: Money, for heads: Int, among size: Int) -> Money {
    (sum * Money(millionths * heads)).dividedRounding(by: Self.whole * size)
  }

  package var description: String {
    ExactDecimal(units: Money(millionths), decimals: Self.decimals).trimmed.description
  }
}
