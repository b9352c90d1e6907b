/// A room of a booking on one night.
package struct OccupiedRoom: Sendable {
  package let booking: Booking
  package let room: BookedRoom
  package let units: [String]

  package var heads: HeadCount {
    let children = room.party.childAges.count + room.childrenWithoutAge
    return HeadCount(
      rooms: room.count, adults: room.party.adults * room.count, children: children * room.count)
  }
}

package struct HeadCount: Hashable, Sendable {
  package var rooms = 0
  package var adults = 0
  package var children = 0

  static func += (sum: inout HeadCount, more: HeadCount) {
    sum.rooms += more.rooms
    sum.adults += more.adults
    sum.children += more.children
  }
}

/// Whom the kitchen caters for on one side of a night. Plans and extras say what they have booked.
package struct Sitting: Sendable {
  package let rooms: [OccupiedRoom]

  /// Another system may have sold a room under no plan.
  package var plans: [(plan: Code?, heads: HeadCount)] {
    var totals: [Code?: HeadCount] = [:]
    for occupied in rooms { totals[occupied.room.plan, default: HeadCount()] += occupied.heads }
    return totals.sorted { $0.key?.key ?? "" < $1.key?.key ?? "" }.map { ($0.key, $0.value) }
  }

  package var extras: [(code: Code, count: Int, heads: HeadCount)] {
    var counts: [Code: Int] = [:]
    var totals: [Code: HeadCount] = [:]
    for occupied in rooms {
      for extra in occupied.room.extras {
        counts[extra.code, default: 0] += extra.count * occupied.room.count
        totals[extra.code, default: HeadCount()] += occupied.heads
      }
    }
    return totals.sorted { $0.key.key < $1.key.key }.map { ($0.key, counts[$0.key] ?? 0, $0.value) }
  }
}

extension DeskDay {
  /// Those who slept here last night.
  package var morning: Sitting { Sitting(rooms: occupiedRooms(on: day - 1)) }
  /// Those who sleep here tonight.
  package var evening: Sitting { Sitting(rooms: occupiedRooms(on: day)) }

  func occupiedRooms(on night: Day) -> [OccupiedRoom] {
    bookings.flatMap { booking in
      // Overdue guests spent last night in the rooms of their last booked one.
      let night = isOverdue(booking) && night < day ? booking.checkOut - 1 : night
      let rooms = booking.rooms.filter { booking.nightsKept(of: $0)?.contains(night) == true }
      return rooms.map { room in
        let placed = booking.units(of: room, among: booking.placements)
        let units = placed.filter { $0.nights.contains(night) }.compactMap(\.unit)
        return OccupiedRoom(booking: booking, room: room, units: units)
      }
    }
  }
}
