/// One blocked room on one night that a channel may only be handing back: when the block first
/// appeared, the feed that the channel reads had already closed the night, and the channel did not
/// mark it as a reservation.
///
/// It blocks like any other, since it may be a stay. But if it were passed on, two channels could
/// keep a cancelled stay alive between them, each closing the night because the other does.
package struct Echo: Hashable, Sendable {
  /// A block that outlasts its cause by this long is a stay: the channel has had time to read its
  /// feed again.
  private static let secondsWithheld = 6 * 3600

  /// The room type and the feed.
  package let series: Series
  package let night: Day
  /// When it appeared, or when its cause last went.
  package var causeSeenAt: Instant

  package init(series: Series, night: Day, causeSeenAt: Instant) {
    self.series = series
    self.night = night
    self.causeSeenAt = causeSeenAt
  }

  /// Whether it is taken for a stay, provided that its cause is not there now.
  func hasWaited(until now: Instant) -> Bool { waitEnds <= now }

  package var waitEnds: Instant { causeSeenAt.adding(seconds: Self.secondsWithheld) }
}

extension Property {
  package typealias LiftedClosure = (rooms: [String], nights: [Day])

  /// The nights that a booking no longer takes, turnover included, with the keys of the room types
  /// that it may have closed on them.
  package func closuresLifted(from old: Booking, to new: Booking) -> [LiftedClosure] {
    let before = old.claims
    let after = new.claims
    return rooms.indices.compactMap { index in
      let taken = roomsTaken(of: rooms[index], by: before)
      guard !taken.isEmpty else { return nil }
      let kept = roomsTaken(of: rooms[index], by: after)
      let nights = Set(
        taken.filter { held, count in kept[held, default: 0] < count }.map(\.key.night))
      guard !nights.isEmpty else { return nil }
      let keys = roomsSharingBeds(with: index).map(\.code.key)
      return (rooms: keys, nights: Array(nights))
    }
  }

  /// A booking that moves into an allotment frees a room for general sale, so holders count apart.
  private struct HeldNight: Hashable {
    let night: Day
    let holder: String?
  }

  private func roomsTaken(of room: RoomType, by claims: [Claim]) -> [HeldNight: Int] {
    var taken: [HeldNight: Int] = [:]
    for claim in claims where claim.room == room.code.key {
      for night in claim.nights.lowerBound..<claim.nights.upperBound + room.turnoverNights {
        taken[HeldNight(night: night, holder: claim.holder), default: 0] += claim.count
      }
    }
    return taken
  }

  /// The room type itself, its parts, and the wholes that have it or one of its parts.
  func roomsSharingBeds(with index: Int) -> [RoomType] {
    let beds = Set(rooms[index].parts.map(\.room) + [rooms[index].code])
    return rooms.filter { room in
      beds.contains(room.code) || room.parts.contains { beds.contains($0.room) }
    }
  }
}
