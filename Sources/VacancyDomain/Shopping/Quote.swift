/// A product that can be booked for a stay, and its price.
package struct Offer: Sendable {
  /// A place in the property's products.
  package let product: Int
  package let roomsLeft: Int
  package let total: Money
}

/// Every product's answer for one stay.
package struct Quote: Sendable {
  /// How far each end of an alternative may be from the one asked for.
  private static let alternativeReach = 7
  private static let maxAlternatives = 5

  /// Cheapest first, each with its bill.
  package private(set) var offers: [(offer: Offer, bill: Bill)] = []
  package private(set) var unavailable: [(product: Int, reasons: [Reason])] = []
  /// Nearby stays, where there is no offer.
  package private(set) var alternatives: [PricedStay] = []

  /// The days that a quote reads.
  package static func days(for stay: Stay) -> Range<Day> {
    stay.checkIn - alternativeReach..<stay.checkOut + (alternativeReach + 1)
  }

  package init(_ stay: Stay, for selection: ResolvedCriteria, in grids: Grids, clock: PropertyClock) {
    var availability = Availability(grids, nights: stay.nights, for: selection, clock: clock)
    let review = StayReview(stay, in: grids)
    let ranked = availability.offers(review)
    offers.reserveCapacity(ranked.count)
    for offer in ranked { offers.append((offer, availability.bill(of: grids.property.products[offer.product], stay))) }
    for product in availability.products where !availability.isBookable(product, stay) {
      unavailable.append((product.index, review.reasons(against: product, in: availability)))
    }
    if offers.isEmpty { alternatives = Self.alternatives(to: stay, for: selection, in: grids, clock: clock) }
  }

  /// The offers alone, cheapest first. They read the stay's own `days`.
  package static func totals(_ stay: Stay, for selection: ResolvedCriteria, in grids: Grids, clock: PropertyClock)
    -> [Offer]
  {
    var availability = Availability(grids, nights: stay.nights, for: selection, clock: clock)
    return availability.offers(StayReview(stay, in: grids))
  }

  /// The cheapest offer, if there is one that is not above `ceiling`. It reads the stay's `nights`.
  package static func cheapest(
    _ stay: Stay, upTo ceiling: Money?, for selection: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  ) -> PricedStay? {
    var availability = Availability(grids, nights: stay.nights, for: selection, clock: clock)
    return availability.cheapest(for: stay, upTo: ceiling)
  }

  /// The moves of check-in and check-out that an alternative may make, in order of preference.
  private static let moves: [(checkIn: Int, checkOut: Int)] = {
    let reach = -alternativeReach...alternativeReach
    let rank = { (move: (Int, Int)) in (abs(move.0) + abs(move.1), abs(move.1 - move.0), move.0, move.1) }
    return reach.flatMap { checkIn in reach.map { (checkIn, $0) } }.sorted { rank($0) < rank($1) }
  }()

  private static func alternatives(
    to stay: Stay, for selection: ResolvedCriteria, in grids: Grids, clock: PropertyClock
  )
    -> [PricedStay]
  {
    var availability = Availability(grids, nights: days(for: stay), for: selection, clock: clock)
    var found: [PricedStay] = []
    for move in moves where found.count < maxAlternatives {
      let length = stay.length + move.checkOut - move.checkIn
      guard Stay.allowedNights.contains(length),
        let offer = availability.cheapest(for: Stay(checkIn: stay.checkIn + move.checkIn, length: length))
      else { continue }
      found.append(offer)
    }
    return found
  }
}

extension Availability {
  fileprivate mutating func offers(_ review: StayReview) -> [Offer] {
    var offers: [Offer] = []
    offers.reserveCapacity(products.count)
    var room = (index: -1, left: 0)
    for product in products where isBookable(product, review.stay) {
      if product.room != room.index { room = (product.room, review.roomsLeft(product)) }
      offers.append(Offer(product: product.index, roomsLeft: room.left, total: total(of: product, review.stay)))
    }
    // The sort is stable, so product order breaks ties.
    offers.sort { $0.total < $1.total }
    return offers
  }
}
