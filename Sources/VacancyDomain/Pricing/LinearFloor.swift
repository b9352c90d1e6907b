/// A line that some figure is never below: `slope` times an amount that is not negative, plus
/// `offset`.
///
/// Floors only rule out stays that cannot be the cheapest, and no price is ever taken from one. So
/// they can use floating point, provided that its rounding never lifts them.
struct LinearFloor: Sendable {
  /// Thousands of times what one operation can be off by.
  static var slack: Double { 1e-12 }

  static var identity: LinearFloor { LinearFloor(slope: 1, offset: 0) }

  /// Never negative.
  let slope: Double
  let offset: Double

  /// The floor of a second step, taken from the result of this one.
  @inline(__always)
  func then(_ next: LinearFloor) -> LinearFloor {
    let carried = next.slope * offset
    let margin = (abs(carried) + abs(next.offset)) * Self.slack
    return LinearFloor(
      slope: slope * next.slope * (1 - Self.slack), offset: carried + next.offset - margin)
  }

  /// A floor that holds wherever either of two does.
  @inline(__always)
  func lowest(with other: LinearFloor?) -> LinearFloor {
    guard let other else { return self }
    return LinearFloor(slope: min(slope, other.slope), offset: min(offset, other.offset))
  }

  @inline(__always)
  func callAsFunction(_ amount: Double) -> Double { slope * amount + offset }
}

extension Percent {
  /// As a share of 1, for floors.
  var share: Double { Double(millionths) / Double(Self.whole) }
}

extension Money {
  /// A little more than this sum, to compare floors with.
  @inline(__always)
  package var roundedUp: Double {
    // Converting all 128 bits is slow, and nearly every sum fits 64.
    let rounded = Int64(exactly: self).map { Double($0) } ?? Double(self)
    return rounded + abs(rounded) * LinearFloor.slack
  }
}
