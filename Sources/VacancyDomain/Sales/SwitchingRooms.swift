/// New rooms from a night onwards.
extension Rearrangement {
  private typealias Asked = (index: Int, order: RoomOrder)

  /// A stay that reaches the night and has no order ends there. An order without a stay starts
  /// there.
  func applying(_ orders: [RoomOrder], from night: Day) throws -> [Itinerary] {
    let stays = try booking.stays.map { (rooms: $0, parts: try redated($0)) }
    let lasting = stays.indices.filter { stays[$0].parts.contains { $0.nights.upperBound > night } }
    let asked = try withoutFinishedRooms(orders, among: stays.map(\.parts), before: night)
    let stayIndices = pair(asked, with: lasting, of: stays.map(\.rooms))

    var itineraries: [Itinerary] = []
    for (index, stay) in stays.enumerated() {
      let own = stayIndices.firstIndex(of: index).map { asked[$0] }
      let roomIndex = own?.index ?? index
      let legs =
        lasting.contains(index)
        ? try legs(
          of: stay.rooms, as: stay.parts, switchingTo: own?.order, from: night, roomIndex: roomIndex
        )
        : try legs(keeping: stay.parts, of: stay.rooms, roomIndex: roomIndex)
      if !legs.isEmpty {
        itineraries.append(Itinerary(legs: legs, formerNights: stay.rooms.nights))
      }
    }
    for case ((let index, let order), nil) in zip(asked, stayIndices) {
      guard order.id == nil else {
        throw InvalidOrder(
          """
          From \(night) on, give one room for each stay that goes on. \
          Two of these are of one stay.
          """
        )
      }
      let nights = try order.nights(within: night..<nights.upperBound)
      itineraries.append(Itinerary(legs: [.open(OpenLeg(order, nights: nights, roomIndex: index))]))
    }
    return itineraries
  }

  /// A caller may send back every room that it read. Those that are over, and unchanged, ask for
  /// nothing.
  private func withoutFinishedRooms(
    _ orders: [RoomOrder], among stays: [[StayPart]], before night: Day
  ) throws
    -> [Asked]
  {
    try orders.enumerated().filter { _, order in
      guard let stay = stays.first(where: { $0.contains { $0.room.id == order.id } }),
        let named = stay.first(where: { $0.room.id == order.id }), named.nights.upperBound <= night
      else { return true }
      let later = stay.filter { $0.nights.upperBound > night }.map(\.room.id)
      let standsForStay = !later.isEmpty && !orders.contains { $0.id.map(later.contains) == true }
      if standsForStay || named.room.satisfies(order) { return standsForStay }
      throw InvalidOrder(
        "Room \(named.room.id) ends before \(night). To change it, give an earlier night as from.")
    }.map { ($0.offset, $0.element) }
  }

  /// For each order, the index of its stay: by the id of any of its rooms or, with no ids, by
  /// position.
  private func pair(_ asked: [Asked], with lasting: [Int], of stays: [[BookedRoom]]) -> [Int?] {
    let namesRooms = change.rooms?.contains { $0.id != nil } == true
    return asked.pairedWith(
      lasting,
      by: [
        { new, old in stays[old].contains { $0.id == new.order.id } },
        { _, _ in !namesRooms },
        { new, old in new.order.id == nil && stays[old].last?.isOfProduct(of: new.order) == true },
      ])
  }

  /// The legs of one stay: those before the night as they were, then one for the order, if there is
  /// one.
  private func legs(
    of stay: [BookedRoom], as parts: [StayPart], switchingTo order: RoomOrder?, from night: Day,
    roomIndex: Int
  ) throws -> [Itinerary.Leg] {
    let later = parts.filter { $0.nights.upperBound > night }
    let start = max(night, later[0].nights.lowerBound)
    let end = later[later.count - 1].nights.upperBound
    if let order, order.checkOut == nil || order.checkOut == end, !change.reprice,
      later.allSatisfy({ $0.room.satisfies(order) })
    {
      return try legs(keeping: parts, of: stay, roomIndex: roomIndex)
    }

    var legs: [Itinerary.Leg] = try parts.filter { $0.nights.lowerBound < start }.map {
      room, nights in
      let earlier = nights.lowerBound..<min(start, nights.upperBound)
      if earlier.lowerBound == room.nights.lowerBound, earlier.upperBound <= room.nights.upperBound
      {
        let arrival = stay.nights.lowerBound
        return .settled(
          room.ending(on: earlier.upperBound, arriving: arrival, today: today, in: property.zone))
      }
      return .open(
        OpenLeg(
          try room.order(at: property), nights: earlier, carryingOn: [room], roomIndex: roomIndex))
    }
    guard var order else { return legs }
    if let checkIn = order.checkIn, checkIn > start {
      throw InvalidOrder(
        "A room that the guest moves to starts on \(start). Leave out its check_in.")
    }
    order.checkIn = start
    order.checkOut = order.checkOut ?? end
    let laterRooms = later.map(\.room)
    let alikeFirst =
      laterRooms.filter { $0.isOfProduct(of: order) }
      + laterRooms.filter { !$0.isOfProduct(of: order) }
    var leg = OpenLeg(
      order, nights: try order.nights(within: nights), carryingOn: alikeFirst, roomIndex: roomIndex)
    leg.isSplitOff = !legs.isEmpty
    legs.append(.open(leg))
    return legs
  }
}
