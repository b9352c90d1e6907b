/// Which nights a restated total is for, and how much of it they get.
extension Restatement {
  /// Another system's total follows the dates that another system gives. Where the hotel moves
  /// them, new nights come on top at our prices, as they do at the desk.
  var spreadsTotal: Bool {
    if fields.contains(.total) { return true }
    return !isOurEdit && nights != old.nights && old.contains(where: \.hasInclusiveNights)
  }

  /// The nights that another system's total is for. A night that has a share of the old total is
  /// always one, or that share would be owed on top. Those that the desk has added or priced are
  /// not, unless a new total takes them in.
  func nightsOfTotal() -> [Day] {
    nights.filter { night in
      guard let former = old.first(where: { $0.nights.contains(night) }) else { return true }
      let kind = former.priceKind(ofNight: night - former.nights.lowerBound)
      return kind == .inclusive || fields.contains(.total) && stated.nights.contains(night)
    }
  }

  /// Where the desk has taken off some of the stated nights, their shares go with them.
  func total(over covered: [Day]) -> Money {
    guard let total = stated.total else { return old.inclusiveTotal }
    let shares = zip(stated.nights, total.spread(over: stated.nights.count))
    let covered = Set(covered)
    return shares.filter { covered.contains($0.0) }.reduce(0) { $0 + Money($1.1) }
  }

  /// A total typed into our own export is a price that the desk agrees, so the room keeps its
  /// charges. This finds the price that comes to the total with them. `nil` if there is none.
  func roomsAtAgreedTotal(sharedAmong open: [Day], closedUntil: Day?, grids: GridSource)
    throws
    -> [BookedRoom]?
  {
    let hasOurPrices = !old.contains(where: \.hasInclusiveNights)
    guard isOurEdit, hasOurPrices, fields.contains(.total), let total = stated.total,
      let first = open.first
    else { return nil }
    let rates = try grids(nights)
    func rooms(at amount: Price) throws -> (rooms: [BookedRoom], shortfall: Money) {
      var legs = legs(switchingOn: closedUntil)
      let shares = Dictionary(uniqueKeysWithValues: zip(open, amount.spread(over: open.count)))
      for index in legs.indices { legs[index].agreedNights = shares }
      let rooms = try price(legs, inclusive: [], closedUntil: closedUntil, rates: rates)
      return (rooms, rooms.reduce(Money(total)) { $0 - $1.bill.total })
    }

    guard total >= 0, try rooms(at: 0).shortfall >= 0 else { return nil }
    var (low, high) = (Price(0), total)
    while low < high {
      let middle = high - (high - low) / 2
      if try rooms(at: middle).shortfall >= 0 { low = middle } else { high = middle - 1 }
    }
    var (found, shortfall) = try rooms(at: low)
    // A percent that is rounded can step over the total.
    found.add(Price(clamping: shortfall), to: first)
    return found
  }
}
