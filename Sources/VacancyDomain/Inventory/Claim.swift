/// Some rooms of one type, or pieces of one extra, that a booking takes for a run of nights.
package struct Claim: Hashable, Sendable {
  /// The key of the room type's code, or an extra's `stockKey`.
  package let room: String
  /// The key of the plan that a room is sold under. Where that product has an allotment, the room
  /// comes out of it.
  let holder: String?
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
    return Claim.all(
      room: room.room, plan: room.plan, extras: room.extras, nights: nights, count: room.count,
      isHeld: status == .held, endsStay: !staysOn(afterRoom: index))
  }

  /// Whether the guest's next nights are in the same room type, so that nothing is vacated.
  private func staysOn(afterRoom index: Int) -> Bool {
    guard index + 1 < rooms.count else { return false }
    let next = rooms[index + 1]
    return next.continuesStay && next.room == rooms[index].room && nightsKept(of: next) != nil
  }
}

extension Claim {
  /// The claim on a room, then one on each of its extras.
  static func all(
    room: Code, plan: Code?, extras: [BookedExtra], nights: Range<Day>, count: Int, isHeld: Bool,
    endsStay: Bool
  ) -> [Claim] {
    var claims: [Claim] = []
    claims.reserveCapacity(1 + extras.count)
    claims.append(
      Claim(
        room: room.key, holder: plan?.key, nights: nights, count: count, isHeld: isHeld,
        endsStay: endsStay))
    for extra in extras {
      let key = RoomsSold.stockKey(ofExtra: extra.code)
      claims.append(
        Claim(
          room: key, holder: nil, nights: nights, count: extra.count, isHeld: isHeld,
          endsStay: false))
    }
    return claims
  }

  func belongs(to product: Product, at property: Property) -> Bool {
    holder == property.plans[product.plan].code.key && room == property.rooms[product.room].code.key
  }
}
