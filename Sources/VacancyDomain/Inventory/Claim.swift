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
  package var claims: [Claim] {
    guard status.takesRooms else { return [] }
    return rooms.indices.flatMap { index -> [Claim] in
      guard let nights = nightsKept(of: rooms[index]) else { return [] }
      let next = index + 1 < rooms.count && nightsKept(of: rooms[index + 1]) != nil ? rooms[index + 1] : nil
      let staysOn = next?.continuesStay == true && next?.room == rooms[index].room
      return Claim.all(
        room: rooms[index].room, extras: rooms[index].extras, nights: nights, count: rooms[index].count,
        isHeld: status == .held, endsStay: !staysOn)
    }
  }
}

extension Claim {
  /// The claim on a room, then one on each of its extras.
  static func all(room: Code, extras: [BookedExtra], nights: Range<Day>, count: Int, isHeld: Bool, endsStay: Bool)
    -> [Claim]
  {
    [Claim(room: room.key, nights: nights, count: count, isHeld: isHeld, endsStay: endsStay)]
      + extras.map { extra in
        Claim(
          room: RoomsSold.stockKey(ofExtra: extra.code), nights: nights, count: extra.count, isHeld: isHeld,
          endsStay: false)
      }
  }
}
