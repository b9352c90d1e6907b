/// A product that can be booked for a stay, and its price.
package struct Offer: Sendable {
  /// An index into the property's products.
  package let product: Int
  package let roomsLeft: Int
  package let total: Money
}

/// An offer with all that a quote says of it.
package struct DetailedOffer: Sendable {
  package let offer: Offer
  package let bill: Bill
  /// Those that can be had with it, in file order.
  package let extras: [ExtraOffer]
}

/// Every product's answer for one stay.
package struct Quote: Sendable {
  /// How far each end of an alternative may be from the one asked for.
  private static let alternativeReach = 7
  private static let maxAlternatives = 5

  /// Cheapest first.
  package private(set) var offers: [DetailedOffer] = []
  package private(set) var unavailable: [(product: Int, reasons: [Reason])] = []
  /// Nearby stays, where there is no offer.
  package private(set) var alternatives: [PricedStay] = []

  /// The days that a stay and its alternatives lie in. The grids must hold
  /// `Property.daysRead(around:)` them.
  package static func days(for stay: Stay) -> Range<Day> {
    stay.checkIn - alternativeReach..<stay.checkOut + (alternativeReach + 1)
  }

  package init(_ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
  {
    self.init(withoutAlternatives: Quoter(stay, for: criteria, in: grids, clock: clock))
    if offers.isEmpty {
      alternatives = Self.alternatives(to: stay, for: criteria, in: grids, clock: clock)
    }
  }

  init(withoutAlternatives quoter: Quoter) {
    var found: [DetailedOffer] = []
    quoter.forEachOffer { offer, bill, extras in
      let named = Bill(bill, at: quoter.property)
      found.append(DetailedOffer(offer: offer, bill: named, extras: copy extras))
    }
    let order = found.map(\.offer).cheapestFirst
    offers = order.map { found[$0] }
    unavailable = quoter.unavailable
  }

  /// The offers alone, cheapest first. They read around the stay's own `days`.
  package static func totals(
    _ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> [Offer] {
    Quoter(stay, for: criteria, in: grids, clock: clock).totals
  }

  /// Nearby stays that can be booked, for one that cannot.
  package static func alternatives(
    to stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> [PricedStay] {
    var availability = Availability(grids, nights: days(for: stay), for: criteria, clock: clock)
    var found: [PricedStay] = []
    for move in moves where found.count < maxAlternatives {
      let length = stay.length + move.checkOut - move.checkIn
      guard Stay.allowedNights.contains(length) else { continue }
      let moved = Stay(checkIn: stay.checkIn + move.checkIn, length: length)
      if let offer = availability.cheapest(for: moved) { found.append(offer) }
    }
    return found
  }

  /// By how many days an alternative shifts each end of the stay.
  private struct Move {
    let checkIn: Int
    let checkOut: Int

    /// Smaller moves come first, then those that change the length least, then earlier ones.
    var rank: (Int, Int, Int, Int) {
      let distance = abs(checkIn) + abs(checkOut)
      let changeOfLength = abs(checkOut - checkIn)
      return (distance, changeOfLength, checkIn, checkOut)
    }
  }

  private static let moves: [Move] = {
    let reach = -alternativeReach...alternativeReach
    let moves = reach.flatMap { checkIn in
      reach.map { checkOut in Move(checkIn: checkIn, checkOut: checkOut) }
    }
    return moves.sorted { $0.rank < $1.rank }
  }()
}
