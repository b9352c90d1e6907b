/// Some rooms of one type, or pieces of one extra, that a booking takes for a run of nights.
package struct Claim: Hashable, Sendable {
  /// The key of the room type's code, or an extra's `stockKey`.
  package let room: String
  package let nights: Range<Day>
  package let count: Int
  package let isHeld: Bool
  /// Whether the room is vacated afterwards, so that its turnover nights follow.
  package let endsStay: Bool
}

extension Booking {
  /// All that it takes from what is free.
  package var claims: [Claim] { rooms.indices.flatMap(claims(ofRoom:)) }

  /// The claim on one of its rooms, then one on each of that room's extras.
  func claims(ofRoom index: Int) -> [Claim] {
    let room = rooms[index]
    guard status.takesRooms, let nights = nightsKept(of: room) else { return [] }
    var staysOn = false
    if let next = rooms.dropFirst(index + 1).first {
      staysOn = next.continuesStay && next.room == room.room && nightsKept(of: next) != nil
    }
    return Claim.all(
      room: room.room, extras: room.extras, nights: nights, count: room.count,
      isHeld: status == .held,
      endsStay: !staysOn)
  }
}

extension Claim {
  /// The claim on a room, then one on each of its extras.
  static func all(
    room: Code, extras: [BookedExtra], nights: Range<Day>, count: Int, isHeld: Bool, endsStay: Bool
  )
    -> [Claim]
  {
    [Claim(room: room.key, nights: nights, count: count, isHeld: isHeld, endsStay: endsStay)]
      + extras.map { extra in
        Claim(
          room: RoomsSold.stockKey(ofExtra: extra.code), nights: nights, count: extra.count,
          isHeld: isHeld,
          endsStay: false)
      }
  }
}
