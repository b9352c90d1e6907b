/// The terms under which rooms are sold.
package struct RatePlan: Hashable, Sendable, Described {
  package internal(set) var code: Code
  package var name: String
  package var translatedNames = Translations()
  package var description: String?
  package var translatedDescriptions = Translations()
  /// The room types that it is sold in.
  package var rooms: [Code]
  /// Makes the plan private: it exists only for those who give this code.
  package var promoCode: String?
  package var conditions = StayConditions()
  package var extraAdult: Price?
  /// Youngest first. On a derived plan they are supplements.
  package var childPrices: [ChildBand] = []
  package var derivation: Derivation?
  /// As it is stated. `Property.followsRules` knows the default.
  package var followsRules: Bool?
  /// Earliest first.
  package var cancellation: [CancellationStep] = []
  /// Earliest first. With `nil` all is due at booking, and with no steps nothing is.
  package var payments: [PaymentStep]?
  package var noShow: CancellationStep.Cost?
  /// The day on which its allotments end.
  package var releaseOn: Day?
  /// How many days before each night that night's allotment ends.
  package var releaseDays: Int?
  /// In the order of the property's seasons.
  package var bySeason: [SeasonalTerms] = []

  package init(code: Code, rooms: [Code]) {
    self.code = code
    name = code.text
    self.rooms = rooms
  }

  /// Whether its prices depend on how many guests a room's plain price is for.
  package var needsStandardGuests: Bool {
    let seasonNeeds = bySeason.contains { $0.extraAdult != nil || $0.childPrices?.isEmpty == false }
    return extraAdult != nil || !childPrices.isEmpty || seasonNeeds
  }
}

/// Bounds on a stay's length, and on how far ahead it is booked.
package struct StayConditions: Hashable, Sendable {
  package var minNights = 1
  package var maxNights: Int
  package var minAdvanceDays = 0
  package var maxAdvanceDays = Int.max

  package init(maxNights: Int = Stay.maxNights) { self.maxNights = maxNights }

  @inline(__always)
  package func allows(advance: Int) -> Bool {
    minAdvanceDays <= advance && advance <= maxAdvanceDays
  }

  @inline(__always)
  func allows(length: Int) -> Bool { minNights <= length && length <= maxNights }
}

/// What children up to some age pay for a night.
package struct ChildBand: Hashable, Sendable {
  package enum Cost: Hashable, Sendable {
    case price(Price)
    /// A share of one standard guest's price or, on a derived plan, of the supplement for each
    /// guest.
    case percent(Percent)
  }

  package let maxAge: Int
  package let cost: Cost

  package init(maxAge: Int, cost: Cost) {
    self.maxAge = maxAge
    self.cost = cost
  }
}

/// How a plan's prices follow another's.
package struct Derivation: Hashable, Sendable {
  package internal(set) var parent: Code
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
