/// A product that can be booked for a stay, and its price.
package struct Offer: Sendable {
  /// An index into the property's products.
  package let product: Int
  package let roomsLeft: Int
  package let total: Money
}

/// An offer with all that a quote says of it. It is a class so that sorting and writing offers copies no bill.
package final class DetailedOffer: Sendable {
  package let offer: Offer
  package let bill: Bill
  /// Those that can be had with it, in file order.
  package let extras: [ExtraOffer]

  init(offer: Offer, bill: consuming Bill, extras: consuming [ExtraOffer]) {
    self.offer = offer
    self.bill = bill
    self.extras = extras
  }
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

  /// The days that a stay and its alternatives lie in. The grids must hold `Property.daysRead(around:)` them.
  package static func days(for stay: Stay) -> Range<Day> {
    stay.checkIn - alternativeReach..<stay.checkOut + (alternativeReach + 1)
  }

  package init(_ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock) {
    self.init(withoutAlternatives: stay, for: criteria, in: grids, clock: clock)
    if offers.isEmpty { alternatives = Self.alternatives(to: stay, for: criteria, in: grids, clock: clock) }
  }

  /// Reads only around the stay's own `days`.
  init(withoutAlternatives stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock) {
    var availability = Availability(grids, nights: stay.nights, for: criteria, clock: clock)
    let review = StayReview(stay, in: grids)
    var found: [DetailedOffer] = []
    found.reserveCapacity(availability.products.count)
    availability.forEachBookable(review) { availability, product, roomsLeft in
      found.append(availability.details(of: product, roomsLeft: roomsLeft, review))
    }
    // The sort is stable, so product order breaks ties.
    let totals = found.map { $0.offer.total }
    offers = found.indices.sorted { totals[$0] < totals[$1] }.map { found[$0] }
    for product in availability.products where !availability.isBookable(product, stay) {
      unavailable.append((product.index, review.reasons(against: product, in: availability)))
    }
  }

  /// The offers alone, cheapest first. They read around the stay's own `days`.
  package static func totals(_ stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
    -> [Offer]
  {
    var availability = Availability(grids, nights: stay.nights, for: criteria, clock: clock)
    var offers: [Offer] = []
    offers.reserveCapacity(availability.products.count)
    availability.forEachBookable(StayReview(stay, in: grids)) { availability, product, roomsLeft in
      offers.append(Offer(product: product.index, roomsLeft: roomsLeft, total: availability.total(of: product, stay)))
    }
    // The sort is stable, so product order breaks ties.
    offers.sort { $0.total < $1.total }
    return offers
  }

  private static func alternatives(to stay: Stay, for criteria: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
    -> [PricedStay]
  {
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
    var rank: (Int, Int, Int, Int) { (abs(checkIn) + abs(checkOut), abs(checkOut - checkIn), checkIn, checkOut) }
  }

  private static let moves: [Move] = {
    let reach = -alternativeReach...alternativeReach
    let moves = reach.flatMap { checkIn in reach.map { checkOut in Move(checkIn: checkIn, checkOut: checkOut) } }
    return moves.sorted { $0.rank < $1.rank }
  }()
}

extension Availability {
  @inline(__always)
  fileprivate mutating func forEachBookable(
    _ review: StayReview, _ take: (inout Availability, Product, _ roomsLeft: Int) -> Void
  ) {
    var room = -1
    var roomsLeft = 0
    for product in products where isBookable(product, review.stay) {
      if product.room != room {
        room = product.room
        roomsLeft = review.roomsLeft(product)
      }
      take(&self, product, roomsLeft)
    }
  }

  @inline(__always)
  fileprivate mutating func details(of product: Product, roomsLeft: Int, _ review: StayReview) -> DetailedOffer {
    let property = grids.property
    let bill = bill(of: product, review.stay)
    let offer = Offer(product: product.index, roomsLeft: roomsLeft, total: bill.total)
    var extras: [ExtraOffer] = []
    for extra in product.extras {
      let maxCount = min(property.charges[extra].extra?.maxCount ?? 0, review.stockLeft(ofExtra: extra))
      guard maxCount > 0 else { continue }
      let amount = pricer.amount(ofExtra: extra, on: review.stay)
      extras.append(ExtraOffer(charge: extra, amount: amount, maxCount: maxCount))
    }
    return DetailedOffer(offer: offer, bill: bill, extras: extras)
  }
}
