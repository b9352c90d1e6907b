/// What the lodgings of one room type have in common, where allotments divide it into several.
///
/// On a night without its allotment, a product sells the same rooms as any other. So such lodgings
/// cannot be counted each on its own.
struct SharedRooms {
  /// Kept for somebody or not.
  let inAll: NightCounts
  let general: NightCounts
  /// 1 on the nights on which this lodging sells its own allotment, and otherwise 0.
  let hasAllotment: NightCounts

  /// Takes any of the lodging's products.
  init(of product: Product, over nights: Range<Day>, in grids: Grids, today: Day) {
    inAll = NightCounts(inAllOf: product.room, over: nights, in: grids)
    general = NightCounts(room: product.room, over: nights, in: grids, today: today)
    hasAllotment = NightCounts(allotmentsOf: product, over: nights, in: grids, today: today)
  }
}

extension [CombinationFinder.Lodging] {
  /// Whether the rooms that these lodgings share are enough for a party in each, given that they
  /// are for all but the last. A lodging may be listed more than once.
  func haveSharedRooms(for chosen: some BidirectionalCollection<Int>, _ stay: Stay) -> Bool {
    guard let last = chosen.last, let shared = self[last].shared else { return true }
    return self[last].nightsTaken(by: stay).allSatisfy { night in
      var inAll = 0
      var allotted = 0
      for index in chosen where self[index].room == self[last].room {
        inAll += 1
        allotted += self[index].shared?.hasAllotment[night] ?? 0
      }
      return inAll <= shared.inAll[night] && inAll - allotted <= shared.general[night]
    }
  }
}

extension CombinationFinder {
  /// Whether all parties can have a room, found by trying the ways to lodge them.
  func canLodgeAll(for stay: Stay) -> Bool {
    var confined: [[Int]] = []
    let parties = parties.span
    for party in parties.indices {
      let options = lodgings.indices.filter { index in
        let lengths = parties[party].lengths(of: lodgings[index].candidates, from: stay.checkIn)
        return lengths.contains(stay.length)
      }
      // The others cannot fill as many room types as there are parties, so this one need not be
      // tried. That keeps the search small.
      let roomTypes = Set(options.map { lodgings[$0].room })
      if roomTypes.count < parties.count { confined.append(options) }
    }
    var chosen: [Int] = []
    return canLodge(confined[...], after: &chosen, for: stay)
  }

  /// `waiting` has the lodgings that each of the remaining parties could book alone.
  private func canLodge(
    _ waiting: ArraySlice<[Int]>, after chosen: inout [Int], for stay: Stay
  ) -> Bool {
    guard let options = waiting.first else { return true }
    for option in options {
      chosen.append(option)
      defer { chosen.removeLast() }
      let wanted = chosen.count { $0 == option }
      guard lodgings[option].lengths(from: stay.checkIn, rooms: wanted).contains(stay.length),
        lodgings.haveSharedRooms(for: chosen, stay)
      else { continue }
      if canLodge(waiting.dropFirst(), after: &chosen, for: stay) { return true }
    }
    return false
  }
}
