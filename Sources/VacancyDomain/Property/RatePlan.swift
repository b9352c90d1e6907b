/// The terms under which rooms are sold.
package struct RatePlan: Hashable, Sendable {
  package let code: Code
  package var name: String
  package var description: String?
  /// The room types that it is sold in.
  package var rooms: [Code]
  package var conditions = StayConditions()
  package var extraAdult: Price?
  /// Youngest first. On a derived plan they are supplements.
  package var childPrices: [ChildBand] = []
  package var derivation: Derivation?
  /// Earliest first.
  package var cancellation: [CancellationStep] = []

  package init(code: Code, rooms: [Code]) {
    self.code = code
    name = code.text
    self.rooms = rooms
  }
}

/// Bounds on a stay's length, and on how far ahead it is booked.
package struct StayConditions: Hashable, Sendable {
  package var minNights = 1
  package var maxNights = Stay.maxNights
  package var minAdvanceDays = 0
  package var maxAdvanceDays = Int.max

  package init() {}

  @inline(__always)
  func allows(advance: Int) -> Bool { minAdvanceDays <= advance && advance <= maxAdvanceDays }
}

package struct ChildBand: Hashable, Sendable {
  package let maxAge: Int
  package let price: Price

  package init(maxAge: Int, price: Price) {
    self.maxAge = maxAge
    self.price = price
  }
}

/// How a plan's prices follow another's.
package struct Derivation: Hashable, Sendable {
  package let parent: Code
  package var adjustment = Adjustment()
  package var amountPerGuest: Price = 0

  package init(parent: Code) { self.parent = parent }
}

/// The part of a derivation that is the same for every party.
package struct Adjustment: Hashable, Sendable {
  package var percent = Percent(millionths: 0)
  package var amount: Price = 0
  package var roundTo: Price = 1

  package init() {}
}
