/// What one party pays for a night of a derived plan in one season, given what it pays on the
/// parent plan.
struct DerivedRate: Sendable {
  /// 100% and the plan's percent, in millionths.
  private let multiplier: UInt64
  /// The plan's amount and the guests' supplements, rounded down.
  private let added: Price
  /// What that rounding left out, in millionths of a minor unit.
  private let remainder: UInt64
  private let step: Price

  @inline(__always)
  init(_ rate: PartyRate) {
    let adjustment = rate.supplements.adjustment
    multiplier = UInt64(Percent.whole + adjustment.percent.millionths)
    added = adjustment.amount + rate.additions
    remainder = UInt64(truncatingIfNeeded: rate.additionsRemainder)
    step = adjustment.roundTo
  }

  /// The rate is the same in every room type, since no room's `standard_guests` has a part in it.
  init(plan: Int, of property: Property, for party: Party, season: Int?) {
    self.init(PartyRate(plan: plan, standardGuests: 1, of: property, for: party, season: season))
  }

  /// The night's price, or 0 if it has none. Where there is one, it never falls as the parent's
  /// rises.
  @inline(__always)
  func night(fromParent parent: Price) -> Price {
    guard parent > 0 else { return 0 }
    // This is at most about 10¹² × 11 × 10⁶, which fits 64 bits without a sign.
    let millionths = UInt64(truncatingIfNeeded: parent) &* multiplier &+ remainder
    // Counting in half units keeps all that rounding half up needs.
    let halvesOfPercent = Price(truncatingIfNeeded: millionths / UInt64(Percent.whole / 2))
    let halves = halvesOfPercent &+ 2 &* added
    guard halves > 0 else { return 0 }
    // Adding half a step and rounding down rounds half up. A step of 1 needs no slow division.
    let steps = step == 1 ? (halves &+ 1) / 2 : (halves &+ step) / (2 &* step)
    let price = steps &* step
    return price <= Limits.amount ? price : 0
  }

  /// From the parent's price to this one, wherever there is one. Rounding takes off at most half a
  /// step.
  @inline(__always)
  var floor: LinearFloor {
    let slope = Double(multiplier) / Double(Percent.whole)
    return LinearFloor(slope: slope, offset: Double(added) - Double(step) / 2)
  }
}
