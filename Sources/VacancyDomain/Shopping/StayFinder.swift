/// Finds the stays that can be booked within a run of nights: for one party, or for a combination
/// of parties. Calendars and check-outs are built on it.
protocol StayFinder {
  /// Exactly the lengths that can be booked from a day.
  func lengths(from checkIn: Day) -> StayLengths

  mutating func cheapest(for stay: Stay) -> PricedStay?

  /// The stay that a calendar shows for a day. Takes some or all of that day's `lengths`.
  mutating func leadingStay(from checkIn: Day, among lengths: StayLengths) -> PricedStay?

  /// Why a stay that cannot be booked is refused.
  func reasons(against stay: Stay) -> [Reason]

  /// What a calendar says of a night.
  func status(of night: Day) -> (status: CalendarDay.Status, roomsLeft: Int)
}

extension Availability: StayFinder {
  @inline(__always)
  func lengths(from checkIn: Day) -> StayLengths { lengths(of: products.indices, from: checkIn) }

  /// The lengths that any of these can be booked for. `candidates` are indices into `products`.
  @inline(__always)
  func lengths(of candidates: Range<Int>, from checkIn: Day) -> StayLengths {
    var lengths = StayLengths.none
    let night = checkIn - nights.lowerBound
    for candidate in candidates {
      lengths = lengths | cell(of: listings[candidate], night: night).lengths
    }
    return lengths
  }

  mutating func cheapest(for stay: Stay) -> PricedStay? { cheapest(for: stay, upTo: nil) }

  /// Of each product's shortest stay, the one with the lowest total per night.
  mutating func leadingStay(from checkIn: Day, among lengths: StayLengths) -> PricedStay? {
    cheapest(of: products.indices, from: checkIn, among: lengths, beating: nil)
  }

  func reasons(against stay: Stay) -> [Reason] { fewestReasons(against: stay, among: products) }

  /// The reasons of the product that has the fewest, or of the first of equals.
  func fewestReasons(against stay: Stay, among products: [Product]) -> [Reason] {
    let review = StayReview(stay, in: grids, today: clock.today)
    var fewest: [Reason] = []
    // A refused stay has at least one reason, so nothing improves on one.
    for product in products where fewest.count != 1 {
      let reasons = review.reasons(against: product, in: self)
      if fewest.isEmpty || reasons.count < fewest.count { fewest = reasons }
    }
    return fewest
  }

  func status(of night: Day) -> (status: CalendarDay.Status, roomsLeft: Int) {
    let rooms = grids.roomsOnSale(in: night.month, on: clock.today)
    let day = night.indexInMonth
    let nightIndex = night - nights.lowerBound
    var lastRoomOnSale: Int?
    var roomsLeft = 0
    // A room type counts once, however many of its products are on sale.
    for listing in listings where listing.room != lastRoomOnSale {
      guard cell(of: listing, night: nightIndex).isOnSale else { continue }
      lastRoomOnSale = listing.room
      let free =
        holders.isEmpty
        ? rooms.free(room: listing.room, day: day)
        : mostFree(of: listing.room, on: night, in: rooms)
      if free >= criteria.rooms { roomsLeft += free }
    }
    if roomsLeft > 0 { return (.open, roomsLeft) }
    return (lastRoomOnSale == nil ? .closed : .soldOut, 0)
  }

  /// The most that any one of a room type's products that are on sale can sell on a night.
  private func mostFree(of room: Int, on night: Day, in rooms: RoomsOnSale) -> Int {
    let day = night.indexInMonth
    var most = 0
    for index in listings.indices where listings[index].room == room {
      guard cell(of: listings[index], night: night - nights.lowerBound).isOnSale else { continue }
      most = max(most, rooms.free(for: products[index], day: day))
    }
    return most
  }
}
