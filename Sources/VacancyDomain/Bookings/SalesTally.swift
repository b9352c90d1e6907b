/// Changes to the rooms sold, summed by room type and month.
package struct SalesTally: Sendable {
  private struct Key: Hashable {
    let room: String
    let month: Month
  }

  private var sums: [Key: RoomsSold] = [:]

  package init(_ sold: [RoomsSold] = []) {
    for rooms in sold { sums[Key(room: rooms.room, month: rooms.month)] = rooms }
  }

  /// Counts a booking as it now is, in place of what it was.
  package mutating func replace(_ old: Booking?, with new: Booking?) {
    for claim in old?.claims ?? [] { add(claim, sign: -1) }
    for claim in new?.claims ?? [] { add(claim, sign: 1) }
  }

  private mutating func add(_ claim: Claim, sign: Int) {
    for month in claim.nights.months {
      let key = Key(room: claim.room, month: month)
      var rooms = sums.removeValue(forKey: key) ?? RoomsSold(room: claim.room, month: month)
      let first = month.firstDay
      for night in month.days.clamped(to: claim.nights) {
        if claim.isHeld {
          rooms.held[night - first] += sign * claim.count
        } else {
          rooms.booked[night - first] += sign * claim.count
        }
      }
      sums[key] = rooms
    }
  }

  /// The months of room types in which any count is not zero.
  package var rooms: [RoomsSold] {
    sums.values.filter { $0.booked.contains { $0 != 0 } || $0.held.contains { $0 != 0 } }
  }
}
