/// Decides and prices the rooms of one booking: all or none. A change is tested only on what it adds.
struct Sale {
  private(set) var overrules: Overrules
  /// The grids count the rooms that have been decided so far, and not those that the booking had.
  private var grids: Grids
  private let clock: PropertyClock
  private let access: PlanAccess
  private let promoCode: String?
  private var reprice = false
  /// What the booking took before the change, and what the rooms decided so far take.
  private var formerDemand = Demand()
  private var demand = Demand()

  private var property: Property { grids.property }

  init(in grids: Grids, at now: Instant, by clerk: Clerk, promoCode: String?, overrules: Overrules) {
    self.grids = grids
    self.promoCode = promoCode
    self.overrules = overrules
    clock = grids.property.clock(at: now)
    access = clerk.isDesk ? .admin : .guest(promoCode: promoCode)
  }

  /// Makes this sale the change of a booking, whose rooms are first given back to the grids.
  mutating func replace(_ booking: Booking, reprice: Bool) {
    self.reprice = reprice
    formerDemand = Demand(booking.claims, at: property)
    grids.take(Demand(booking.claims, at: property, sign: -1))
  }

  mutating func rooms(for itineraries: [Itinerary]) throws -> [BookedRoom] {
    // Every name is checked before any rule, and settled rooms keep their beds wherever they are listed.
    for itinerary in itineraries {
      for (index, leg) in itinerary.legs.enumerated() {
        switch leg {
        case .open(let leg): _ = try resolve(leg)
        case .settled(let room): take(itinerary.claims(ofLeg: index, extras: room.extras, count: room.count))
        }
      }
    }
    let unsold = grids

    var rooms: [BookedRoom] = []
    for itinerary in itineraries {
      for (index, leg) in itinerary.legs.enumerated() {
        var room: BookedRoom
        switch leg {
        case .settled(let settled): room = settled
        case .open(let leg): room = try sell(leg, at: index, of: itinerary, unsold: unsold)
        }
        room.continuesStay = index > 0
        rooms.append(room)
      }
    }
    return rooms
  }

  /// A private plan that the booking already has needs no code.
  private func resolve(_ leg: OpenLeg) throws(Refusal) -> (product: Product, extras: ExtraCounts) {
    let hasPlanAlready = leg.former?.plan != nil
    let product = try property.product(
      room: leg.order.room, plan: leg.order.plan, for: hasPlanAlready ? .admin : access)
    return (product, try property.extraCounts(leg.order.extras))
  }

  private mutating func sell(
    _ leg: OpenLeg, at index: Int, of itinerary: Itinerary, unsold: Grids
  ) throws -> BookedRoom {
    let (product, extras) = try resolve(leg)
    let stay = try Stay(forced: leg.nights)
    let pricing = try LegPricing(leg, as: product, extras: extras, reprice: reprice, in: grids)
    let reasons = StayReview(stay, in: grids).reasons(
      against: product, party: leg.order.party, extras: extras, clock: clock)

    let claims = itinerary.claims(ofLeg: index, extras: pricing.bookedExtras, count: 1)
    take(claims)
    let change = LegChange(leg, at: index, of: itinerary, pricing: pricing) { [self] extra in
      nightsAdded(by: claims, extra: extra)
    }
    try overrules.pass(reasons.compactMap(change.narrow), roomIndex: leg.roomIndex)
    // The deadlines of a stay far in the past could fall before any day that can be read back.
    guard stay.checkIn.parts.year >= Limits.datedYears.lowerBound else {
      throw InvalidOrder("A stay cannot start before the year \(Limits.datedYears.lowerBound).")
    }
    // Where party_too_large was overruled, the review has not reported that the party has no loaded price.
    if !pricing.unpricedNights.isEmpty {
      throw Refusal.unavailable(roomIndex: leg.roomIndex, reasons: [.noPrice(pricing.unpricedNights)])
    }

    var room = try pricing.room(in: itinerary, today: clock.today, promoCode: promoCode)
    room.roomsLeft = leg.former?.roomsLeft ?? StayReview(stay, in: unsold).roomsLeft(product)
    return room
  }

  private mutating func take(_ claims: [Claim]) {
    grids.take(claims)
    for claim in claims { demand.add(claim, at: property) }
  }

  /// The nights on which the booking now takes more than it did, of a leg's room and its parts or of one of its extras.
  private func nightsAdded(by claims: [Claim], extra: Code?) -> Set<Day> {
    let key = extra.map(RoomsSold.stockKey) ?? claims[0].room
    guard let claim = claims.first(where: { $0.room == key }) else { return [] }
    let (items, nights) = property.reach(of: claim)
    let added = nights.filter { night in
      items.contains { item, _ in
        let slot = Demand.Slot(item: item, night: night)
        return demand[slot] > formerDemand[slot]
      }
    }
    return Set(added)
  }
}

extension Itinerary {
  fileprivate func claims(ofLeg index: Int, extras: [BookedExtra], count: Int) -> [Claim] {
    let leg = legs[index]
    let staysOn = index + 1 < legs.count && legs[index + 1].room == leg.room
    return Claim.all(
      room: leg.room, extras: extras, nights: leg.nights, count: count, isHeld: false, endsStay: !staysOn)
  }
}
