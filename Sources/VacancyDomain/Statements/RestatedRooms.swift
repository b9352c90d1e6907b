/// The parts into which a restated stay falls, and their prices.
extension Restatement {
  /// The first night of the whole stay, of which these rooms may be a later part.
  var arrival: Day { earlierParts.first?.nights.lowerBound ?? nights.lowerBound }

  private var earlierParts: [BookedRoom] {
    let parts = booking.rooms[
      booking.roomIndices(inStayOf: indices.lowerBound).lowerBound..<indices.lowerBound]
    return parts.last?.nights.upperBound == nights.lowerBound ? Array(parts) : []
  }

  /// A new room type, plan or party applies to the nights that have not been slept, if there are
  /// any.
  func legs(switchingOn closedUntil: Day?) -> [OpenLeg] {
    let firstNight = closedUntil.flatMap { nights.contains($0) ? $0 : nil } ?? nights.lowerBound
    return old.parts(within: nights).flatMap { room, nights -> [OpenLeg] in
      let same = leg(for: room, nights: nights, isRestated: false)
      let restated = leg(for: room, nights: nights, isRestated: true)
      let differs = restated.order != same.order || restated.count != same.count
      guard differs, nights.upperBound > firstNight else { return [same] }
      guard nights.lowerBound < firstNight else { return [restated] }
      return [
        leg(for: room, nights: nights.lowerBound..<firstNight, isRestated: false),
        leg(for: room, nights: firstNight..<nights.upperBound, isRestated: true),
      ]
    }
  }

  private func leg(for room: BookedRoom, nights: Range<Day>, isRestated: Bool) -> OpenLeg {
    var former = room
    var order = room.sameOrder
    if isRestated {
      let merged = merged(with: room)
      order.room = merged.room
      order.plan = merged.plan
      order.party = Party(adults: merged.adults ?? 0, childAges: merged.childAges ?? [])
      // A block's total is for all of its rooms, however many they are.
      former.count = merged.count
    }
    var leg = OpenLeg(order, nights: nights, carryingOn: [former], roomIndex: 0)
    leg.extras = room.extras
    leg.count = former.count
    return leg
  }

  /// A room with the fields that are news.
  private func merged(with room: BookedRoom) -> BookingFacts.Room {
    var merged = BookingFacts.Room(
      room: fields.contains(.room) ? stated.room : room.room, nights: nights)
    merged.plan = fields.contains(.plan) ? stated.plan : room.plan
    merged.adults = fields.contains(.adults) ? stated.adults : room.party.adults
    merged.childAges = fields.contains(.childAges) ? stated.childAges : room.party.childAges
    merged.childrenWithoutAge =
      fields.contains(.childrenWithoutAge) ? stated.childrenWithoutAge : room.childrenWithoutAge
    merged.count = fields.contains(.count) ? stated.count : room.count
    return merged
  }

  func price(_ legs: [OpenLeg], inclusive: Set<Day>, closedUntil: Day?, rates: Grids) throws
    -> [BookedRoom]
  {
    let property = occasion.property
    var itinerary = Itinerary(legs: earlierParts.map { .settled($0) } + legs.map { .open($0) })
    let keeping = PriceKeeping(closedUntil: closedUntil)
    return try legs.enumerated().map { index, leg in
      var leg = leg
      leg.inclusiveNights = inclusive.filter(leg.nights.contains)
      let plan = leg.order.plan ?? property.onlyPlan(of: leg.order.room)
      let product = plan.flatMap {
        try? property.product(room: leg.order.room, plan: $0, for: .admin)
      }
      var pricing = try LegPricing(
        leg, as: product, in: booking.currency, keeping: keeping, grids: rates)
      // A fact is never refused, so a night that has no price here is taken as one of unknown
      // price.
      let unpriced = pricing.unpricedNights
      if !unpriced.isEmpty {
        leg.inclusiveNights.formUnion(unpriced)
        pricing = try LegPricing(
          leg, as: product, in: booking.currency, keeping: keeping, grids: rates)
      }
      var room = try pricing.room(
        in: itinerary, today: occasion.today, promoCode: booking.promoCode)
      room.isPriced = room.isPriced && unpriced.isEmpty
      room.continuesStay = index > 0 || old[0].continuesStay
      room.childrenWithoutAge = leg.former.flatMap { merged(with: $0).childrenWithoutAge } ?? 0
      itinerary.legs[earlierParts.count + index] = .settled(room)
      return room
    }
  }

  /// A stay of no nights has only a total.
  func roomWithoutNights() -> BookedRoom {
    var facts = merged(with: old[old.count - 1])
    let ownTotal = old[0].isPriced ? Price(clamping: old.reduce(0) { $0 + $1.bill.total }) : nil
    facts.total = fields.contains(.total) ? stated.total : ownTotal
    var room = BookedRoom(facts, at: occasion.property, bookedOn: booking.bookedOn)
    room.id = old[0].id
    room.stayID = old[0].stayID
    return room
  }
}
