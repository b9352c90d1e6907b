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

  /// The months of room types in which any count is not zero.
  package var rooms: [RoomsSold] { sums.values.filter { !$0.isEmpty } }

  /// Counts a booking as it now is, in place of what it was.
  package mutating func replace(_ old: Booking?, with new: Booking?) {
    for claim in old?.claims ?? [] { add(claim, sign: -1) }
    for claim in new?.claims ?? [] { add(claim, sign: 1) }
  }

  private mutating func add(_ claim: Claim, sign: Int) {
    let change = sign * claim.count
    for month in claim.nights.months {
      let first = month.firstDay
      update(claim.room, in: month) { sold in
        for night in month.days.clamped(to: claim.nights) {
          if claim.isHeld {
            sold.held[night - first] += change
          } else {
            sold.booked[night - first] += change
          }
        }
      }
    }
    guard claim.endsStay else { return }
    let end = claim.nights.upperBound
    for month in (end..<end + Limits.turnoverNights).months {
      update(claim.room, in: month) { sold in
        sold.leaving[end - sold.leavingDays.lowerBound] += change
      }
    }
  }

  private mutating func update(_ room: String, in month: Month, _ change: (inout RoomsSold) -> Void)
  {
    change(&sums[Key(room: room, month: month), default: RoomsSold(room: room, month: month)])
  }
}
