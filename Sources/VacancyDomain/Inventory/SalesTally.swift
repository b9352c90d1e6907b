/// Changes to the rooms sold, summed by room type, holder and month.
package struct SalesTally: Sendable {
  private struct Key: Hashable {
    let room: String
    var holder: String?
    let month: Month
  }

  private var sums: [Key: RoomsSold] = [:]

  package init(_ sold: [RoomsSold] = []) {
    for rooms in sold { sums[Key(room: rooms.room, month: rooms.month)] = rooms }
  }

  /// The months of room types and extras in which any count is not zero.
  package var rooms: [RoomsSold] { summed(withPickUp: false) }

  /// The same, and each product's pick-up beside them.
  package var roomsAndPickUp: [RoomsSold] { summed(withPickUp: true) }

  private func summed(withPickUp: Bool) -> [RoomsSold] {
    var totals: [Key: RoomsSold] = [:]
    func count(_ sold: RoomsSold) {
      let key = Key(room: sold.room, month: sold.month)
      totals[key] = totals[key]?.adding(sold) ?? sold
    }
    for (key, sold) in sums where withPickUp || !sold.isPickUp {
      count(sold)
      guard withPickUp, let holder = key.holder else { continue }
      var pickUp = sold
      pickUp.room = RoomsSold.stockKey(of: Series(room: key.room, plan: holder))
      count(pickUp)
    }
    return totals.values.filter { !$0.isEmpty }
  }

  /// Counts a booking as it now is, in place of what it was.
  package mutating func replace(_ old: Booking?, with new: Booking?) {
    for claim in old?.claims ?? [] { add(claim, sign: -1) }
    for claim in new?.claims ?? [] { add(claim, sign: 1) }
  }

  private mutating func add(_ claim: Claim, sign: Int) {
    let change = sign * claim.count
    for month in claim.nights.months {
      let first = month.firstDay
      update(claim, in: month) { sold in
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
      update(claim, in: month) { sold in
        sold.leaving[end - sold.leavingDays.lowerBound] += change
      }
    }
  }

  private mutating func update(
    _ claim: Claim, in month: Month, _ change: (inout RoomsSold) -> Void
  ) {
    let key = Key(room: claim.room, holder: claim.holder, month: month)
    change(&sums[key, default: RoomsSold(room: claim.room, month: month)])
  }
}
