/// New rooms for the whole stay.
extension Rearrangement {
  private typealias Asked = (order: RoomOrder, nights: Range<Day>)

  func replacingRooms(with orders: [RoomOrder]) throws -> [Itinerary] {
    let asked: [Asked] = try orders.map { ($0, try $0.nights(within: nights)) }
    let formerIndices = pair(asked)
    var leftOver = Set(booking.rooms.indices).subtracting(formerIndices.compactMap(\.self))

    // A plan that comes with some other edit may only be there because every order needs one.
    let asksNothingElse = zip(asked, formerIndices).allSatisfy { asked, index in
      index.map {
        booking.rooms[$0].satisfies(asked.order) && booking.rooms[$0].nights == asked.nights
      } == true
    }

    /// Whether a room continued the one before it in the booking, and the two orders that carry
    /// them on still meet.
    func continuesPrevious(_ index: Int) -> Bool {
      guard index > 0, let former = formerIndices[index], formerIndices[index - 1] == former - 1
      else { return false }
      return booking.rooms[former].continuesStay
        && asked[index - 1].nights.upperBound == asked[index].nights.lowerBound
    }

    var itineraries: [Itinerary] = []
    for (index, (order, nights)) in asked.enumerated() {
      guard let formerIndex = formerIndices[index] else {
        itineraries.append(
          Itinerary(legs: [.open(OpenLeg(order, nights: nights, roomIndex: index))]))
        continue
      }
      let former = booking.rooms[formerIndex]
      // The other parts of its stay that nothing carries on give it their nights' prices.
      let absorbed = booking.roomIndices(inStayOf: formerIndex).filter { part in
        leftOver.contains(part) && booking.rooms[part].nights.overlaps(nights)
      }
      leftOver.subtract(absorbed)

      let followsOn = continuesPrevious(index)
      let isSame =
        former.satisfies(order) && former.nights == nights && former.continuesStay == followsOn
      let getsPlan =
        former.plan == nil && asksNothingElse && leftOver.isEmpty && !booking.status.hasArrived
      let parts = [former] + absorbed.map { booking.rooms[$0] }
      let leg: Itinerary.Leg =
        isSame && !change.reprice && !getsPlan
        ? .settled(former)
        : .open(OpenLeg(order, nights: nights, carryingOn: parts, roomIndex: index))

      if followsOn, var itinerary = itineraries.popLast() {
        itinerary.legs.append(leg)
        itinerary.formerNights = itinerary.formerNights.map {
          $0.lowerBound..<former.nights.upperBound
        }
        itineraries.append(itinerary)
      } else {
        // A new product is tested as a new stay is.
        itineraries.append(
          Itinerary(legs: [leg], formerNights: former.isOfProduct(of: order) ? former.nights : nil))
      }
    }
    return itineraries
  }

  /// For each room that is asked for, the index of the one that it carries on: the one with its
  /// id, or else the most alike. Where ids are given, one without is not taken for a move.
  private func pair(_ asked: [Asked]) -> [Int?] {
    let rooms = booking.rooms
    let namesRooms = asked.contains { $0.order.id != nil }
    return asked.pairedWith(
      Array(rooms.indices),
      by: [
        { new, old in new.order.id == rooms[old].id },
        { new, old in rooms[old].satisfies(new.order) && rooms[old].nights == new.nights },
        { new, old in rooms[old].isOfProduct(of: new.order) && rooms[old].party == new.order.party
        },
        { new, old in rooms[old].isOfProduct(of: new.order) },
        { new, old in !namesRooms && rooms[old].room == new.order.room },
        { new, old in !namesRooms && rooms[old].party == new.order.party },
        { _, _ in !namesRooms },
      ])
  }
}
