/// Tells where a booking takes rooms that allotments deny it. As with any stock, it is tested only
/// on what it takes beyond what it had.
struct AllotmentShortage {
  /// From grids that count `demand`, and not `former`.
  let rooms: RoomGrid
  let allotments: AllotmentGrid
  let property: Property
  let demand: Demand
  let former: Demand
  let today: Day

  func denies(_ claim: Claim, on night: Day) -> Bool {
    guard let room = property.roomIndex(key: claim.room) else { return false }
    let day = night - allotments.firstDay
    let rows = allotments.rows.filter { $0.nights.contains(day) }
    let own = rows.first { claim.belongs(to: property.products[$0.product], at: property) }
    if let own, gain(of: own, on: night) > 0 {
      if own.balances[day] < 0 || isReleased(own, day: day) { return true }
    }
    let standing = rows.filter { !isReleased($0, day: day) }
    return property.beds(of: room).contains { bed in
      takesKeptRooms(of: bed.room, on: night, from: standing)
    }
  }

  /// Whether fewer rooms of a type are kept for nobody than before, and fewer than none.
  ///
  /// A booking that leaves an allotment for general sale takes no more rooms, but its old room is
  /// kept again. One that picks up a room takes one more, and one fewer is kept.
  private func takesKeptRooms(of room: Int, on night: Day, from rows: [AllotmentGrid.Row]) -> Bool {
    let day = night - allotments.firstDay
    let slot = Demand.Slot(item: .room(room), night: night)
    var after = rooms.balance(of: slot.item, day: day)
    var before = after + demand[slot] - former[slot]
    for row in rows {
      let beds = property.beds(of: property.products[row.product].room)
      guard let bed = beds.first(where: { $0.room == room }) else { continue }
      after -= bed.count * max(0, row.balances[day])
      before -= bed.count * max(0, row.balances[day] + gain(of: row, on: night))
    }
    return after < min(0, before)
  }

  /// How many more rooms the booking picks up than it did.
  private func gain(of row: AllotmentGrid.Row, on night: Day) -> Int {
    let product = property.products[row.product]
    func rooms(in demand: Demand) -> Int {
      let claims = demand.pickUp(of: product, at: property)
      return claims.filter { $0.nights.contains(night) }.map(\.count).reduce(0, +)
    }
    return rooms(in: demand) - rooms(in: former)
  }

  private func isReleased(_ row: AllotmentGrid.Row, day: Int) -> Bool {
    allotments.isReleased(row, day: day, at: property, on: today)
  }
}
